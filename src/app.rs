//! The route table. This is the only file that names a game's view.

use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::path;
use wasm_bindgen::JsCast;

use crate::browser::{assets, audio, clock, crash, navigation, on_demand, settings, store, taps, trail};
use crate::components::{GameCode, Notices};
use crate::games::*;
use crate::pages::hub::Hub;
use crate::pages::learn::LearnPage;
use crate::pages::records::RecordsPage;
use crate::pages::settings::SettingsPage;
use crate::pages::today::TodayPage;
use crate::pages::{GameRoutes, NotFound, hub_route, page_route, take_over};

pub fn start() {
    crash::report_panics();
    let Some(root) = document().get_element_by_id("app") else { return };
    take_over(&root);
    navigation::drop_file_name();
    leptos::mount::mount_to(root.unchecked_into(), App).forget();
}

#[component]
fn App() -> impl IntoView {
    store::start(catalog::GAMES);
    settings::apply();
    audio::wake_on_gestures();
    taps::ignore_echoes();
    navigation::scroll::watch_steps();
    clock::watch_for_new_day();
    view! {
        <Router base=assets::root_path().trim_end_matches('/').to_owned()>
            <Pages />
            <Notices />
        </Router>
    }
}

/// Each page's code is a file of its own, named as `on_demand!` describes.
#[component]
fn Pages() -> impl IntoView {
    navigation::connect();
    trail::keep_router_in_step();
    let games = GameRoutes::provide();
    view! {
        <FlatRoutes fallback=NotFound>
            <Route path=path!("/") view=hub_route(on_demand!(hub, || view! { <Hub /> })) />
            <Route path=path!("/daily") view=page_route("daily", on_demand!(daily, || view! { <TodayPage /> })) />
            <Route path=path!("/stats") view=page_route("stats", on_demand!(stats, || view! { <RecordsPage /> })) />
            <Route path=path!("/learn") view=page_route("learn", on_demand!(learn, || view! { <LearnPage /> })) />
            <Route path=path!("/settings") view=page_route("settings", on_demand!(settings, || view! { <SettingsPage /> })) />
            <Route path=path!("/2048") view=games.route("2048", on_demand!(_2048: GameCode, twenty48::view::CLASSIC)) />
            <Route path=path!("/bubble-2048") view=games.route("bubble-2048", on_demand!(bubble_2048: GameCode, twenty48::view::BUBBLE)) />
            <Route path=path!("/sudoku") view=games.route("sudoku", on_demand!(sudoku: GameCode, sudoku::view::CODE)) />
            <Route path=path!("/minesweeper") view=games.route("minesweeper", on_demand!(minesweeper: GameCode, minesweeper::view::CODE)) />
            <Route path=path!("/wordle") view=games.route("wordle", on_demand!(wordle: GameCode, wordle::view::CODE)) />
            <Route path=path!("/hangman") view=games.route("hangman", on_demand!(hangman: GameCode, hangman::view::CODE)) />
            <Route path=path!("/solitaire") view=games.route("solitaire", on_demand!(solitaire: GameCode, solitaire::view::CODE)) />
            <Route path=path!("/gomoku") view=games.route("gomoku", on_demand!(gomoku: GameCode, gomoku::view::CODE)) />
            <Route path=path!("/tetris") view=games.route("tetris", on_demand!(tetris: GameCode, tetris::view::CODE)) />
            <Route path=path!("/snake") view=games.route("snake", on_demand!(snake: GameCode, snake::view::CODE)) />
            <Route path=path!("/brick-breaker") view=games.route("brick-breaker", on_demand!(brick_breaker: GameCode, brick_breaker::view::CODE)) />
            <Route path=path!("/flappy-bird") view=games.route("flappy-bird", on_demand!(flappy_bird: GameCode, flappy_bird::view::CODE)) />
            <Route path=path!("/whack-a-mole") view=games.route("whack-a-mole", on_demand!(whack_a_mole: GameCode, whack_a_mole::view::CODE)) />
        </FlatRoutes>
    }
}
