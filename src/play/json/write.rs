//! Writing JSON, with no spaces and in ASCII alone, which no change of code page can harm.

use std::fmt::{Display, Write};

#[derive(Default)]
pub struct ObjectText(Vec<String>);

impl ObjectText {
    /// `json` is a number, a flag, or text that is JSON already.
    pub fn put(&mut self, name: &str, json: &dyn Display) -> &mut Self {
        self.0.push(format!("{}:{json}", quoted(name)));
        self
    }

    pub fn text(&mut self, name: &str, text: &str) -> &mut Self {
        self.put(name, &quoted(text))
    }

    pub fn finish(&self) -> String {
        format!("{{{}}}", self.0.join(","))
    }
}

pub fn list(items: &[String]) -> String {
    format!("[{}]", items.join(","))
}

pub fn quoted(text: &str) -> String {
    let mut json = String::with_capacity(text.len() + 2);
    json.push('"');
    for unit in text.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ (b'"' | b'\\')) => json.extend(['\\', char::from(byte)]),
            Ok(byte @ b' '..=b'~') => json.push(char::from(byte)),
            _ => drop(write!(json, "\\u{unit:04x}")),
        }
    }
    json + "\""
}
