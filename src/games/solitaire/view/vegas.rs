//! What a Vegas game shows: its money, its passes, and the way to end it.

use leptos::prelude::*;

use super::controller::Controller;
use crate::browser::store;
use crate::components::cabinet::Figure;
use crate::components::share::{Summary, Worth};
use crate::components::{Button, dialog, icons};
use crate::drivers::{Session, TurnDriver};
use crate::games::solitaire::Solitaire;
use crate::games::solitaire::table::Move;
use crate::play::{Game, dollars};

#[component]
pub fn VegasFigures(driver: TurnDriver<Solitaire>) -> impl IntoView {
    let session = driver.session;
    let pass = |game: &Solitaire| {
        let (passes, left) = game.table().variant().passes().zip(game.table().redeals_left())?;
        Some(format!("{}/{passes}", passes - left))
    };
    view! {
        <Figure label="Score" value=move || session.ranking().text(session.score()) />
        <Figure label="Pass" value=move || driver.with(pass).unwrap_or_default() />
    }
}

#[component]
pub fn CashOutButton(controller: Controller) -> impl IntoView {
    let on_press = move || {
        dialog::close();
        controller.play(Move::CashOut);
    };
    let obstacle = move || (!controller.is_open()).then_some("The game is not being played just now.");
    view! { <Button icon=icons::CHECK label="Cash out" on_press obstacle /> }
}

pub fn summary(session: Session, game: &Solitaire) -> Summary {
    let mut summary = super::summary(session, game);
    summary.facts.retain(|&(label, _)| label != "Score");
    summary.facts.insert(0, ("Score", session.ranking().text(game.score())));
    summary.line = running_total(session);
    if !game.has_won() {
        summary.facts.insert(1, ("Cards home", game.table().home().to_string()));
        (summary.title, summary.delay_ms) = ("Cashed out".to_owned(), 0);
        summary.worth = if session.ranking().net(game.score()) > 0 { Worth::Win } else { Worth::Score };
    }
    summary
}

/// Over the games of this mode that the records still list one by one.
fn running_total(session: Session) -> String {
    let (records, ranking) = (store::with(|progress| progress.records(session.entry)), session.ranking());
    let recent = records.recent(&session.mode());
    let total = recent.iter().map(|played| ranking.net(played.value.unwrap_or(0))).sum();
    match recent.len() {
        0 | 1 => String::new(),
        count => format!("Your last {count} games come to {}.", dollars(total)),
    }
}
