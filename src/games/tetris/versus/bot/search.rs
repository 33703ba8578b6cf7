//! A beam search over the piece in play, the held one and the previews, which is carried on a little each tick.

use super::super::super::piece::{Piece, Shape};
use super::super::super::rules::Tetris;
use super::super::super::scoring::Streaks;
use super::super::attack::attack;
use super::places::{Place, Plan, each_place, facings};
use super::stack::Stack;
use super::taste::Taste;

/// How many lines of play are kept from one piece to the next.
const BEAM: usize = 5;
/// The piece in play and the previews.
const SEEN: usize = 6;
const TOPPED_OUT: i32 = -1_000_000;

/// The field after some pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Node {
    stack: Stack,
    held: Option<Shape>,
    /// How many of the pieces in sight have been drawn.
    drawn: usize,
    streaks: Streaks,
    incoming: u32,
    /// What the moves on the way were worth, and that with the stack's own worth.
    earned: i32,
    value: i32,
    first: Option<Plan>,
}

/// The best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Beam([Option<Node>; BEAM]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    queue: [Option<Shape>; SEEN],
    parents: Beam,
    children: Beam,
    /// What is tried next: which parent, with or without hold, in which facing.
    parent: usize,
    holds: bool,
    facing: usize,
    /// Places judged so far.
    pub nodes: u32,
}

impl Search {
    /// This is all that a bot ever reads of a game, and a player sees every bit of it.
    pub fn new(game: &Tetris, incoming: u32, previews: usize) -> Search {
        let mut queue = [Some(game.piece().shape); SEEN];
        for (place, shape) in queue[1..].iter_mut().enumerate() {
            *shape = game.bag.previews().get(place).copied().filter(|_| place < previews);
        }
        let (stack, held, streaks) = (Stack::of(&game.well), game.held, game.streaks);
        let mut parents = Beam::default();
        parents.offer(Node { stack, held, streaks, incoming, ..Node::default() });
        Search { queue, parents, children: Beam::default(), parent: 0, holds: false, facing: 0, nodes: 0 }
    }

    /// The first move of the best line so far.
    pub fn plan(&self) -> Option<Plan> {
        self.children.0[0].or(self.parents.0[0])?.first
    }

    /// Judges one facing's places, about nine. It is false once the pieces in sight have run out.
    pub fn advance(&mut self, taste: &Taste) -> bool {
        let Some(&Some(mut parent)) = self.parents.0.get(self.parent) else {
            if self.children.0[0].is_none() {
                return false;
            }
            (self.parents, self.parent) = (std::mem::take(&mut self.children), 0);
            return true;
        };
        let (holds, shape) = (self.holds, parent.draw(&self.queue, self.holds));
        if let Some(shape) = shape {
            each_place(&parent.stack, shape, self.facing, &mut |place| {
                self.children
                    .offer(parent.after(Place { plan: Plan { holds, ..place.plan }, ..place }, taste));
                self.nodes += 1;
            });
        }
        self.facing = (self.facing + 1) % shape.map_or(1, facings);
        if self.facing == 0 {
            self.parent += usize::from(holds);
            self.holds = !holds;
        }
        true
    }
}

impl Node {
    /// Takes the piece to place, unless it is out of sight or holding would change nothing.
    fn draw(&mut self, queue: &[Option<Shape>], holds: bool) -> Option<Shape> {
        let shape = (*queue.get(self.drawn)?)?;
        self.drawn += 1;
        if !holds {
            return Some(shape);
        }
        match self.held.replace(shape) {
            Some(held) => (held != shape).then_some(held),
            None => self.draw(queue, false),
        }
    }

    fn after(mut self, Place { plan, landing, spin }: Place, taste: &Taste) -> Node {
        let lines = self.stack.settle(landing);
        let feat = self.streaks.judge(lines, spin, lines > 0 && self.stack.is_empty());
        self.incoming = self.incoming.saturating_sub(attack(feat));
        self.earned += taste.of_move(landing.shape, feat);
        if !self.stack.fits(Piece::entered(Shape::T)) {
            self.earned += TOPPED_OUT;
        }
        let back_to_back = if self.streaks.difficult > 0 { taste.back_to_back } else { 0 };
        self.value = self.earned + back_to_back + taste.of_stack(&self.stack, self.incoming);
        self.first = self.first.or(Some(plan));
        self
    }
}

impl Beam {
    fn offer(&mut self, node: Node) {
        if self.0[BEAM - 1].as_ref().is_some_and(|worst| worst.value >= node.value) {
            return;
        }
        // Pieces in another order often build the same stack, and one way to it is enough.
        let is_twin = |kept: &Node| kept.stack == node.stack && kept.held == node.held;
        let twin = self.0.iter().position(|kept| kept.as_ref().is_some_and(is_twin));
        let last = twin.unwrap_or(BEAM - 1);
        let is_worse = |kept: &Option<Node>| kept.as_ref().is_none_or(|kept| kept.value < node.value);
        if let Some(rank) = self.0[..=last].iter().position(is_worse) {
            self.0.copy_within(rank..last, rank + 1);
            self.0[rank] = Some(node);
        }
    }
}
