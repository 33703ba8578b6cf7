//! A turn-based game with the moves that led to it: undo, redo, and the checked load.

use super::{Notation, Refusal, TurnGame};

/// Undo replays from the last checkpoint, so it stays quick in a game of any length.
const CHECKPOINT_EVERY: usize = 128;

#[derive(Clone)]
pub struct History<G: TurnGame> {
    game: G,
    /// The moves played, then those that can be redone.
    moves: Vec<G::Move>,
    played: usize,
    /// The position after each multiple of `CHECKPOINT_EVERY` moves.
    checkpoints: Vec<G>,
}

impl<G: TurnGame> History<G> {
    pub fn new(game: G) -> Self {
        Self { checkpoints: vec![game.clone()], game, moves: Vec::new(), played: 0 }
    }

    /// Replays `moves` through the rules, so only a game that could have been played loads.
    pub fn load(deal: &str, moves: &str) -> Result<Self, Refusal> {
        Self::load_from(G::start(deal)?, moves)
    }

    /// Like `load`, from a game that is already dealt.
    pub fn load_from(start: G, moves: &str) -> Result<Self, Refusal> {
        let mut history = Self::new(start);
        for token in moves.split_ascii_whitespace() {
            history.play(G::Move::read(token).ok_or("A saved move cannot be read.")?)?;
        }
        Ok(history)
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves[..self.played]
    }

    pub fn moves_text(&self) -> String {
        let tokens: Vec<String> = self.moves().iter().map(Notation::write).collect();
        tokens.join(" ")
    }

    /// How many moves there are, with those that can be redone.
    pub fn length(&self) -> usize {
        self.moves.len()
    }

    pub fn play(&mut self, step: G::Move) -> Result<Vec<G::Event>, Refusal> {
        let events = self.game.play(&step)?;
        self.moves.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_EVERY + 1);
        self.moves.push(step);
        self.played += 1;
        if self.played.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.game.clone());
        }
        Ok(events)
    }

    /// The position after `count` moves, or after the last one.
    pub fn position_after(&self, count: usize) -> G {
        let count = count.min(self.moves.len());
        let checkpoint = count / CHECKPOINT_EVERY;
        let mut game = self.checkpoints[checkpoint].clone();
        for step in &self.moves[checkpoint * CHECKPOINT_EVERY..count] {
            // Each was accepted from this same position before.
            let _ = game.play(step);
        }
        game
    }

    /// Goes back or forward to the position after `count` moves, keeping the rest for redo.
    pub fn seek(&mut self, count: usize) {
        self.game = self.position_after(count);
        self.played = count.min(self.moves.len());
    }

    /// The number of moves that undo would leave, if there is anything to undo.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.played).rev().find(|&count| self.can_stop_at(count))
    }

    /// Whether there is an `undo_target`. It looks from the start, where the answer is found at once.
    pub fn can_undo(&self) -> bool {
        (0..self.played).any(|count| self.can_stop_at(count))
    }

    fn can_stop_at(&self, count: usize) -> bool {
        let earlier = self.position_after(count);
        earlier.is_undo_stop() && !earlier.looks_like(&self.game)
    }

    /// Plays the next undone move again.
    pub fn redo(&mut self) -> Option<Vec<G::Event>> {
        let events = self.game.play(self.moves.get(self.played)?).ok()?;
        self.played += 1;
        Some(events)
    }
}
