//! A friend's result, from the link that opened this game.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::Cabinet;
use crate::play::challenge::Challenge;
use crate::play::{Outcome, Ranking, Wanted};
use crate::shell::controls::html;
use crate::shell::notices;

impl Cabinet {
    /// Only a link that fixes the deal can carry one.
    pub(super) fn challenge(self) -> Option<Challenge> {
        let link = &self.inner().link;
        let is_comparable = matches!(link.wanted, Wanted::Fixed(_)) && self.ranking() != Ranking::Unranked;
        link.beat.filter(|_| is_comparable)
    }

    pub(super) fn announce_challenge(self) {
        if let Some(challenge) = self.challenge().filter(|_| !self.is_over()) {
            notices::notify(&format!("A friend’s challenge. {}!", challenge.goal(self.ranking())));
        }
    }

    /// Both results side by side, for the result card.
    pub(super) fn comparison(self, outcome: &Outcome) -> Option<AnyView> {
        let ranking = self.ranking();
        let (ours, theirs) = (Challenge::of(outcome, ranking)?, self.challenge()?);
        let (order, sentence) = ours.against(&theirs, ranking);
        let side = |name: &str, result: Challenge, is_ahead: bool| {
            let help = if result.assisted { ", assisted" } else { "" };
            format!(
                r#"<span data-ahead="{is_ahead}"><small>{name}{help}</small> {}</span> "#,
                result.text(ranking)
            )
        };
        let sides =
            side("You", ours, order == Ordering::Greater) + &side("Friend", theirs, order == Ordering::Less);
        Some(html("comparison", format!("{sides}<p>{sentence}</p>")))
    }
}
