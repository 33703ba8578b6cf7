//! A player for the tests. It goes for the nearest apple from which it could still follow its tail.

use std::collections::VecDeque;

use super::lawn::Cell;
use super::rules::Snake;
use crate::play::{Direction, Game, Rng, Run};

/// The lawn as the bot imagines it, some steps from now.
#[derive(Clone)]
struct Outlook<'a> {
    snake: &'a Snake,
    /// Head first.
    body: VecDeque<Cell>,
    heading: Direction,
}

/// Steps to take before it thinks again. The head must not be inside a portal.
fn plan(snake: &Snake) -> Vec<Direction> {
    let body = snake.body.iter().map(|segment| segment.cell).collect();
    let now = Outlook { snake, body, heading: snake.heading };
    let is_safe = |route: &Vec<Direction>| now.after(route).way_to_tail().is_some();
    let meals = now.routes(|cell, _| snake.apples.iter().any(|apple| apple.cell == cell), snake.apples.len());
    meals.into_iter().find(is_safe).unwrap_or_else(|| {
        // The long way round opens up its coils.
        let steps = Direction::ALL.into_iter().filter(|&way| now.can_go(way));
        vec![steps.max_by_key(|&way| now.after(&[way]).way_to_tail()).unwrap_or(snake.heading)]
    })
}

impl Outlook<'_> {
    fn can_go(&self, way: Direction) -> bool {
        let is_free =
            |cell| !self.snake.stones.contains(&cell) && self.body.iter().rev().skip(1).all(|&it| it != cell);
        way != self.heading.opposite()
            && self.snake.variant.lawn.beside(self.body[0], way).is_some_and(is_free)
    }

    /// Only the last step may be onto an apple.
    fn after(&self, route: &[Direction]) -> Self {
        let mut then = self.clone();
        for &way in route {
            let cell = self.snake.variant.lawn.beside(then.body[0], way).unwrap();
            let apple = self.snake.apples.iter().find(|apple| apple.cell == cell);
            then.heading = way;
            then.body.push_front(cell);
            if let Some(portal) = apple.and_then(|apple| apple.portal) {
                then.body.push_front(portal.exit);
            }
            then.body.truncate(self.body.len() + usize::from(apple.is_some()));
        }
        then
    }

    /// How many steps it takes to reach a cell that the body has left by then.
    fn way_to_tail(&self) -> Option<usize> {
        self.routes(|_, stays| stays > 0, 1).first().map(Vec::len)
    }

    /// The shortest routes to at most so many goals, nearest first. None leads over an apple.
    fn routes(&self, is_goal: impl Fn(Cell, usize) -> bool, most: usize) -> Vec<Vec<Direction>> {
        let lawn = self.snake.variant.lawn;
        let place = |cell| lawn.place_of(cell).unwrap();
        // For each cell, the step in which it comes free.
        let mut stays = vec![0; lawn.area()];
        self.body.iter().rev().zip(1..).for_each(|(&cell, step)| stays[place(cell)] = step);
        self.snake.stones.iter().for_each(|&cell| stays[place(cell)] = usize::MAX);
        let mut arrivals: Vec<Option<Direction>> = vec![None; lawn.area()];
        let (mut routes, mut frontier) = (Vec::new(), VecDeque::from([(self.body[0], self.heading, 0)]));
        while let Some((from, heading, steps)) = frontier.pop_front().filter(|_| routes.len() < most) {
            for way in Direction::ALL.into_iter().filter(|&way| way != heading.opposite()) {
                let is_open =
                    |&cell: &Cell| arrivals[place(cell)].is_none() && stays[place(cell)] <= steps + 1;
                let Some(cell) = lawn.beside(from, way).filter(is_open) else { continue };
                arrivals[place(cell)] = Some(way);
                if is_goal(cell, stays[place(cell)]) {
                    let retrace = |at: &mut Cell, _| {
                        let way = arrivals[place(*at)]?;
                        *at = lawn.beside(*at, way.opposite())?;
                        Some(way)
                    };
                    let backwards = Vec::from_iter((0..=steps).scan(cell, retrace));
                    routes.push(backwards.into_iter().rev().collect());
                } else if self.snake.apples.iter().all(|apple| apple.cell != cell) {
                    frontier.push_back((cell, way, steps + 1));
                }
            }
        }
        routes
    }
}

/// Gives `plan`'s steps one at a time.
#[derive(Default)]
pub struct Bot {
    route: VecDeque<Direction>,
}

impl Bot {
    /// To be asked once before each step.
    pub fn turn(&mut self, snake: &Snake) -> Option<Direction> {
        if snake.entered.is_some() {
            return None;
        }
        if self.route.is_empty() {
            self.route = plan(snake).into();
        }
        self.route.pop_front().filter(|&way| way != snake.heading)
    }
}

/// A whole game in which each turn comes at any time within its step. At `score` it stops steering.
pub fn play_loosely(run: &mut Run<Snake>, seed: u32, score: u32) {
    let (mut bot, mut rng, mut step_ticks) = (Bot::default(), Rng::new(seed), 0);
    while !run.status().is_over() {
        let (head, began) = (run.game().head(), run.ticks());
        if let Some(turn) = bot.turn(run.game()).filter(|_| run.game().score() < score) {
            run.queue(began + rng.below(step_ticks.max(3) - 2), turn);
        }
        while run.game().head() == head && run.step(&mut Vec::new()) {}
        step_ticks = run.ticks() - began;
    }
}
