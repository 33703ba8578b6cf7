//! Who sent a result.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::parameter::parameter;
use crate::play::{Entry, Setup, text};
use crate::progress::Progress;
use crate::progress::format::fingerprint;

/// In characters.
pub const LONGEST_NAME: usize = 20;
pub(super) const NAME: &str = "from";
pub(super) const MARK: &str = "by";
pub(super) const MARK_DIGITS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sender {
    /// Empty for none.
    pub name: String,
    /// Tells a player's own link from a friend's, and one nameless friend from another. It differs from deal to
    /// deal, so it follows nobody about. 0 for none.
    pub mark: u32,
}

impl Sender {
    /// As `from=Ana&by=48213`.
    pub fn write(&self) -> String {
        let name = format!("{NAME}={}", utf8_percent_encode(&self.name, NON_ALPHANUMERIC));
        let mark = format!("{MARK}={}", self.mark);
        text::joined(
            &[if self.name.is_empty() { "" } else { &name }, if self.mark == 0 { "" } else { &mark }],
            "&",
        )
    }

    pub fn read(fragment: &str) -> Sender {
        let name = clean_name(&parameter(fragment, NAME).unwrap_or_default());
        Sender { name, mark: mark_digits(fragment).and_then(|digits| digits.parse().ok()).unwrap_or(0) }
    }

    /// Friends go by their names, in whichever case, and by their marks only for want of one.
    pub fn is_same_as(&self, other: &Sender) -> bool {
        self.name.eq_ignore_ascii_case(&other.name) && (!self.name.is_empty() || self.mark == other.mark)
    }
}

/// A sender's name as a label, where they may have given none.
pub fn name_or_friend(name: &str) -> &str {
    if name.is_empty() { "Friend" } else { name }
}

pub(super) fn mark_digits(fragment: &str) -> Option<String> {
    Some(parameter(fragment, MARK)?.chars().filter(char::is_ascii_digit).take(MARK_DIGITS).collect())
}

/// One line of visible text, which cannot turn the words around it. Empty if nothing is left.
pub fn clean_name(text: &str) -> String {
    let is_joiner = |sign| matches!(sign, '\u{200C}' | '\u{200D}');
    let is_padding = |sign| sign == ' ' || is_joiner(sign);
    let mut name = String::new();
    let signs = text.chars().map(|sign| if sign.is_whitespace() { ' ' } else { sign });
    for sign in signs.filter(|&sign| !is_unseen(sign)) {
        if !is_padding(sign) || !(name.is_empty() || name.ends_with(is_padding)) {
            name.push(sign);
        }
        if name.chars().count() == LONGEST_NAME {
            break;
        }
    }
    name.trim_end_matches(is_padding).to_owned()
}

/// Controls, marks of direction, blanks that are not white space, and what is left of a broken escape.
fn is_unseen(sign: char) -> bool {
    sign.is_control()
        || matches!(sign, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}')
        || matches!(
            sign,
            '\u{AD}' | '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{180E}' | '\u{200B}' | '\u{2800}'
        )
        || matches!(sign, '\u{3164}' | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF9}'..='\u{FFFD}')
}

impl Progress {
    pub fn sender(&mut self, entry: &Entry, setup: &Setup, name: &str) -> Sender {
        Sender { name: clean_name(name), mark: mark_of(self.device(), entry, setup) }
    }

    /// Whether it was sent from this browser, or from one whose records have been merged in here.
    pub fn is_own(&mut self, entry: &'static Entry, setup: &Setup, sender: &Sender) -> bool {
        let records = self.records(entry);
        let mut devices = records.devices().chain(self.known_device());
        devices.any(|device| mark_of(device, entry, setup) == sender.mark)
    }
}

/// A day's dailies share it, since they can be sent together.
fn mark_of(device: u32, entry: &Entry, setup: &Setup) -> u32 {
    let deal = setup.day().map_or_else(|| setup.query(entry), |day| day.to_string());
    10_000 + fingerprint(&format!("{device} {deal}")) % 90_000
}
