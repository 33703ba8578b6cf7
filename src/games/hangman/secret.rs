//! A word or phrase that a player sets for a friend: as it is typed, and as a link carries it.

use crate::play::{Refusal, Rng};

pub(super) const LONGEST_PHRASE: usize = 60;
pub(super) const LONGEST_CLUE: usize = 40;
/// Like digits, these show from the start.
pub(super) const GIVEN_SIGNS: &str = " -'\",.:;!?&()/";
/// What the deal of a friend's word has in place of a category.
pub(super) const FRIEND: &str = "friend";
/// Longer text is refused unread, however much of it is padding.
const LONGEST_TYPED_BYTES: usize = 2000;
const CHECK_DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    /// Capitals, digits, single spaces and `GIVEN_SIGNS`.
    pub phrase: String,
    /// May be empty.
    pub clue: String,
}

impl Secret {
    /// `phrase` comes in Unicode's form NFKD, where an accent stands apart from its letter.
    pub fn typed(phrase: &str, clue: &str) -> Result<Secret, Refusal> {
        Ok(Secret { phrase: read_phrase(phrase)?, clue: read_clue(clue)? })
    }

    pub fn deal(&self) -> String {
        format!("{FRIEND}:{}|{}", self.phrase, self.clue)
    }

    /// Hides the text from a glance, and is no encryption. The check also seeds the mask, so that no two
    /// words are masked alike.
    pub fn code(&self) -> String {
        let text = format!("{}|{}", self.phrase, self.clue);
        let check = check_of(&text);
        let digits: String = masked(text.bytes(), check).map(|byte| format!("{byte:02x}")).collect();
        format!("{check:08x}{digits}")
    }

    pub fn from_code(code: &str) -> Option<Secret> {
        // Messaging apps often take the full stop after a link for a part of it.
        let code = code.trim_matches(|sign: char| !sign.is_ascii_alphanumeric());
        let (check, digits) = code.split_at_checked(CHECK_DIGITS)?;
        let check = u32::from_str_radix(check, 16).ok()?;
        let byte_at = |at: usize| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
        let bytes: Vec<u8> = (0..digits.len()).step_by(2).map(byte_at).collect::<Option<_>>()?;
        let text = String::from_utf8(masked(bytes.into_iter(), check).collect()).ok()?;
        let (phrase, clue) = text.split_once('|').filter(|_| check_of(&text) == check)?;
        Secret::typed(phrase, clue).ok()
    }
}

/// FNV-1a.
fn check_of(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn masked(bytes: impl Iterator<Item = u8>, seed: u32) -> impl Iterator<Item = u8> {
    let mut rng = Rng::new(seed);
    bytes.map(move |byte| byte ^ rng.below(256) as u8)
}

fn read_phrase(typed: &str) -> Result<String, Refusal> {
    let too_long = || format!("The word or phrase can have {LONGEST_PHRASE} characters at most.").into();
    if typed.len() > LONGEST_TYPED_BYTES {
        return Err(too_long());
    }
    let mut plain = String::new();
    // `´` is often typed for an apostrophe, and comes apart into a space and an accent.
    for sign in typed.replace(" \u{301}", "'").chars() {
        match plain_spelling(sign) {
            Some(spelling) => plain += spelling,
            None if sign.is_whitespace() => plain.push(' '),
            None if sign.is_ascii_alphanumeric() || GIVEN_SIGNS.contains(sign) => {
                plain.push(sign.to_ascii_uppercase());
            }
            None => {
                let allowed = "the letters A to Z, with or without accents, digits and plain punctuation";
                return Err(format!("“{sign}” cannot be played. Use {allowed}.").into());
            }
        }
    }
    let phrase = single_spaced(&plain);
    match phrase.bytes().filter(u8::is_ascii_uppercase).count() {
        _ if phrase.is_empty() => Err("Type a word or phrase first.".into()),
        _ if phrase.len() > LONGEST_PHRASE => Err(too_long()),
        0 | 1 => Err("It needs at least two letters to guess.".into()),
        _ => Ok(phrase),
    }
}

/// What stands for a sign that has no key, and that Unicode does not take apart.
fn plain_spelling(sign: char) -> Option<&'static str> {
    Some(match sign {
        // Accents, and what is invisible in pasted text.
        '\u{300}'..='\u{36F}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => "",
        '\u{2060}'..='\u{2069}' | '\u{FEFF}' | '¡' | '¿' => "",
        '‘' | '’' | '‚' | '‛' | 'ʻ' | 'ʼ' | '′' | '`' => "'",
        '“' | '”' | '„' | '«' | '»' => "\"",
        '‐'..='―' | '−' => "-",
        'ß' | 'ẞ' => "SS",
        'Æ' | 'æ' => "AE",
        'Œ' | 'œ' => "OE",
        'Þ' | 'þ' => "TH",
        'Ð' | 'ð' | 'Đ' | 'đ' => "D",
        'Ħ' | 'ħ' => "H",
        'ı' => "I",
        'Ł' | 'ł' => "L",
        'Ø' | 'ø' => "O",
        _ => return None,
    })
}

fn read_clue(typed: &str) -> Result<String, Refusal> {
    (typed.len() <= LONGEST_TYPED_BYTES)
        .then(|| single_spaced(&typed.replace(char::is_control, " ")))
        .filter(|clue| clue.chars().count() <= LONGEST_CLUE)
        .ok_or_else(|| format!("The clue can have {LONGEST_CLUE} characters at most.").into())
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hangman::rules::Hangman;
    use crate::play::testing::damaged;
    use crate::play::{Game, Status, TurnGame};

    #[test]
    fn a_phrase_is_read_as_people_type_it_and_letters_alone_win_it() {
        for (typed, phrase) in [
            ("  ice \t cream\r\n", "ICE CREAM"),
            ("Cre\u{300}me bru\u{302}le\u{301}e", "CREME BRULEE"),
            ("rock ’n‘ roll", "ROCK 'N' ROLL"),
            ("it \u{301}s Tom`s", "IT'S TOM'S"),
            ("Straße, Œuvre & Smørrebrød", "STRASSE, OEUVRE & SMORREBROD"),
            ("\u{FEFF}jack–in—the‐\u{200B}box", "JACK-IN-THE-BOX"),
            ("¿Que\u{301}?\u{A0}“Apollo 13”", "QUE? \"APOLLO 13\""),
            ("’tis 2:30", "'TIS 2:30"),
            (&"a".repeat(LONGEST_PHRASE), &"A".repeat(LONGEST_PHRASE)),
        ] {
            let secret = Secret::typed(typed, " a |\nclue ").unwrap();
            let mut game = Hangman::start(&secret.deal()).unwrap();
            assert_eq!((game.word(), game.friends_clue()), (phrase, Some("a | clue")));
            while let Some(letter) = game.hint() {
                game.play(&letter).unwrap();
            }
            assert_eq!(game.status(), Status::Won, "{phrase}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (phrase, clue, cause) in [
            (" \t", "", "Type a word"),
            ("1984", "", "two letters"),
            ("a!", "", "two letters"),
            ("кот", "", "“к” cannot be played"),
            ("hot 🌭", "", "“🌭” cannot be played"),
            ("a_b", "", "“_” cannot be played"),
            ("a|b", "", "“|” cannot be played"),
            (&"ß".repeat(31), "", "phrase can have 60 characters"),
            (&" ".repeat(1 << 20), "", "phrase can have 60 characters"),
            ("cat", &"é".repeat(41), "clue can have 40 characters"),
        ] {
            let refusal = Secret::typed(phrase, clue).unwrap_err().0;
            assert!(refusal.contains(cause), "{refusal}");
        }
    }

    #[test]
    fn a_released_code_reads_back_as_people_pass_it_on() {
        let (secret, code) = (
            Secret::typed("it's 2 cold", "Brr ☃").unwrap(),
            "7a1b293b817c4a31b3804f420608305fd0cd60333466d4",
        );
        assert_eq!(secret.code(), code);
        for passed_on in [code.to_owned(), code.to_uppercase(), format!(" {code}).")] {
            assert_eq!(Secret::from_code(&passed_on), Some(secret.clone()));
        }
    }

    #[test]
    fn a_damaged_code_never_deals_another_word() {
        let (secret, mut rng) = (Secret::typed("ice cream", "Dessert").unwrap(), Rng::new(1));
        let code = secret.code();
        for end in 0..code.len() {
            assert_eq!(Secret::from_code(&code[..end]), None);
        }
        for _ in 0..2000 {
            assert!(Secret::from_code(&damaged(&code, &mut rng)).is_none_or(|read| read == secret));
        }
    }
}
