//! Keys, the pad's buttons and gestures on the field, as inputs.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::super::charge::Charge;
use super::super::gesture::Stroke;
use super::super::input::Input;
use super::super::round::{Move, Round};
use super::layout::{CELL, FIELD};
use super::preferences::Preferences;
use crate::browser::{Key, clock, is_within, listen};
use crate::components::dialog;
use crate::drivers::{CountIn, TickDriver};
use crate::play::Status;

/// It starts a new game, unless the player has given it to an action.
pub const RESTART_LETTER: char = 'R';

#[derive(Clone, Copy)]
pub struct Controller {
    driver: TickDriver<Round>,
    preferences: Memo<Preferences>,
    /// What is held, whether or not the game is running.
    charge: StoredValue<Charge>,
}

impl Controller {
    /// Made before the `Cabinet`, it sees the tap that starts the game while that is still ready.
    pub fn new(driver: TickDriver<Round>, preferences: Memo<Preferences>) -> Self {
        let controller = Controller { driver, preferences, charge: StoredValue::default() };
        controller.follow_gestures();
        controller.charge_in_countdowns();
        controller
    }

    pub fn key_down(self, key: &Key) -> bool {
        let input = self.input_of(key);
        match input {
            None if key.letter() != Some(RESTART_LETTER) || self.driver.session.is_lesson() => return false,
            _ if key.repeat => {}
            Some(input) => self.send(input),
            None => self.driver.session.new_game(),
        }
        input.into_iter().for_each(|input| self.hold(input));
        true
    }

    pub fn key_up(self, key: &Key) {
        if let Some(input) = self.input_of(key) {
            self.release(input);
        }
    }

    /// A button of the pad goes down. It starts a game that is ready.
    pub fn press(self, input: Input) {
        match self.driver.session.status() {
            Some(Status::Ready) => self.driver.begin(),
            _ => self.send(input),
        }
        self.hold(input);
    }

    /// Lets go of the key or button that gave `input`.
    pub fn release(self, input: Input) {
        if let Input::Press(control) = input {
            self.driver.send(Input::Release(control).into());
            self.charge.write_value().release(control);
        }
    }

    /// It follows `send`, which may end a countdown, so that no press goes in twice.
    fn hold(self, input: Input) {
        if let Input::Press(control) = input {
            self.charge.write_value().press(control, clock::now());
        }
    }

    fn charge_in_countdowns(self) {
        let held = move || {
            let inputs =
                self.charge.read_value().inputs(self.preferences.read_untracked().handling, clock::now());
            inputs.into_iter().map(Move::from).collect()
        };
        self.driver.count_in(CountIn { is_race: Round::is_race, held: Box::new(held) });
        // The cabinet passes on no key in a pause.
        listen(&window(), "keydown", move |event: KeyboardEvent| {
            let is_waiting = self.driver.session.is_paused() && !dialog::is_open();
            if is_waiting && event.has_type::<KeyboardEvent>() && !event.meta_key() {
                self.input_of(&Key::of(&event)).into_iter().for_each(|input| self.hold(input));
            }
        });
        // No release comes to a page that has lost the focus.
        listen(&window(), "blur", move |_: Event| self.charge.set_value(Charge::default()));
    }

    fn input_of(self, key: &Key) -> Option<Input> {
        self.preferences.read_untracked().bindings.input(&key.code)
    }

    /// Sends an input, after the player's handling if the game does not have that yet.
    fn send(self, input: Input) {
        let (handling, guards_drops) = self.preferences.with_untracked(|it| (it.handling, it.guards_drops));
        if input == Input::Drop
            && guards_drops
            && self.driver.with_latest(|round| round.field.has_just_locked_by_itself())
        {
            return;
        }
        if self.driver.with(|round| round.field.handling()) != handling {
            self.driver.send(Input::Handle(handling).into());
        }
        self.driver.send(input.into());
    }

    fn follow_gestures(self) {
        let driver = self.driver;
        // By pointer id.
        let strokes = StoredValue::new(Vec::<(i32, Stroke)>::new());
        let take = move |event: &PointerEvent| {
            strokes.write_value().extract_if(.., |(id, _)| *id == event.pointer_id()).last()
        };
        let locate = move |event: &PointerEvent| {
            let (x, y) = driver.surface.locate(event);
            ((x - FIELD.0 / 2.0) / CELL, y / CELL)
        };
        listen(&window(), "pointerdown", move |event: PointerEvent| {
            let is_running = driver.session.is_live() && driver.session.status() == Some(Status::Playing);
            take(&event);
            if is_running && event.button() == 0 && is_within(&event, ".stage") {
                strokes.write_value().push((event.pointer_id(), Stroke::new(locate(&event), clock::now())));
            }
        });
        listen(&window(), "pointermove", move |event: PointerEvent| {
            if let Some((_, stroke)) =
                strokes.write_value().iter_mut().find(|(id, _)| *id == event.pointer_id())
            {
                stroke.moved(locate(&event), clock::now()).into_iter().for_each(|input| self.send(input));
            }
        });
        for name in ["pointerup", "pointercancel"] {
            listen(&window(), name, move |event: PointerEvent| {
                let input = take(&event).and_then(|(_, stroke)| stroke.lifted(locate(&event), clock::now()));
                if let Some(input) = input.filter(|_| name == "pointerup") {
                    self.send(input);
                }
            });
        }
    }
}
