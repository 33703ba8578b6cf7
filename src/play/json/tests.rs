use serde_json::Value;

use super::*;
use crate::play::Rng;

/// The same tree as `serde_json` would make, by way of every accessor.
fn tree(json: Json) -> Value {
    if let Some(Object(members)) = json.object(99) {
        members.into_iter().map(|(key, value)| (key, tree(value))).collect()
    } else if let Some(items) = json.list(99) {
        items.into_iter().map(tree).collect()
    } else {
        let known = json.text().map(Value::from).or(json.flag().map(Value::from));
        known.unwrap_or_else(|| serde_json::from_str(json.0).unwrap())
    }
}

#[test]
fn it_accepts_and_reads_just_what_serde_json_does() {
    let sample = r#" {"a": [1, -0.5e+3, true, false, null, []], "é\u00e9\n": {"": "\ud83d\ude00 \"\\\/\b\f\r\t"}, "z": {}} "#;
    let pieces: Vec<char> = "{}[],:\"\\ \n\u{1}0189.eE+-udDcCé".chars().collect();
    let (mut rng, mut accepted) = (Rng::new(1), 0);
    for _ in 0..30_000 {
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..=rng.index(2) {
            let (place, piece) = (rng.index(text.len()), *rng.pick(&pieces).unwrap());
            match rng.index(3) {
                0 => text.insert(place, piece),
                1 => text[place] = piece,
                _ => drop(text.remove(place)),
            }
        }
        let text = String::from_iter(text);
        let theirs = serde_json::from_str::<Value>(&text);
        // A valid number can be too large for them.
        if !theirs.as_ref().is_err_and(|error| error.to_string().contains("out of range")) {
            accepted += u32::from(theirs.is_ok());
            assert_eq!(Json::parse(&text).map(tree).ok(), theirs.ok(), "{text}");
        }
    }
    assert!(accepted > 3000);
}

#[test]
fn a_fault_says_where_it_is() {
    let whole = r#"{"a": [1.5e3, true, "\ud83d\ude00"]}"#;
    for end in 0..whole.len() {
        assert_eq!(Json::parse(&whole[..end]).unwrap_err(), Fault::CutShort, "{}", &whole[..end]);
    }
    for (text, line) in [("{,}", 1), ("{\n\"a\": 1,\n}", 3), ("[1]\n\n\n2", 4), (&"[".repeat(100_000), 1)] {
        assert_eq!(Json::parse(text).unwrap_err(), Fault::Line(line));
    }
}

#[test]
fn members_are_found_by_name_and_type() {
    let json =
        Json::parse(r#"{"n": 7, "minus": -7, "half": 7.5, "t": "7", "twice": 1, "twice": 1}"#).unwrap();
    let object = json.object(6).unwrap();
    let numbers = ["n", "minus", "half", "t", "twice", "absent"].map(|name| object.number(name));
    assert_eq!(numbers, [Some(7), None, None, None, None, None]);
    assert_eq!((object.text("t"), object.text("n")), (Some("7".to_owned()), None));
    assert!(json.object(5).is_none() && json.list(6).is_none());
    assert!(Json::parse("[1,2]").unwrap().list(1).is_none());
}

#[test]
fn what_is_written_is_ascii_and_reads_back() {
    let text = "a\"b\\c\n\0\u{7f}é😀";
    let written = ObjectText::default().text(text, text).put("list", &list(&[quoted(text)])).finish();
    assert!(written.is_ascii());
    let expected = serde_json::json!({ text: text, "list": [text] });
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), expected);
    assert_eq!(tree(Json::parse(&written).unwrap()), expected);
}
