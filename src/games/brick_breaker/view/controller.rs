//! Keys, the mouse and fingers, as inputs.
//!
//! A mouse steers from anywhere and launches as its button goes down. The first finger down steers and
//! launches as it lifts, so that there is time to aim; any other finger launches at once. A finger that
//! lands beside the field, and off the slider, moves the paddle from where that is. Whatever launches also
//! fires the laser, again and again while it is held, and so does the finger that steers.

use leptos::prelude::*;
use web_sys::PointerEvent;

use super::super::WIDTH;
use super::super::input::Input;
use super::super::paddle::Side;
use super::super::powers::Power;
use super::super::rules::BrickBreaker;
use super::aim::Aim;
use super::slider;
use super::trigger::{Holder, LaserTrigger};
use crate::browser::{Key, claim_drags, is_on_open_ground, is_within, listen};
use crate::drivers::TickDriver;
use crate::play::{Direction, Status};

#[derive(Clone, Copy)]
pub struct Controller {
    driver: TickDriver<BrickBreaker>,
    aim: Aim,
    trigger: LaserTrigger,
    finger: StoredValue<Option<Finger>>,
}

/// The finger that steers.
#[derive(Clone, Copy)]
struct Finger {
    pointer: i32,
    grip: Grip,
}

/// Where a finger landed.
#[derive(Clone, Copy)]
enum Grip {
    InLine,
    OnSlider,
    /// With the way from it to the paddle.
    Beside(f64),
}

impl Controller {
    /// Made before the `Cabinet`, it knows of a finger by the time that starts the game.
    pub fn new(driver: TickDriver<BrickBreaker>, aim: Aim, armed: Trigger) -> Self {
        let trigger = LaserTrigger::new(driver, armed);
        let controller = Controller { driver, aim, trigger, finger: StoredValue::new(None) };
        // A start by key or mouse serves the ball too. A finger that starts the game is still aiming.
        driver.on_start(move || {
            if controller.finger.get_value().is_none() {
                controller.launch();
            }
        });
        let on = |name, handle: fn(Self, &PointerEvent)| {
            listen(&window(), name, move |event: PointerEvent| handle(controller, &event));
        };
        claim_drags();
        on("pointerdown", Self::pointer_down);
        on("pointermove", Self::pointer_move);
        on("pointerup", Self::pointer_up);
        on("pointercancel", Self::pointer_cancel);
        controller
    }

    pub fn key_down(self, key: &Key) -> bool {
        if let Some(side) = side_of(key) {
            // A repeat only matters for a key that was already down when the game started or resumed.
            if !key.repeat || self.driver.with(|game| game.paddle.held.is_empty()) {
                self.aim.forget();
                self.driver.send(Input::Press(side));
            }
            return true;
        }
        if launches(key) && !key.repeat {
            self.driver.begin();
            self.launch();
        }
        // By a repeat too, as the press that starts or resumes the game is the cabinet's.
        if launches(key) {
            self.trigger.hold(Holder::Key);
        }
        launches(key)
    }

    pub fn key_up(self, key: &Key) {
        if let Some(side) = side_of(key) {
            self.driver.send(Input::Release(side));
        } else if launches(key) {
            self.trigger.let_go(Holder::Key);
        }
    }

    fn pointer_down(self, event: &PointerEvent) {
        if event.button() != 0 || !is_on_open_ground(event) {
            return;
        }
        let is_finger = event.pointer_type() == "touch";
        let takes_over = is_finger && (event.is_primary() || self.finger.get_value().is_none());
        if takes_over {
            self.finger.set_value(Some(Finger { pointer: event.pointer_id(), grip: self.grip(event) }));
        }
        if is_finger || is_within(event, ".stage") {
            self.driver.begin();
        }
        if takes_over || !is_finger {
            self.follow(event);
        }
        if !takes_over {
            self.launch();
        } else {
            self.trigger.fire();
        }
        self.trigger.hold(Holder::Pointer(event.pointer_id()));
    }

    fn pointer_move(self, event: &PointerEvent) {
        if self.steers(event) || event.pointer_type() != "touch" {
            self.follow(event);
        }
    }

    fn pointer_up(self, event: &PointerEvent) {
        // It fired as it landed, so a tap is one shot.
        if self.steers(event) && self.driver.with(BrickBreaker::holds_a_ball) {
            self.launch();
        }
        self.pointer_cancel(event);
    }

    fn pointer_cancel(self, event: &PointerEvent) {
        self.trigger.let_go(Holder::Pointer(event.pointer_id()));
        if self.steers(event) {
            self.finger.set_value(None);
        }
    }

    fn steers(self, event: &PointerEvent) -> bool {
        self.finger.get_value().is_some_and(|finger| finger.pointer == event.pointer_id())
    }

    fn grip(self, event: &PointerEvent) -> Grip {
        let x = self.driver.surface.locate(event).0;
        if is_within(event, slider::TRACK) {
            Grip::OnSlider
        } else if (0.0..=WIDTH).contains(&x) {
            Grip::InLine
        } else {
            Grip::Beside(self.driver.with(|game| game.paddle.x) - x)
        }
    }

    /// Where on the field a pointer wants the paddle.
    fn target(self, event: &PointerEvent) -> f64 {
        let x = self.driver.surface.locate(event).0;
        let finger = self.finger.get_value().filter(|_| self.steers(event));
        let reach = match finger.map_or(Grip::InLine, |finger| finger.grip) {
            Grip::InLine => return x.clamp(0.0, WIDTH),
            Grip::OnSlider => return slider::locate(event).unwrap_or(x).clamp(0.0, WIDTH),
            Grip::Beside(reach) => reach,
        };
        // What it drags past a wall is forgotten, so that the paddle comes back as soon as it turns.
        let half_width = self.driver.with(|game| game.paddle.half_width);
        let target = (x + reach).max(half_width).min(WIDTH - half_width);
        self.finger.set_value(Some(Finger { pointer: event.pointer_id(), grip: Grip::Beside(target - x) }));
        target
    }

    fn follow(self, event: &PointerEvent) {
        let Controller { driver, aim, .. } = self;
        let x = self.target(event).round() as u16;
        let is_running = driver.session.is_live() && driver.session.status() == Some(Status::Playing);
        if is_running && !aim.is_at(x) {
            aim.remember(x, driver.with(|game| game.ticks));
            driver.send(Input::Aim(x));
        }
    }

    /// Only a launch that can do something is stored.
    fn launch(self) {
        if self.driver.with(|game| game.holds_a_ball() || game.timers.is_on(Power::Laser)) {
            self.driver.send(Input::Launch);
        }
    }
}

fn launches(key: &Key) -> bool {
    key.is_space_or_enter() || key.direction() == Some(Direction::Up)
}

fn side_of(key: &Key) -> Option<Side> {
    match key.direction()? {
        Direction::Left => Some(Side::Left),
        Direction::Right => Some(Side::Right),
        Direction::Up | Direction::Down => None,
    }
}
