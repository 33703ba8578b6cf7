//! Play by gamepad. All but this file is fetched when one is connected.

mod menu;
mod player;
mod polling;

use leptos::prelude::*;

use super::input::GameKeys;
use super::key_hints::KeyRow;
use crate::browser::{effect, gamepads, notices, on_demand};
use crate::drivers::use_session;
use crate::play::gamepad::Layout;

/// What a page says of the gamepad that is connected.
#[derive(Clone, PartialEq)]
pub struct Legend {
    pub rows: Vec<KeyRow>,
    /// The button that starts a game.
    pub start: &'static str,
    pub cue: &'static str,
}

/// In the context of a game that takes a gamepad.
#[derive(Clone, Copy)]
struct Socket {
    layout: &'static Layout,
    keys: GameKeys,
    on_aim: Option<Callback<Option<usize>>>,
    legend: RwSignal<Option<Legend>>,
}

pub fn accept(layout: &'static Layout, keys: GameKeys, on_aim: Option<Callback<Option<usize>>>) {
    let (session, socket) = (use_session(), Socket { layout, keys, on_aim, legend: RwSignal::new(None) });
    provide_context(socket);
    let (code, arrived) = (on_demand!(gamepad: fn(Socket), polling::begin), RwSignal::new(None));
    gamepads::on_arrival(move || {
        session.spawn(async move {
            match code().await {
                None => notices::notify("Gamepad support could not be loaded. Check your connection."),
                begin if arrived.get_untracked().is_none() => arrived.set(begin),
                Some(_) => {}
            }
        });
    });
    effect(move || {
        if let Some(begin) = arrived.get() {
            untrack(|| begin(socket));
        }
    });
}

/// Reactive. It gives `None` while no gamepad is connected, and in a game that takes none.
pub fn use_legend() -> impl Fn() -> Option<Legend> + Copy + Send {
    let socket = use_context::<Socket>();
    move || socket?.legend.get()
}
