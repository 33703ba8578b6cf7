//! Text as a user's editor saved it, and the small change of wording.

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and falls back on Latin-1.
/// Every line of the result ends in a plain `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, 0, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => {
                let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
                bytes.iter().copied().map(char::from).collect()
            }
        },
    };
    normalise(&text)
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

/// The parts that are not empty, with `between` between them.
pub fn joined(parts: &[&str], between: &str) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// As `1 move` or `3 moves`.
pub fn counted(count: impl TryInto<u64>, one: &str, many: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!("{count} {}", if count == 1 { one } else { many })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, _) = bytes.as_chunks::<2>();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let clean = "Café 12\n34\n";
        for end in ["\n", "\r\n", "\r"] {
            for mark in ["", "\u{FEFF}"] {
                let text = format!("{mark}{}", clean.replace('\n', end));
                let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.as_bytes(), &little, &big] {
                    assert_eq!(decode(bytes), clean, "{bytes:?}");
                }
            }
        }
        assert_eq!(decode(b"Caf\xE9 12\r\n34\r\n\x1A"), clean);
    }

    #[test]
    fn broken_utf16_is_marked_rather_than_dropped() {
        assert_eq!(decode(b"\xFF\xFEa\0\0\xD8b\0"), "a\u{FFFD}b");
    }
}
