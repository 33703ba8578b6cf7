//! What is printed on a gamepad's buttons.

use super::{Button, D_PAD};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Make {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl Make {
    /// `id` is the browser's name for the gamepad. Safari's lacks the vendor's number.
    pub fn of(id: &str) -> Make {
        let id = id.to_ascii_lowercase();
        let has_any = |signs: &[&str]| signs.iter().any(|sign| id.contains(sign));
        if has_any(&["054c", "dualsense", "dualshock"]) {
            Make::PlayStation
        } else if has_any(&["057e", "joy-con", "pro controller"]) {
            Make::Nintendo
        } else {
            Make::Xbox
        }
    }

    pub fn name(self, button: Button) -> &'static str {
        let names = match self {
            Make::Xbox => "A B X Y LB RB LT RT View Menu",
            Make::PlayStation => "Cross Circle Square Triangle L1 R1 L2 R2 Share Options",
            Make::Nintendo => "B A Y X L R ZL ZR − +",
        };
        match button.direction() {
            Some(direction) => ["↑", "↓", "←", "→"][direction as usize],
            None => names.split(' ').nth(button as usize).unwrap_or_default(),
        }
    }

    /// With spaces between.
    pub fn names(self, buttons: &[Button]) -> String {
        if buttons == D_PAD {
            return "D-pad Stick".to_owned();
        }
        Vec::from_iter(buttons.iter().map(|&button| self.name(button))).join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_button_is_named_as_its_maker_prints_it() {
        for (id, names) in [
            ("Xbox 360 Controller (XInput STANDARD GAMEPAD)", "A RT Menu ←"),
            ("Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", "Cross R2 Options ←"),
            ("DualSense Wireless Controller Extended Gamepad", "Cross R2 Options ←"),
            ("057e-2009-Pro Controller", "B ZR + ←"),
            ("", "A RT Menu ←"),
        ] {
            let buttons = [Button::A, Button::RightTrigger, Button::Start, Button::Left];
            assert_eq!(Make::of(id).names(&buttons), names);
        }
    }
}
