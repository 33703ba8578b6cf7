//! How bots with a person's limits fare. The par times and Endless's rise are set by these figures.

use super::super::bot::{self, CASUAL, PRACTISED, Skill};
use super::super::levels::LEVELS;
use super::super::rules::BrickBreaker;
use super::endless::endless;
use crate::play::{Options, Run, TICKS_PER_SECOND};

/// The ticks that the bot takes over a named wall, if it clears it with no life lost before `limit`.
fn clean_clear(index: usize, skill: Skill, seed: u32, limit: u32) -> Option<u32> {
    let options = Options::from_pairs(&[("level", &(index + 1).to_string()), ("v", "2")]);
    let (mut run, mut ticks) = (Run::<BrickBreaker>::new(seed, &options), 0);
    bot::play(&mut run, skill, seed, |game| {
        ticks = ticks.max(game.effort.ticks);
        game.awards[index].is_some() || game.effort.has_lost_a_life || ticks > limit
    });
    run.game().awards[index].map(|_| ticks)
}

pub fn three_star_times(index: usize, skill: Skill, tries: u32) -> usize {
    let par = LEVELS[index].par_seconds * TICKS_PER_SECOND;
    (0..tries).filter_map(|seed| clean_clear(index, skill, seed, par - 1)).count()
}

#[test]
#[ignore = "it only measures"]
fn print_how_hard_stars_and_endless_are() {
    const TRIES: u32 = 200;
    for (name, skill) in [("practised", PRACTISED), ("casual", CASUAL)] {
        for (index, level) in LEVELS.iter().enumerate() {
            let mut clears =
                Vec::from_iter((0..TRIES).filter_map(|seed| clean_clear(index, skill, seed, 60_000)));
            clears.sort_unstable();
            let seconds = |place: usize| clears.get(place).map(|ticks| ticks / TICKS_PER_SECOND);
            let [two, three] =
                [clears.len(), three_star_times(index, skill, TRIES)].map(|it| it * 100 / TRIES as usize);
            let fifth = seconds(TRIES as usize / 5);
            let median = seconds(clears.len() / 2);
            println!(
                "{name}, {}: two stars {two}%, three {three}%; a fifth within {fifth:?} s, median {median:?} s",
                level.name
            );
        }
        let mut reached = Vec::from_iter((0..TRIES).map(|seed| {
            let mut run = Run::<BrickBreaker>::new(seed, &endless());
            bot::play(&mut run, skill, seed, |_| false);
            (run.game().level + 1, run.ticks() / TICKS_PER_SECOND)
        }));
        reached.sort_unstable();
        let tenths = [1, 5, 9].map(|tenth| reached[tenth * reached.len() / 10]);
        println!("{name}, Endless: level and seconds at the 10th, 50th and 90th percentile {tenths:?}");
    }
}
