//! A key press as an intent.

use super::Direction;

#[derive(Clone, Debug)]
pub struct Key {
    /// The key's place, as `KeyW`, whatever the layout.
    pub code: String,
    /// What the layout makes of it, as `z` or `Enter`.
    pub name: String,
    pub shift: bool,
    /// The system's auto-repeat.
    pub repeat: bool,
}

impl Key {
    /// A press of the key in this place, on a US keyboard.
    pub fn at(code: &str) -> Key {
        let name = if code == "Space" { " " } else { code.strip_prefix("Key").unwrap_or(code) };
        Key { code: code.to_owned(), name: name.to_owned(), shift: false, repeat: false }
    }

    pub fn arrow(&self) -> Option<Direction> {
        let name = self.name.strip_prefix("Arrow")?;
        Direction::ALL.into_iter().find(|direction| direction.name() == name)
    }

    /// An arrow, or a key in the place of W, A, S or D.
    pub fn direction(&self) -> Option<Direction> {
        match self.code.as_str() {
            "KeyW" => Some(Direction::Up),
            "KeyA" => Some(Direction::Left),
            "KeyS" => Some(Direction::Down),
            "KeyD" => Some(Direction::Right),
            _ => self.arrow(),
        }
    }

    /// The capital letter typed. On a layout of another alphabet, the letter of the key's place.
    pub fn letter(&self) -> Option<char> {
        // Greek and every other alphabet start here; below lie Latin letters and punctuation.
        const OTHER_ALPHABETS: char = '\u{370}';
        match only_char(&self.name)? {
            typed if typed.is_ascii_alphabetic() => Some(typed.to_ascii_uppercase()),
            OTHER_ALPHABETS.. => only_char(self.code.strip_prefix("Key")?),
            _ => None,
        }
    }

    /// The digit typed, or that of the key's place when Shift or the layout makes it something else.
    pub fn digit(&self) -> Option<u8> {
        let digit = |text: &str| only_char(text)?.to_digit(10);
        let place = self.code.strip_prefix("Digit").or_else(|| self.code.strip_prefix("Numpad"));
        digit(&self.name).or_else(|| digit(place?)).map(|digit| digit as u8)
    }

    pub fn is_pause(&self) -> bool {
        self.name == "Escape" || self.letter() == Some('P')
    }

    pub fn is_space_or_enter(&self) -> bool {
        self.name == " " || self.name == "Enter"
    }
}

fn only_char(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_go_by_code_and_letters_by_what_is_typed() {
        for (code, name, direction, letter, digit) in [
            ("KeyW", "z", Some(Direction::Up), Some('Z'), None),
            ("KeyZ", "я", None, Some('Z'), None),
            ("KeyM", ",", None, None, None),
            ("Digit2", "é", None, None, Some(2)),
            ("ArrowLeft", "ArrowLeft", Some(Direction::Left), None, None),
        ] {
            let key = Key { code: code.into(), name: name.into(), shift: false, repeat: false };
            assert_eq!((key.direction(), key.letter(), key.digit()), (direction, letter, digit), "{code}");
        }
    }
}
