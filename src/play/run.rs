//! A real-time game with the inputs that led to it, by tick.

use super::{Notation, Options, Refusal, Status, TICKS_PER_SECOND, TickGame, ms_of_ticks};

/// A run ends after 24 hours of play, so that loading one cannot hang the page.
pub const LONGEST_RUN: u32 = 24 * 3600 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Run<G: TickGame> {
    game: G,
    ticks: u32,
    /// Inputs in order, played or still to come, with the tick of each in `due`.
    inputs: Vec<G::Move>,
    due: Vec<u32>,
    played: usize,
    /// The text of the first `transcribed` inputs, so that saving a long run writes out only the new ones.
    transcript: String,
    transcribed: usize,
}

/// Where a run stood, without its inputs.
pub(super) struct Mark<G> {
    game: G,
    ticks: u32,
    played: usize,
}

impl<G: TickGame> Run<G> {
    pub fn new(seed: u32, options: &Options) -> Self {
        Self::of(G::start(seed, options))
    }

    /// A run of a game that has just been dealt.
    pub fn of(game: G) -> Self {
        let (inputs, due, transcript) = Default::default();
        Self { game, ticks: 0, inputs, due, played: 0, transcript, transcribed: 0 }
    }

    /// A run at its first tick, with the inputs of a save still to come.
    pub fn cued(seed: u32, options: &Options, inputs: &str) -> Result<Self, Refusal> {
        Self::new(seed, options).with_inputs(inputs)
    }

    /// Plays a save through the rules, up to `ticks`.
    pub fn load(seed: u32, options: &Options, inputs: &str, ticks: u32) -> Result<Self, Refusal> {
        Self::cued(seed, options, inputs)?.played_to(ticks)
    }

    pub fn with_inputs(mut self, inputs: &str) -> Result<Self, Refusal> {
        for timed in read_inputs(inputs) {
            let (tick, input) = timed.ok_or("A saved input cannot be read.")?;
            self.queue(tick, input);
        }
        Ok(self)
    }

    /// Plays on to `ticks`, and forgets the inputs that come later.
    pub fn played_to(mut self, ticks: u32) -> Result<Self, Refusal> {
        self.skip_to(ticks);
        if self.ticks < ticks && !self.is_out_of_time() {
            return Err("The saved run goes on after its game has ended.".into());
        }
        self.drop_queued();
        Ok(self)
    }

    pub fn is_out_of_time(&self) -> bool {
        self.ticks >= LONGEST_RUN
    }

    /// The game's own status, unless the run has lasted as long as one can.
    pub fn status(&self) -> Status {
        match self.game.status() {
            Status::Playing if self.is_out_of_time() => Status::Drawn,
            status => status,
        }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn elapsed_ms(&self) -> u32 {
        ms_of_ticks(self.ticks)
    }

    /// Latches an input for `tick`, or for the earliest tick that keeps the inputs in order.
    pub fn queue(&mut self, tick: u32, input: G::Move) {
        let earliest = self.due.last().map_or(0, |&last| last).max(self.ticks);
        self.due.push(tick.max(earliest));
        self.inputs.push(input);
    }

    /// The tick after that of the last input, played or still to come.
    pub fn end_of_inputs(&self) -> u32 {
        self.due.last().map_or(0, |last| last.saturating_add(1))
    }

    pub fn drop_queued(&mut self) {
        self.inputs.truncate(self.played);
        self.due.truncate(self.played);
    }

    /// Runs one tick, unless the game has ended. A win that can go on does so on an input.
    pub fn step(&mut self, events: &mut Vec<G::Event>) -> bool {
        let arrived = self.due[self.played..].iter().take_while(|&&tick| tick <= self.ticks).count();
        let has_ended = self.game.status().is_over() && (arrived == 0 || self.game.go_on().is_none());
        if has_ended || self.is_out_of_time() {
            return false;
        }
        self.game.tick(&self.inputs[self.played..self.played + arrived], events);
        self.played += arrived;
        self.ticks += 1;
        true
    }

    /// Runs up to `tick` or to the end of the game, and throws the events away.
    pub fn skip_to(&mut self, tick: u32) {
        let mut events = Vec::new();
        while self.ticks < tick && self.step(&mut events) {
            events.clear();
        }
    }

    pub(super) fn mark(&self) -> Mark<G> {
        Mark { game: self.game.clone(), ticks: self.ticks, played: self.played }
    }

    /// Goes forward to a mark of a run with the same inputs.
    pub(super) fn jump_to(&mut self, mark: &Mark<G>) {
        (self.game, self.ticks, self.played) = (mark.game.clone(), mark.ticks, mark.played);
    }

    /// The inputs played, each as `<ticks since the one before>:<input>`.
    pub fn inputs_text(&self) -> String {
        let mut text = self.transcript.clone();
        self.write_inputs_from(self.transcribed, &mut text);
        text
    }

    /// `inputs_text`, in a time that depends only on the inputs since the last call.
    pub fn transcribe(&mut self) -> &str {
        let mut text = std::mem::take(&mut self.transcript);
        self.write_inputs_from(self.transcribed, &mut text);
        (self.transcript, self.transcribed) = (text, self.played);
        &self.transcript
    }

    fn write_inputs_from(&self, first: usize, text: &mut String) {
        for place in first..self.played {
            let (gap, last) = if place == 0 { ("", 0) } else { (" ", self.due[place - 1]) };
            *text += &format!("{gap}{}:{}", self.due[place] - last, self.inputs[place].write());
        }
    }
}

/// Each of a save's inputs with its tick, or `None` for one that cannot be read.
pub(super) fn read_inputs<I: Notation>(inputs: &str) -> impl Iterator<Item = Option<(u32, I)>> {
    let mut tick = 0_u32;
    inputs.split_ascii_whitespace().map(move |token| {
        let (wait, input) = token.split_once(':')?;
        tick = tick.saturating_add(wait.parse().ok()?);
        Some((tick, I::read(input)?))
    })
}
