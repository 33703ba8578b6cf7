//! A challenge as a text file, for a run that is too long for a link. It holds the link all the same.

use super::Sent;
use crate::play::{Entry, Refusal, text};

/// In bytes. The longest run fits, however an editor saves it.
pub const FILE_LIMIT: usize = 512 * 1024;
pub const FILE_TOO_LARGE: &str = "This file is too large: a Freeplay challenge is never over 512 kB.";
const HEADING: &str = "A Freeplay challenge. Open this file in Freeplay, or paste its link into a browser.";

impl Sent {
    /// `None` if there is no run, or it is past the limits.
    pub fn file(&self, address: &str) -> Option<String> {
        Some(format!("{HEADING}\n\n{address}#{}\n", self.sender.write_with(&self.packed()?)))
    }
}

/// The address, relative to the site's root, of the challenge in a file or in a pasted message. What is
/// amiss with its run comes out when that address is opened, as it would for a link.
pub fn read_file(text: &str, games: &'static [Entry]) -> Result<String, Refusal> {
    if text.len() > FILE_LIMIT {
        return Err(FILE_TOO_LARGE.into());
    }
    let text = text::normalise(text);
    // Mail breaks and quotes long lines. A fragment's reader knows where it ends, but a query's does not.
    let is_wrapping = |sign: char| sign.is_whitespace() || sign == '>';
    let unwrapped: String = text.chars().filter(|&sign| !is_wrapping(sign)).collect();
    let with_fragment = first_challenge(&unwrapped, games).filter(|address| has_sender_or_run(address));
    let found =
        with_fragment.or_else(|| text.split(is_wrapping).find_map(|word| first_challenge(word, games)));
    found.map(str::to_owned).ok_or_else(|| {
        Refusal::from(match unwrapped.as_str() {
            "" => "This file is empty.",
            other if other.contains("\"freeplay-backup\"") => "This is a backup. Import it in Settings.",
            _ if text.contains(&HEADING[..21]) => {
                "This challenge is cut short or damaged: it names no deal and result."
            }
            _ => "This is not a Freeplay challenge. Choose a file that a friend’s game sent.",
        })
    })
}

/// From the game's id to the end of `text`.
fn first_challenge<'a>(text: &'a str, games: &[Entry]) -> Option<&'a str> {
    text.match_indices("/?").find_map(|(end, _)| {
        let mut signs = text[..end].rmatch_indices(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
        let start = signs.next().map_or(0, |(place, sign)| place + sign.len());
        let is_game = games.iter().any(|entry| entry.id == &text[start..end]);
        (is_game && text[end..].split(['#', '/']).nth(1)?.contains("beat=")).then(|| &text[start..])
    })
}

fn has_sender_or_run(address: &str) -> bool {
    address.split_once('#').is_some_and(|(_, fragment)| fragment.contains('='))
}
