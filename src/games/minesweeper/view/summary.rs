//! What is said of a game that has ended. The card adds the measures.

use leptos::prelude::*;

use super::controller::Controller;
use crate::components::share::Summary;
use crate::games::minesweeper::rules::Minesweeper;
use crate::play::{Game, Status};

pub fn summary(controller: Controller, game: &Minesweeper) -> Summary {
    let (session, camera) = (controller.driver.session, controller.scene.camera.get_untracked());
    let facts = vec![("Time", session.scale().text(session.tally().ms))];
    if game.status() == Status::Won {
        return Summary { title: "Cleared".to_owned(), facts, delay_ms: 350, ..Summary::default() };
    }
    let safe = game.grid().area().saturating_sub(game.mine_count());
    let percent = (100 * safe.saturating_sub(game.clear_left())).checked_div(safe).unwrap_or(0);
    Summary {
        title: "Boom".to_owned(),
        headline: Some(("Cleared", format!("{percent}%"))),
        line: controller.loss().map(|loss| loss.sentences(|cell| camera.place_of(cell))).unwrap_or_default(),
        facts,
        new_deal: Some("New board"),
        delay_ms: 600,
        ..Summary::default()
    }
}
