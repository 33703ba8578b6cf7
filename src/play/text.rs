//! Text as a user's editor saved it, and the small change of wording.

/// Decodes as the byte-order mark says, and otherwise as UTF-8, and then normalises. The app leaves
/// that to the browser's `FileReader`, which decodes alike.
pub fn decode(bytes: &[u8]) -> String {
    normalise(&encoding_rs::UTF_8.decode(bytes).0)
}

/// Unifies line ends, and drops byte-order marks (joined files have several) and DOS's end mark.
pub fn normalise(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    let mut previous = '\n';
    for character in text.chars() {
        match character {
            // What UTF-16 without its mark leaves between characters, even within `\r\n`.
            '\0' => continue,
            '\u{FEFF}' | '\u{1A}' => {}
            '\n' if previous == '\r' => {}
            '\r' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            other => clean.push(other),
        }
        previous = character;
    }
    clean
}

/// The ways to read the end of a link that may also end a sentence: as it is, and then with one more
/// sign of punctuation dropped each time.
pub fn readings(text: &str) -> impl Iterator<Item = &str> {
    const MOST_SIGNS: usize = 6;
    let is_punctuation = |sign: char| !sign.is_alphanumeric();
    std::iter::successors(Some(text), move |text| text.strip_suffix(is_punctuation)).take(1 + MOST_SIGNS)
}

/// The parts that are not empty, with `between` between them.
pub fn joined(parts: &[&str], between: &str) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// As `1 move` or `3 moves`.
pub fn counted(count: impl TryInto<u64>, one: &str, many: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!("{count} {}", if count == 1 { one } else { many })
}

/// As `4 guesses (assisted)`, where the result had help.
pub(crate) fn noting_help(result: String, is_assisted: bool) -> String {
    if is_assisted { result + " (assisted)" } else { result }
}

/// What a US keyboard has printed on the key in the place `code`.
pub(crate) fn usual_cap(code: &str) -> &str {
    match code {
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "ShiftLeft" | "ShiftRight" => "Shift",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        for end in ["\n", "\r\n", "\r"] {
            for (mark, clean) in [("", "Cafe 12\n34\n"), ("\u{FEFF}", "Café 12\n34\n")] {
                let text = format!("{mark}{}", clean.replace('\n', end));
                let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.as_bytes(), &little, &big] {
                    assert_eq!(decode(bytes), clean, "{bytes:?}");
                }
            }
        }
        assert_eq!(decode(b"Caf\xC3\xA9 12\r\n34\r\n\x1A"), "Café 12\n34\n");
    }

    #[test]
    fn broken_utf16_is_marked_rather_than_dropped() {
        assert_eq!(decode(b"\xFF\xFEa\0\0\xD8b\0"), "a\u{FFFD}b");
    }
}
