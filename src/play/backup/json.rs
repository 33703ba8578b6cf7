//! Getting from a file's bytes to the members of its JSON object.

use crate::play::text;

pub fn text_of(bytes: &[u8]) -> String {
    // Mail and word processors turn spaces into no-break ones. A backup itself is plain ASCII.
    text::decode(bytes).replace('\u{a0}', " ").trim_end_matches('\0').trim().to_owned()
}

/// JSON with every other character escaped, which no change of code page can harm.
pub fn ascii(json: &str) -> String {
    let mut plain = String::new();
    for unit in json.encode_utf16() {
        match unit {
            ..0x7f => plain.push(char::from(unit as u8)),
            _ => plain.push_str(&format!("\\u{unit:04x}")),
        }
    }
    plain
}

/// The keys of an object that is known to be valid JSON, each with the text of its value.
///
/// `serde_json::Value` would do, at several times the download of the whole backup code.
pub fn members(object: &str) -> Option<Vec<(String, &str)>> {
    let inside = object.strip_prefix('{')?;
    let mut members = Vec::new();
    let (mut start, mut colon, mut depth, mut in_string, mut escaped) = (0, None, 0_usize, false, false);
    for (place, byte) in inside.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b':' if depth == 0 => colon = Some(place),
            b',' | b'}' if depth == 0 => {
                if let Some(colon) = colon.take() {
                    members.push((string(&inside[start..colon])?, inside[colon + 1..place].trim()));
                }
                start = place + 1;
            }
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    Some(members)
}

pub fn string(json: &str) -> Option<String> {
    serde_json::from_str(json).ok()
}
