//! Where puzzles come from: a link's own cells, the worker, or the one that it made ahead.

use leptos::prelude::*;

use super::import;
use crate::browser::{WorkerLink, clock};
use crate::drivers::{Change, Dealt, NoDeal, TurnDriver};
use crate::games::sudoku::rules::Sudoku;
use crate::games::sudoku::worker;
use crate::play::{Origin, Setup};

#[derive(Clone, Copy)]
struct Deals {
    worker: WorkerLink,
    /// The next puzzle for the player's own game, and its level.
    ahead: StoredValue<Option<(String, Dealt)>>,
}

pub fn driver() -> TurnDriver<Sudoku> {
    let deals = Deals { worker: WorkerLink::new("sudoku_worker"), ahead: StoredValue::new(None) };
    let driver = TurnDriver::new(move |setup| deals.deal(setup));
    driver.on_change(move |change| {
        let setup = driver.session.setup();
        if matches!(change, Change::Dealt | Change::Jumped) && setup.origin == Origin::Own {
            driver.session.spawn(deals.make_ahead(setup.options.get("level").to_owned()));
        }
    });
    driver
}

impl Deals {
    async fn deal(self, Setup { origin, seed, options }: Setup) -> Result<Dealt, NoDeal> {
        if let Origin::Custom(text) = &origin {
            return match import::reader().await?(text) {
                Ok((puzzle, _)) => Ok(Dealt { deal: puzzle.to_string(), seed }),
                Err(why) => Err(NoDeal::Nonsense(format!("The link’s “puzzle” was left out. {why}"))),
            };
        }
        let level = options.get("level");
        let ready =
            self.ahead.write_value().take_if(|(made_for, _)| origin == Origin::Own && made_for == level);
        match ready {
            Some((_, dealt)) => Ok(dealt),
            None => self.ask(level, seed).await,
        }
    }

    async fn make_ahead(self, level: String) {
        let is_ready =
            self.ahead.with_value(|ahead| ahead.as_ref().is_some_and(|(made_for, _)| *made_for == level));
        // A failure here is met again, and reported, when a puzzle is really wanted.
        if !is_ready && let Ok(dealt) = self.ask(&level, clock::random_seed()).await {
            self.ahead.set_value(Some((level, dealt)));
        }
    }

    async fn ask(self, level: &str, seed: u32) -> Result<Dealt, NoDeal> {
        let deal = self.worker.ask(&worker::request(level, seed)).await?.ok_or(NoDeal::Cancelled)?;
        Ok(Dealt { deal, seed })
    }
}
