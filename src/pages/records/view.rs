use leptos::prelude::*;

use super::panels;
use crate::browser::clock;
use crate::games::catalog::{self, GAMES};
use crate::play::Entry;
use crate::progress::arcade::Arcade;
use crate::shell::controls::group;
use crate::shell::pages::picking::{frame, parameter, pickable, watch_arcade};
use crate::shell::store;

#[derive(Clone, Copy)]
struct Shown {
    game: &'static Entry,
    /// A place in the game's modes, or `None` for the one played last.
    mode: Option<usize>,
    years_back: i32,
}

pub fn view() -> AnyView {
    let arcade = watch_arcade();
    let asked = parameter("game", "there is no such game", catalog::find);
    let game = asked.unwrap_or_else(|| played_last(&arcade.read_untracked()));
    let shown = RwSignal::new(Shown { game, mode: None, years_back: 0 });
    let pick = move |what: &str, which: &str| {
        let mut shown = shown.write();
        match what {
            "game" => (shown.game, shown.mode) = (catalog::find(which).unwrap_or(shown.game), None),
            "mode" => shown.mode = which.parse().ok(),
            _ => {
                let most = panels::years_of_play(&arcade.read(), clock::today());
                shown.years_back = (shown.years_back - which.parse().unwrap_or(0)).min(most).max(0);
            }
        }
    };
    let ledger = move || {
        let Shown { game, mode, .. } = shown.get();
        let has_replay = |mode: Option<&str>| {
            store::read(|it| match mode {
                Some(mode) => it.has_best_replay(game, mode),
                None => it.has_last_replay(game),
            })
        };
        panels::game(game, &store::read(|it| it.records(game)), mode, &has_replay, clock::today())
    };
    let sections = vec![
        pickable(
            "panel",
            move || panels::overview(&arcade.read(), clock::today(), shown.get().years_back),
            pick,
        ),
        pickable("picker", move || panels::picker(&arcade.read(), shown.get().game), pick),
        pickable("panel", ledger, pick),
    ];
    frame("Records", group("stats", sections))
}

fn played_last(arcade: &Arcade) -> &'static Entry {
    let games = arcade.games.iter().rev();
    let last = games.max_by_key(|(_, records)| (records.days().last(), records.overall().played));
    last.map_or(&GAMES[0], |(entry, _)| entry)
}
