//! Presses, from readings of every gamepad. The one that was pressed last plays, so another that lies
//! on its stick does no harm.

use super::stick::{EIGHT_WAYS, FOUR_WAYS, Way};
use super::{Button, Buttons};

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// The browser's number for the gamepad.
    pub slot: u32,
    pub buttons: Buttons,
    pub stick: (f64, f64),
}

#[derive(Clone, Copy, Default)]
struct Pad {
    slot: u32,
    down: Buttons,
    /// The stick's, of four and of eight.
    way: Option<Way>,
    fine_way: Option<Way>,
    aim: Way,
}

impl Pad {
    fn follow(&mut self, &Reading { slot, buttons, stick }: &Reading) {
        let (way, fine_way) = (FOUR_WAYS.lean(stick, self.way), EIGHT_WAYS.lean(stick, self.fine_way));
        let is_leant_on = |button: Button| button.direction().is_some_and(|it| Some(it.step()) == way);
        let down = Buttons::such_that(|button| buttons.has(button) || is_leant_on(button));
        let axis = |less, more| i32::from(buttons.has(more)) - i32::from(buttons.has(less));
        let aim = match (axis(Button::Left, Button::Right), axis(Button::Up, Button::Down)) {
            (0, 0) => fine_way.unwrap_or_default(),
            d_pad => d_pad,
        };
        *self = Pad { slot, down, way, fine_way, aim };
    }
}

/// The one that plays comes first.
#[derive(Default)]
pub struct Pads(Vec<Pad>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub pressed: Buttons,
    /// Whether the gamepad that was playing has gone.
    pub is_unplugged: bool,
}

impl Pads {
    /// What is already down when a gamepad is first read is no press: it woke the gamepad, or opened the page.
    pub fn follow(&mut self, readings: &[Reading]) -> Change {
        let is_there = |slot| readings.iter().any(|reading| reading.slot == slot);
        let is_unplugged = self.slot().is_some_and(|slot| !is_there(slot));
        self.0.retain(|pad| is_there(pad.slot));
        let mut pressed = Buttons::default();
        for reading in readings {
            let Some(place) = self.0.iter().position(|pad| pad.slot == reading.slot) else {
                let mut pad = Pad::default();
                pad.follow(reading);
                self.0.push(pad);
                continue;
            };
            let before = self.0[place].down;
            self.0[place].follow(reading);
            let fresh = Buttons(self.0[place].down.0 & !before.0);
            if !fresh.is_empty() && pressed.is_empty() {
                pressed = fresh;
                self.0.swap(0, place);
            }
        }
        Change { pressed, is_unplugged }
    }

    /// That of the gamepad that plays.
    pub fn slot(&self) -> Option<u32> {
        self.0.first().map(|pad| pad.slot)
    }

    pub fn down(&self) -> Buttons {
        self.0.first().map(|pad| pad.down).unwrap_or_default()
    }

    /// Of three rows of three in reading order, the place that is pointed at. At rest it is the middle.
    pub fn aim(&self) -> usize {
        let (x, y) = self.0.first().map(|pad| pad.aim).unwrap_or_default();
        (4 + x + 3 * y) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::Button::*;
    use super::*;

    fn reading(slot: u32, down: &[Button], stick: (f64, f64)) -> Reading {
        Reading { slot, buttons: Buttons::such_that(|button| down.contains(&button)), stick }
    }

    fn presses(pads: &mut Pads, readings: &[Reading]) -> Vec<Button> {
        pads.follow(readings).pressed.iter().collect()
    }

    const REST: (f64, f64) = (0.0, 0.0);

    #[test]
    fn a_press_counts_once_whether_by_the_d_pad_or_the_stick() {
        let mut pads = Pads::default();
        for (down, stick, pressed) in [
            (&[A][..], REST, &[][..]),
            (&[A], REST, &[]),
            (&[], REST, &[]),
            (&[A, Left], REST, &[Left, A]),
            (&[A, Left], (-1.0, 0.0), &[]),
            (&[], (-1.0, 0.0), &[]),
            (&[], (1.0, 0.0), &[Right]),
        ] {
            assert_eq!(presses(&mut pads, &[reading(2, down, stick)]), pressed, "{down:?} {stick:?}");
        }
        assert_eq!(Vec::from_iter(pads.down().iter()), [Right]);
    }

    #[test]
    fn the_gamepad_that_was_pressed_last_plays_and_only_its_loss_counts() {
        let mut pads = Pads::default();
        let lying = reading(0, &[B], (0.0, 1.0));
        pads.follow(&[lying, reading(1, &[], REST), reading(2, &[], REST)]);
        assert_eq!(presses(&mut pads, &[lying, reading(1, &[A], REST), reading(2, &[], REST)]), [A]);
        assert_eq!((pads.slot(), Vec::from_iter(pads.down().iter()), pads.aim()), (Some(1), vec![A], 4));
        assert_eq!(pads.follow(&[lying, reading(1, &[A], REST)]), Change::default());
        assert_eq!(pads.follow(&[lying]), Change { is_unplugged: true, ..Change::default() });
        assert!(pads.follow(&[]).is_unplugged);
        assert_eq!((pads.slot(), pads.down()), (None, Buttons::default()));
    }

    #[test]
    fn the_d_pad_and_the_stick_point_at_nine_places() {
        for (down, stick, aim) in [
            (&[][..], (0.2, -0.2), 4),
            (&[Up, Left], REST, 0),
            (&[Down], (1.0, 0.0), 7),
            (&[Left, Right], REST, 4),
            (&[], (0.6, -0.6), 2),
            (&[], (0.9, 0.3), 5),
            (&[], (0.8, 0.5), 8),
        ] {
            let mut pads = Pads::default();
            pads.follow(&[reading(0, down, stick)]);
            assert_eq!(pads.aim(), aim, "{down:?} {stick:?}");
        }
    }
}
