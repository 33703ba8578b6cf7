//! What follows from a move: sound, speech, the deal, the finish and the cascade.

use leptos::prelude::*;

use super::felt::Felt;
use crate::browser::audio::{self, Tone};
use crate::browser::{Timer, effect};
use crate::games::solitaire::advice;
use crate::games::solitaire::pile::announcement;
use crate::games::solitaire::table::{Event, Target};
use crate::shell::cabinet::Change;
use crate::shell::notices;

/// These outlast the animations in the stylesheet.
const DEAL_MS: u32 = 800;
const CASCADE_MS: u32 = 6000;

const FIRST_FINISH_MS: u32 = 200;
const QUICKEST_FINISH_MS: u32 = 45;

pub fn follow(felt: Felt) {
    let curtain = Timer::default();
    felt.game.on_change(move |change| {
        let (name, ms) = match change {
            Change::Dealt => ("dealing", DEAL_MS),
            Change::Played(_) if felt.table().is_won() => ("cascading", CASCADE_MS),
            _ => ("", 0),
        };
        felt.change(&|it| it.scene = name);
        curtain.after(ms, move || felt.change(&|it| it.scene = ""));
        if let Change::Played(events) = change {
            audio::play(&events.iter().map(tone).collect::<Vec<_>>());
            if !felt.finishing.get() {
                notices::announce(&events.iter().map(announcement).collect::<Vec<_>>().join(" "));
            }
        }
    });

    let pace = Timer::default();
    effect(move || {
        pace.cancel();
        if felt.finishing.get() {
            notices::announce("Finishing the game.");
            finish(felt, pace, FIRST_FINISH_MS);
        }
    });
}

fn finish(felt: Felt, pace: Timer, ms: u32) {
    pace.every(ms, move || {
        let moves = advice::finish(&felt.table()).unwrap_or_default();
        if let Some(&step) = moves.first().filter(|_| felt.finishing.get_untracked()) {
            finish(felt, pace, QUICKEST_FINISH_MS.max(ms * 9 / 10));
            felt.play(step);
        }
    });
}

fn tone(event: &Event) -> Tone {
    match *event {
        Event::Drew(_) => Tone::wood(520.0, 30).glide(340.0).volume(0.6),
        Event::Redealt => Tone::wood(240.0, 130).glide(480.0).volume(0.6),
        Event::Moved { card, to: Target::Foundation, .. } => Tone::soft(audio::scale(card.rank.into()), 130),
        Event::Moved { .. } => Tone::wood(230.0, 55).glide(150.0),
        Event::Turned(_) => Tone::wood(620.0, 35).glide(820.0).volume(0.5).after(90),
    }
}
