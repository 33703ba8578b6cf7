//! What a press means just now: a key for the game, or a step among the page's controls.

use leptos::prelude::*;

use super::super::ending::{Card, use_card};
use super::super::input::focus_board;
use super::super::key_hints::KeyRows;
use super::Socket;
use super::menu::Menu;
use crate::browser::{Key, clock, notices};
use crate::components::dialog;
use crate::drivers::{Session, use_session};
use crate::play::Status;
use crate::play::gamepad::{Button, Buttons, Intent, Pads};

/// Once a game has ended, presses count only after a lull this long. Until then they are its last ones.
const LULL_MS: f64 = 400.0;
/// Of a direction that is held in a menu.
const REPEAT_AFTER_MS: f64 = 400.0;
const REPEAT_EVERY_MS: f64 = 100.0;

pub struct Player {
    socket: Socket,
    session: Session,
    card: Card,
    key_rows: KeyRows,
    /// The keys that the game takes to be down, each with its button.
    held: Vec<(Button, Key)>,
    was_running: bool,
    was_in_menu: bool,
    /// Whether the player has left the board for the buttons around it.
    is_browsing: bool,
    awaits_lull: bool,
    last_press_ms: f64,
    /// A direction that is held in a menu, and when it next counts.
    repeat: Option<(Button, f64)>,
}

impl Player {
    pub fn new(socket: Socket) -> Player {
        Player {
            socket,
            session: use_session(),
            card: use_card(),
            key_rows: expect_context(),
            held: Vec::new(),
            was_running: false,
            was_in_menu: false,
            is_browsing: false,
            awaits_lull: true,
            last_press_ms: f64::MIN,
            repeat: None,
        }
    }

    /// A frame in which the gamepad is in hand.
    pub fn follow(&mut self, pads: &Pads, pressed: Buttons) {
        let now = clock::now();
        self.let_go(|button| !pads.down().has(button) || pressed.has(button));
        if self.is_deaf(now, pressed) {
            return;
        }
        self.settle(pads, pressed);
        self.repeat_step(pads.down(), now);
        for button in pressed.iter() {
            let menu = self.menu();
            match menu {
                Some(menu) => {
                    self.repeat = button.direction().map(|_| (button, now + REPEAT_AFTER_MS));
                    self.press_in(menu, button);
                }
                None => self.press_on_board(button, pads.aim()),
            }
            // What else went down in this frame was meant for what has just gone.
            if self.menu() != menu || self.session.is_over() {
                break;
            }
        }
    }

    /// A frame in which a key or a pointer was used more lately.
    pub fn rest(&mut self, down: Buttons) {
        self.let_go(|button| !down.has(button));
        (self.is_browsing, self.was_in_menu, self.repeat) = (false, false, None);
    }

    pub fn lose_gamepad(&mut self) {
        self.rest(Buttons::default());
        if self.session.has_player() {
            self.session.set_paused(true);
        }
        notices::notify("The gamepad was disconnected.");
    }

    fn let_go(&mut self, is_up: impl Fn(Button) -> bool) {
        while let Some(place) = self.held.iter().position(|(button, _)| is_up(*button)) {
            let (_, key) = self.held.remove(place);
            // Two buttons can hold one key.
            if self.held.iter().all(|(_, other)| other.code != key.code) {
                self.socket.keys.up(key);
            }
        }
    }

    /// Whether the game has ended, and the player has yet to notice.
    fn is_deaf(&mut self, now: f64, pressed: Buttons) -> bool {
        let Player { session, card, .. } = *self;
        let has_ended = session.is_over() && session.has_player();
        let is_card_ready = card.is_listening() || session.is_lesson() || session.is_review();
        if !has_ended {
            self.awaits_lull = true;
        } else if is_card_ready && now - self.last_press_ms >= LULL_MS {
            self.awaits_lull = false;
        }
        if !pressed.is_empty() {
            self.last_press_ms = now;
        }
        has_ended && self.awaits_lull
    }

    /// Keeps the focus and what is held in step with the page, which keys, fingers and the game change too.
    fn settle(&mut self, pads: &Pads, pressed: Buttons) {
        let session = self.session;
        let is_running =
            session.is_real_time() && session.is_live() && session.status() == Some(Status::Playing);
        // A sheet closes onto the board, as it does for a mouse.
        self.is_browsing &= !(dialog::is_open() || (is_running && session.can_pause()));
        let menu = self.menu();
        if let Some(menu) = menu {
            self.let_go(|_| true);
            menu.take_focus(session.entry);
        } else if self.was_in_menu {
            focus_board();
        }
        if is_running && !self.was_running {
            // As a key that was already down would repeat.
            for button in pads.down().iter().filter(|&it| it.direction().is_some() && !pressed.has(it)) {
                self.send(button, pads.aim(), true);
            }
        }
        (self.was_running, self.was_in_menu) = (is_running, menu.is_some());
    }

    fn repeat_step(&mut self, down: Buttons, now: f64) {
        self.repeat = self.repeat.filter(|&(button, _)| down.has(button));
        if let Some((button, due)) = self.repeat.as_mut().filter(|(_, due)| *due <= now) {
            *due = now + REPEAT_EVERY_MS;
            if let Some((direction, menu)) = button.direction().zip(self.menu()) {
                menu.step(self.session.entry, direction, true);
            }
        }
    }

    fn menu(&self) -> Option<Menu> {
        let session = self.session;
        let is_idle =
            !session.has_player() || (session.is_over() && (session.is_lesson() || session.is_review()));
        if dialog::is_open() {
            Some(Menu::Sheet)
        } else if self.card.is_shown() {
            Some(Menu::Card)
        } else {
            (self.is_browsing || is_idle || session.is_paused()).then_some(Menu::Cabinet)
        }
    }

    fn press_on_board(&mut self, button: Button, aim: usize) {
        let session = self.session;
        let is_ready = session.is_real_time() && session.status() == Some(Status::Ready);
        match button {
            Button::B if session.is_review() => Menu::go_back(),
            Button::A | Button::Start if is_ready => session.start(),
            Button::A if session.is_over() && session.is_real_time() => session.carry_on(),
            Button::A | Button::B | Button::Start if session.is_over() => self.card.bring_back(),
            Button::Start | Button::Select => {
                session.set_paused(true);
                self.is_browsing = !session.is_paused();
            }
            _ => self.send(button, aim, false),
        }
    }

    fn send(&mut self, button: Button, aim: usize, repeat: bool) {
        let Some((_, meaning, intent)) = self.socket.layout.binding(button) else { return };
        let code = match intent {
            Intent::Key(code) => Some(code.to_owned()),
            Intent::Arrow => button.direction().map(|direction| ["Arrow", direction.name()].concat()),
            Intent::ListedKey => self.key_rows.first_key(meaning),
            Intent::AimedKey(codes) => codes.get(aim).map(|&code| code.to_owned()),
            Intent::Aim => None,
            Intent::Undo => return self.session.undo(),
            Intent::Redo => return self.session.redo(),
        };
        if let Some(key) = code.map(|code| Key { repeat, ..Key::at(&code) }) {
            self.held.retain(|held| held.0 != button);
            self.held.push((button, key.clone()));
            self.socket.keys.down(key);
        }
    }

    fn press_in(&mut self, menu: Menu, button: Button) {
        let session = self.session;
        if let Some(direction) = button.direction() {
            return menu.step(session.entry, direction, false);
        }
        match (menu, button) {
            (Menu::Cabinet, Button::A) => self.is_browsing = menu.press(session.entry),
            (_, Button::A) => _ = menu.press(session.entry),
            (Menu::Sheet, Button::B | Button::Start | Button::Select) => dialog::close(),
            (Menu::Card, Button::B) => self.card.dismiss(),
            (Menu::Card, Button::Start) => session.carry_on(),
            (Menu::Card, Button::Select) => {
                self.card.dismiss();
                self.is_browsing = true;
            }
            (Menu::Card, _) if self.socket.layout.binding(button).is_some_and(|it| it.2 == Intent::Undo) => {
                session.undo();
            }
            (Menu::Cabinet, Button::B) if !session.has_player() || session.is_review() => Menu::go_back(),
            (Menu::Cabinet, Button::Start) if !session.has_player() => Menu::toggle_replay(),
            (Menu::Cabinet, Button::B | Button::Start | Button::Select) => {
                self.is_browsing = false;
                session.set_paused(false);
            }
            _ => {}
        }
    }
}
