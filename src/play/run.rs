//! A real-time game with the inputs that led to it, by tick.

use super::{Notation, Options, Refusal, TICKS_PER_SECOND, TickGame};

/// Six hours. A save that claims more is refused, so that loading one cannot hang the page.
const LONGEST_RUN: u32 = 6 * 3600 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Run<G: TickGame> {
    game: G,
    ticks: u32,
    /// Inputs in order, played or still to come, with the tick of each in `due`.
    inputs: Vec<G::Move>,
    due: Vec<u32>,
    played: usize,
}

impl<G: TickGame> Run<G> {
    pub fn new(seed: u32, options: &Options) -> Self {
        Self { game: G::start(seed, options), ticks: 0, inputs: Vec::new(), due: Vec::new(), played: 0 }
    }

    /// A run at its first tick, with the inputs of a save still to come.
    pub fn cued(seed: u32, options: &Options, inputs: &str) -> Result<Self, Refusal> {
        let mut run = Self::new(seed, options);
        let mut tick = 0_u32;
        for token in inputs.split_ascii_whitespace() {
            let (wait, input) = read_input(token).ok_or("A saved input cannot be read.")?;
            tick = tick.saturating_add(wait);
            run.queue(tick, input);
        }
        Ok(run)
    }

    /// Plays a save through the rules, up to `ticks`.
    pub fn load(seed: u32, options: &Options, inputs: &str, ticks: u32) -> Result<Self, Refusal> {
        if ticks > LONGEST_RUN {
            return Err("The saved run is longer than six hours.".into());
        }
        let mut run = Self::cued(seed, options, inputs)?;
        run.skip_to(ticks);
        if run.ticks < ticks {
            return Err("The saved run goes on after its game has ended.".into());
        }
        run.drop_queued();
        Ok(run)
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn elapsed_ms(&self) -> u32 {
        (u64::from(self.ticks) * 1000 / u64::from(TICKS_PER_SECOND)) as u32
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
        if self.game.status().is_over() && (arrived == 0 || self.game.go_on().is_none()) {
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

    /// The inputs played, each as `<ticks since the one before>:<input>`.
    pub fn inputs_text(&self) -> String {
        let mut last = 0;
        let tokens: Vec<String> = (self.due.iter().zip(&self.inputs).take(self.played))
            .map(|(&tick, input)| format!("{}:{}", tick - std::mem::replace(&mut last, tick), input.write()))
            .collect();
        tokens.join(" ")
    }
}

fn read_input<I: Notation>(token: &str) -> Option<(u32, I)> {
    let (wait, input) = token.split_once(':')?;
    Some((wait.parse().ok()?, I::read(input)?))
}
