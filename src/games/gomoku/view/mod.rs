//! Gomoku's page: the state that is not the game's, and what the player and the computer do with it.

mod draw;
mod input;
mod panel;
mod reviewing;

use leptos::prelude::*;

use super::board::{Level, Point, Stone};
use super::requests;
use super::review::Review;
use super::rules::{self, Gomoku, Placed};
use crate::browser::audio::{self, Tone};
use crate::browser::{Engine, FrameLoop, Surface, clock, effect};
use crate::play::{Game, Setup, Status};
use crate::shell::cabinet::{Cabinet, Change, Dealt, Figure, Pad, Parts, Table, Verdict};
use crate::shell::controls::Action;
use crate::shell::{icons, notices};

/// The computer's stone shows no sooner than this after the player's, so that the eye can follow.
const REPLY_MS: f64 = 260.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Job {
    #[default]
    None,
    Move,
    Hint,
    Review,
}

#[derive(Clone, Default)]
struct Thoughts {
    job: Job,
    /// Why the job could not be done.
    failure: Option<String>,
    hint: Option<Point>,
    review: Option<Review>,
    /// While the game is reviewed: how many of its stones show.
    step: Option<usize>,
    /// When the last stone and the one before it touch the board.
    landings: [f64; 2],
}

#[derive(Clone, Copy, PartialEq)]
struct Aim {
    point: Point,
    shows: bool,
}

#[derive(Clone, Copy)]
struct Page {
    table: Table<Gomoku>,
    engine: Engine,
    surface: Surface,
    thoughts: RwSignal<Thoughts>,
    aim: RwSignal<Aim>,
}

pub fn view(cabinet: Cabinet) -> AnyView {
    let frames = FrameLoop::default();
    let dealer =
        |Setup { seed, options, .. }| async move { Ok(Dealt { deal: rules::deal(seed, &options), seed }) };
    // The result card is made by the table, and its Review button needs the page that holds the table.
    let this: StoredValue<Option<Page>> = StoredValue::new(None);
    let page = Page {
        table: Table::new(cabinet, dealer, move |game| Verdict {
            actions: this.get_value().map(Page::review_action).into_iter().collect(),
            ..verdict(game)
        }),
        engine: Engine::new("gomoku_worker"),
        surface: Surface::new((draw::FIELD, draw::FIELD), move || frames.wake()),
        thoughts: RwSignal::default(),
        aim: RwSignal::new(Aim { point: Point::CENTRE, shows: false }),
    };
    this.set_value(Some(page));
    page.table.on_change(move |change| page.follow(change));
    page.take_input();
    frames.on_frame(move || untrack(|| page.draw()));
    effect(move || {
        page.thoughts.track();
        page.aim.track();
        cabinet.preference("numbers");
        frames.wake();
    });

    let undo = page.table.undo_action();
    let hint = Action::new(icons::HINT, "Hint", move || page.hint()).unless(move || page.obstacle());
    let place = Action::new(icons::CHECK, "Place", move || page.place(page.aim.get_untracked().point))
        .unless(move || {
            let Aim { point, shows } = page.aim.get();
            let is_aimed = shows && page.table.with(|game| game.at(point).is_none());
            page.obstacle().or((!is_aimed).then_some("Tap a free crossing first."))
        });
    cabinet.show(Parts {
        figures: vec![
            Figure::new("Move", move || page.shown_count().to_string()),
            Figure::new("Last", move || page.last_shown().map_or("–".to_owned(), Point::name)),
            cabinet.best_figure(),
        ],
        board: Some(page.surface.view("Gomoku board, 15 by 15. Aim with the arrow keys.")),
        pad: Some(Pad::Touch(place.view("primary gomoku-place"))),
        side: Some(page.panel()),
        actions: vec![undo, hint],
        ..Parts::default()
    })
}

impl Page {
    fn shown_count(self) -> usize {
        self.thoughts.read().step.unwrap_or_else(|| self.table.with(|game| game.stones().len()))
    }

    fn last_shown(self) -> Option<Point> {
        let last = self.shown_count().checked_sub(1)?;
        self.table.with(|game| game.stones().get(last).copied())
    }

    /// Why the player cannot place a stone now.
    fn obstacle(self) -> Option<&'static str> {
        if !self.table.cabinet.is_live() {
            return Some("No game is being played.");
        }
        self.table.with(Gomoku::computer_to_move).map(|_| "It is the computer’s turn.")
    }

    fn place(self, point: Point) {
        let played =
            untrack(|| self.obstacle()).map_or_else(|| self.table.play(point), |why| Err(why.into()));
        if let Err(refusal) = played {
            notices::announce(&refusal.0);
            audio::play(&[Tone::buzz(140.0, 70)]);
        }
    }

    /// Whatever changed, the search in hand was for another position.
    fn follow(self, change: Change<'_, Placed>) {
        self.engine.cancel();
        let mut landings = [f64::MIN; 2];
        match change {
            Change::Played(&[placed]) => landings = self.land(placed),
            Change::Played(_) | Change::Jumped => {}
            Change::Cleared | Change::Dealt => self.aim.set(Aim { point: Point::CENTRE, shows: false }),
        }
        self.thoughts.set(Thoughts { landings, ..Thoughts::default() });
        if self.table.cabinet.is_live() && self.table.with(Gomoku::computer_to_move).is_some() {
            self.start(Job::Move);
        }
    }

    /// Sounds and announces a stone, and gives the new `Thoughts::landings`.
    fn land(self, Placed { stone, point }: Placed) -> [f64; 2] {
        let (now, before) = (clock::now(), self.thoughts.read_untracked().landings[0]);
        let is_reply = self.table.with(|game| game.computer.is_some_and(|computer| computer.stone == stone));
        let landing = if is_reply { now.max(before + REPLY_MS) } else { now };
        let pitch = if stone == Stone::Black { 330.0 } else { 415.0 };
        let knocks = [Tone::wood(pitch, 70).glide(pitch * 0.7), Tone::soft(pitch * 4.0, 25).volume(0.5)];
        audio::play(&knocks.map(|knock| knock.after((landing - now) as u32)));

        let mut words = format!("{} {}.", stone.name(), point.name());
        // A quick reply would cut off the announcement of the player's own stone.
        if let Some(own) =
            self.table.with(|game| game.stones().iter().rev().nth(1).copied()).filter(|_| landing > now)
        {
            words = format!("{} {}. {words}", stone.other().name(), own.name());
        }
        notices::announce(&words);
        [landing, before]
    }

    fn hint(self) {
        match self.obstacle() {
            Some(why) => notices::notify(why),
            None if self.thoughts.with(|now| now.job == Job::Hint && now.failure.is_none()) => {}
            None => match self.thoughts.with(|now| now.hint) {
                Some(point) => self.show_hint(point),
                None => self.start(Job::Hint),
            },
        }
    }

    fn show_hint(self, point: Point) {
        self.thoughts.write().hint = Some(point);
        self.aim.set(Aim { point, shows: true });
        notices::announce(&format!("The master would play {}.", point.name()));
    }

    /// Hands a job to the worker, in place of any other.
    fn start(self, job: Job) {
        let request = self.table.with(|game| match (job, game.computer) {
            (Job::Review, _) => requests::for_review(game),
            (Job::Move, Some(computer)) => requests::for_move(game, computer.level),
            _ => requests::for_move(game, Level::Master),
        });
        self.thoughts.update(|thoughts| (thoughts.job, thoughts.failure) = (job, None));
        let (answer, asked_about) = (self.engine.ask(&request), self.table.with(Gomoku::clone));
        self.table.cabinet.spawn(async move {
            let answer = answer.await;
            untrack(|| match answer {
                Ok(Some(answer)) if self.table.with(|game| *game == asked_about) => self.finish(job, &answer),
                Ok(_) => {}
                Err(refusal) => self.thoughts.write().failure = Some(refusal.0),
            });
        });
    }

    fn finish(self, job: Job, answer: &str) {
        self.thoughts.write().job = Job::None;
        let done = match job {
            Job::Review => {
                Review::read(answer, self.table.with(Gomoku::winner)).map(|it| self.show_review(it))
            }
            Job::Move => requests::read_move(answer).and_then(|point| {
                let asked_about = self.table.with(Gomoku::clone);
                let played = self.table.play_unasked(point);
                // Another tab can have made the reply first.
                (played.is_ok() || self.table.with(|game| *game != asked_about)).then_some(())
            }),
            Job::Hint | Job::None => requests::read_move(answer).map(|point| {
                self.table.cabinet.count_hint();
                self.show_hint(point);
            }),
        };
        if done.is_none() {
            let failure = Some("The engine’s answer could not be used.".to_owned());
            self.thoughts.update(|thoughts| (thoughts.job, thoughts.failure) = (job, failure));
        }
    }
}

fn verdict(game: &Gomoku) -> Verdict {
    let title = match (game.winner(), game.computer) {
        (None, _) => "A draw".to_owned(),
        (Some(winner), None) => format!("{} wins", winner.name()),
        _ if game.status() == Status::Won => "You win".to_owned(),
        _ => "The computer wins".to_owned(),
    };
    let line = match game.fives().first() {
        Some((from, to)) => format!("The line runs from {} to {}.", from.name(), to.name()),
        None => "The board is full.".to_owned(),
    };
    let mut facts = vec![("Moves", game.stones().len().to_string())];
    if let Some(computer) = game.computer {
        facts.extend([
            ("Your stones", game.count().to_string()),
            ("Played as", computer.stone.other().name().to_owned()),
        ]);
    }
    Verdict { title, line, facts, delay_ms: 800, ..Verdict::default() }
}
