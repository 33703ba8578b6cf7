//! A value in a link's fragment, read as chat apps leave it.

use percent_encoding::percent_decode_str;

use super::packing::LONGEST_PACKED;

/// No more of a fragment is looked at. It leaves room for the longest run, wrapped and escaped.
pub(super) const LONGEST_FRAGMENT: usize = 2 * LONGEST_PACKED;

/// The first value of that name, unescaped.
pub(super) fn parameter(fragment: &str, name: &str) -> Option<String> {
    let unescaped = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let start = String::from_utf8_lossy(&fragment.as_bytes()[..fragment.len().min(LONGEST_FRAGMENT)]);
    // Some apps escape a fragment as a whole.
    let mut fragment = if start.contains('=') { start.into_owned() } else { unescaped(&start) };
    fragment.retain(|sign| sign != '\n' && sign != '\r');
    fragment.split('&').find_map(|part| {
        let (key, value) = part.split_once('=')?;
        let mut key = unescaped(key);
        key.retain(|sign| sign.is_ascii_alphabetic());
        // Pasting a link out of HTML leaves `&amp;` between its parameters.
        key.trim_start_matches("amp").eq_ignore_ascii_case(name).then(|| unescaped(value))
    })
}

/// Apps break lines, quote them, and put a backslash before `_`.
pub(super) fn unwrapped(mut packed: String) -> String {
    packed.retain(|sign| sign.is_ascii_alphanumeric() || "-_.".contains(sign));
    packed
}
