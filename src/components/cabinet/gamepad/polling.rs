//! Reads the gamepads once a frame for as long as there is one, and tells the page which is in hand.

use std::cell::RefCell;

use leptos::prelude::*;
use web_sys::Event;

use super::super::key_hints::KeyRows;
use super::player::Player;
use super::{Legend, Socket};
use crate::browser::{FrameLoop, audio, effect, gamepads, listen};
use crate::drivers::{put, use_session};
use crate::play::gamepad::{Binding, Button, Intent, Pads};

pub fn begin(socket: Socket) {
    let (slot, is_in_hand, aim) = (RwSignal::new(None), RwSignal::new(false), RwSignal::new(None));
    let state = RefCell::new((Vec::new(), Pads::default(), Player::new(socket)));
    let frames = FrameLoop::default();
    frames.on_frame(move || {
        let (readings, pads, player) = &mut *state.borrow_mut();
        gamepads::read(readings);
        let change = pads.follow(readings);
        if put(slot, pads.slot()) || !change.pressed.is_empty() {
            put(is_in_hand, !readings.is_empty());
            // At once, for the button that this press may work.
            gamepads::mark_in_hand(!readings.is_empty());
            audio::note_gesture();
        }
        put(aim, is_in_hand.get_untracked().then(|| pads.aim()));
        if change.is_unplugged {
            player.lose_gamepad();
        } else if is_in_hand.get_untracked() {
            player.follow(pads, change.pressed);
        } else {
            player.rest(pads.down());
        }
        !readings.is_empty()
    });
    gamepads::on_arrival(move || frames.wake());
    for name in ["keydown", "pointerdown"] {
        listen(&window(), name, move |_: Event| {
            if put(is_in_hand, false) {
                gamepads::mark_in_hand(false);
            }
        });
    }
    on_cleanup(|| gamepads::mark_in_hand(false));
    effect(move || socket.legend.set(slot.get().map(|slot| legend(socket, slot))));
    if let Some(on_aim) = socket.on_aim {
        effect(move || on_aim.run(aim.get()));
    }
}

/// Reactive.
fn legend(Socket { layout, .. }: Socket, slot: u32) -> Legend {
    let (make, key_rows) = (gamepads::make_of(slot), expect_context::<KeyRows>());
    // What only some modes can do is listed for the gamepad when it is for the keys.
    let applies = |&&(_, meaning, intent): &&Binding| match intent {
        Intent::ListedKey => key_rows.first_key(meaning).is_some(),
        Intent::Undo | Intent::Redo => key_rows.first_key("Undo").is_some(),
        _ => true,
    };
    let mut rows = Vec::from_iter(layout.bindings.iter().filter(applies).map(|it| (make.names(it.0), it.1)));
    rows.extend(use_session().can_pause().then(|| (make.names(&[Button::Start]), "Pause")));
    rows.push((make.names(&[Button::Select]), "To the buttons"));
    Legend { rows, start: make.name(Button::A), cue: layout.cue }
}
