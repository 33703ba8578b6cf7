//! What the ending on the page deserves, and what is heard and seen of that as its card rises.

use leptos::prelude::*;

use super::super::comparison::verdict;
use super::{burst, tunes};
use crate::browser::notices;
use crate::components::merit::{self, Grade, Help, Merit, Showing};
use crate::components::share::{Summary, Worth};
use crate::drivers::Session;
use crate::play::Origin;
use crate::play::challenge::Challenge;
use crate::play::text::joined;
use crate::progress::Finish;

/// Not reactive.
pub fn merit(session: Session, worth: Worth, finish: &Finish, has_feat: bool) -> Merit {
    untrack(|| {
        let setup = session.setup();
        // An analysis is set up, and not played.
        let is_analysis = matches!(setup.origin, Origin::Custom(_)) && !session.entry.records_custom;
        let against_friend = Challenge::of(&finish.outcome, session.ranking()).zip(session.friend());
        Merit::of(Showing {
            status: finish.outcome.status,
            worth: if is_analysis { Worth::Pastime } else { worth },
            hard_level: merit::hard_level(&setup),
            has_feat,
            rank: finish.rank,
            other_best: session.best_of_other_runs(),
            beat_friend: against_friend
                .is_some_and(|(ours, friend)| verdict(session, ours, &friend).0.is_gt()),
            help: help(session, finish),
        })
    })
}

fn help(session: Session, finish: &Finish) -> Help {
    if !finish.outcome.assisted {
        return Help::Unaided;
    }
    if session.knew_deal() {
        return Help::KnewDeal;
    }
    let (tally, undo_is_free) = (session.tally(), session.own_game().is_some_and(|save| save.undo_is_free()));
    Help::Taken(tally.hints.saturating_add(if undo_is_free { 0 } else { tally.undos }))
}

pub fn cheer(session: Session, Summary { title, line, word, .. }: &Summary, finish: &Finish, merit: Merit) {
    let title = format!("{title}{}", if title.ends_with('!') { "" } else { "." });
    let compared = (Challenge::of(&finish.outcome, session.ranking()).zip(session.rival()))
        .map_or_else(String::new, |(ours, rival)| verdict(session, ours, &rival).1);
    let honours = joined(&[&merit.place().unwrap_or_default(), merit.hard_level.unwrap_or_default()], ". ");
    notices::announce(&joined(&[&title, line, &compared, &honours], " "));
    tunes::play(merit.grade);
    if merit.grade >= Grade::Win {
        burst::burst(session.entry, merit.grade, word.clone());
    }
}
