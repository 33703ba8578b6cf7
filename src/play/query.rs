//! The text of an address's query, whatever it is the address of.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Longer queries are refused unread.
pub const LONGEST_QUERY: usize = 8192;
pub const NO_SEED: &str = "a game’s number is from 0 to 4294967295";
/// Parameters that mail and social sites add to any link.
const TRACKERS: [&str; 8] = ["utm_", "fbclid", "gclid", "igshid", "mc_", "msclkid", "ref", "si"];

/// Keys in lower case, with their values.
pub fn parameters(query: &str) -> impl Iterator<Item = (String, String)> {
    query.trim_start_matches('?').split('&').filter(|part| !part.is_empty()).map(|part| {
        let (key, value) = part.split_once('=').unwrap_or((part, ""));
        // Pasting a link out of HTML leaves `&amp;` between its parameters.
        (unescape(key).trim().trim_start_matches("amp;").to_ascii_lowercase(), unescape(value))
    })
}

pub fn is_tracker(key: &str) -> bool {
    TRACKERS.iter().any(|name| key == *name || (name.ends_with('_') && key.starts_with(name)))
}

/// The notice for a parameter that made no sense.
pub fn left_out(key: &str, value: &str, why: &str) -> String {
    let shown: String = format!("{key}={value}").trim_end_matches('=').chars().take(40).collect();
    format!("The link’s “{shown}” was left out: {why}.")
}

pub fn escape(text: &str) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b',');
    utf8_percent_encode(text, ESCAPED).to_string()
}

fn unescape(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}
