//! A run's inputs made more regular, so that they pack into a link, where that changes nothing in its game.

use super::run::read_inputs;
use super::{Notation, Setup, TICKS_PER_SECOND, TickGame};

const LONGEST_STRETCH: u32 = 5 * TICKS_PER_SECOND;

/// Each with its tick, in order.
pub type Inputs<G> = Vec<(u32, <G as super::Game>::Move)>;

pub trait Smooth: TickGame + PartialEq {
    /// Whether a stretch of play ends with it, so that the game has to be exactly as it was.
    fn ends_stretch(event: &Self::Event) -> bool;

    /// Inputs to try in place of the stretch's own, the most regular first.
    fn rewrites(stretch: &Stretch<Self>) -> Vec<Inputs<Self>>;
}

pub struct Stretch<G: TickGame> {
    pub start: G,
    pub first_tick: u32,
    pub inputs: Inputs<G>,
    /// The tick at which the whole run ends.
    pub run_ticks: u32,
}

impl<G: Smooth> Stretch<G> {
    /// Gives the game and the tick at its end, and shows `watch` the game after every tick.
    pub fn play(&self, watch: &mut dyn FnMut(&G)) -> (G, u32) {
        self.play_with(&self.inputs, watch)
    }

    fn play_with(&self, mut inputs: &[(u32, G::Move)], watch: &mut dyn FnMut(&G)) -> (G, u32) {
        let (mut game, mut tick, mut events) = (self.start.clone(), self.first_tick, Vec::new());
        while tick < self.run_ticks.min(self.first_tick + LONGEST_STRETCH)
            && !events.iter().any(G::ends_stretch)
        {
            let (due, later) = inputs.split_at(inputs.partition_point(|&(due, _)| due <= tick));
            events.clear();
            game.tick(&due.iter().map(|(_, input)| input.clone()).collect::<Vec<_>>(), &mut events);
            watch(&game);
            (inputs, tick) = (later, tick + 1);
        }
        (game, tick)
    }
}

/// `inputs` are spelt as in a save, and so is the answer. A rewrite is taken only if its stretch ends at the
/// same tick, in a game that is the same in every respect.
pub fn smoothed<G: Smooth>(setup: &Setup, rules: u32, inputs: &str, ticks: u32) -> Option<String> {
    let all: Inputs<G> = read_inputs(inputs).collect::<Option<_>>()?;
    let start = G::start(setup.seed, &setup.options).under_rules(rules)?;
    let mut stretch = Stretch { start, first_tick: 0, inputs: Vec::new(), run_ticks: ticks };
    let (mut rest, mut tokens, mut last) = (all.as_slice(), Vec::new(), 0);
    while stretch.first_tick < ticks {
        let end = stretch.play_with(rest, &mut |_| ());
        let (own, later) = rest.split_at(rest.partition_point(|&(due, _)| due < end.1));
        stretch.inputs = own.to_vec();
        let is_alike = |inputs: &Inputs<G>| {
            inputs.last().is_none_or(|&(due, _)| due < end.1) && stretch.play_with(inputs, &mut |_| ()) == end
        };
        let rewrite = G::rewrites(&stretch).into_iter().find(is_alike);
        for (due, input) in rewrite.as_deref().unwrap_or(own) {
            tokens.push(format!("{}:{}", due.checked_sub(last)?, input.write()));
            last = *due;
        }
        ((stretch.start, stretch.first_tick), rest) = (end, later);
    }
    Some(tokens.join(" "))
}
