//! On the result card: this result beside the rival's, and among those that friends have sent.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::WatchRivalButton;
use super::proof::Proof;
use crate::components::sides::SidesButton;
use crate::components::{Icon, icons};
use crate::drivers::{Rival, Session, Who, use_session};
use crate::play::challenge::{Challenge, Opponent};
use crate::progress::sent::name_or_friend;

/// `Greater` if the player's result is the better, with a sentence that says by how much.
pub(super) fn verdict(session: Session, ours: Challenge, rival: &Rival) -> (Ordering, String) {
    let opponent = if rival.who == Who::OwnBest { Opponent::OwnBest } else { Opponent::Friend(&rival.name) };
    ours.against_whom(&rival.result, opponent, session.scale())
}

#[component]
pub fn Comparison(ours: Challenge, is_standing: bool) -> impl IntoView {
    let session = use_session();
    let side = move |name: String, result: Challenge, is_ahead: bool| {
        view! {
            <span data-ahead=is_ahead.to_string()>
                <small><bdi>{name}</bdi>{result.assisted.then_some(", assisted")}</small>" "
                {result.text(session.scale())}
            </span>" "
        }
    };
    move || {
        let rival = session.rival()?;
        let (order, sentence) = verdict(session, ours, &rival);
        Some(view! {
            <div class="comparison">
                {side(if is_standing { "You" } else { "This try" }.to_owned(), ours, order == Ordering::Greater)}
                {side(rival.label(), rival.result, order == Ordering::Less)}
                <div>
                    <p>{sentence}" "{(rival.who == Who::Friend).then(|| view! { <Proof check=rival.check /> })}</p>
                    <SidesButton />
                    {session.is_real_time().then(WatchRivalButton)}
                </div>
            </div>
        })
    }
}

/// Shows once there is a result beyond the two that are compared, as when another try is compared and `ours` is
/// not. Equal results share a place.
#[component]
pub fn Standings(ours: Challenge, is_compared: bool) -> impl IntoView {
    let session = use_session();
    move || {
        let (received, scale, rival) = (session.received(), session.scale(), session.friend());
        let is_rival =
            |name: &str, result| rival.as_ref().is_some_and(|it| it.name == name && it.result == result);
        match &received[..] {
            [] => return None,
            [only] if is_compared && is_rival(&only.sender.name, only.result) => return None,
            _ => {}
        }
        let mut rows = vec![(None, ours)];
        for friend in received {
            let place = rows.partition_point(|(_, result)| result.order(&friend.result, scale).is_ge());
            rows.insert(place, (Some((friend.sender.name, friend.is_checked)), friend.result));
        }
        let row = |(friend, result): &(Option<(String, bool)>, Challenge)| {
            let place = 1 + rows.iter().filter(|(_, other)| other.order(result, scale).is_gt()).count();
            let (name, is_checked) = match friend {
                Some((name, is_checked)) => (name_or_friend(name), *is_checked),
                None => ("You", false),
            };
            let mark = || view! { <Icon path=icons::CHECK /><span class="spoken">", checked"</span> };
            view! {
                <li class:own=friend.is_none()>
                    <b>{place.to_string()}</b>" "<bdi>{name.to_owned()}</bdi>" "
                    <b>{result.text(scale)}</b>{result.assisted.then_some(", assisted")}{is_checked.then(mark)}
                </li>
            }
        };
        let label =
            if session.setup().day().is_some() { "Results for this day" } else { "Results for this deal" };
        Some(view! { <ol class="standings" aria-label=label>{rows.iter().map(row).collect_view()}</ol> })
    }
}
