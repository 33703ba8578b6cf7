//! As much JSON as saves and backups need. `serde_json` would add 13 kB to the download of every game.

mod scan;
#[cfg(test)]
mod tests;
mod write;

use std::str::FromStr;

pub use scan::Fault;
use scan::Scanner;
pub use write::{ObjectText, list, quoted};

/// One valid value, as its own text.
#[derive(Clone, Copy, Debug)]
pub struct Json<'a>(&'a str);

/// An object's members, in their written order.
pub struct Object<'a>(pub Vec<(String, Json<'a>)>);

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Fault> {
        let mut scanner = Scanner::new(text);
        scanner.value().filter(|_| scanner.is_at_end()).map(Json).ok_or_else(|| scanner.fault())
    }

    pub fn source(self) -> &'a str {
        self.0
    }

    pub fn flag(self) -> Option<bool> {
        self.0.parse().ok()
    }

    /// A whole number, written with no point or exponent.
    pub fn number<N: FromStr>(self) -> Option<N> {
        self.0.parse().ok()
    }

    pub fn text(self) -> Option<String> {
        let mut text = String::new();
        Scanner::new(self.0).string(&mut |piece| text.push_str(piece))?;
        Some(text)
    }

    /// `None` also if there are more than `most` items, so that a made-up file cannot hang the page.
    pub fn list(self, most: usize) -> Option<Vec<Json<'a>>> {
        let mut items = Vec::new();
        Scanner::new(self.0)
            .children(b'[', &mut |_, item| (items.len() < most).then(|| items.push(Json(item))))?;
        Some(items)
    }

    /// `None` also if there are more than `most` members.
    pub fn object(self, most: usize) -> Option<Object<'a>> {
        let mut members = Vec::new();
        Scanner::new(self.0).children(b'{', &mut |key, value| {
            members.push((Json(key).text()?, Json(value)));
            (members.len() <= most).then_some(())
        })?;
        Some(Object(members))
    }
}

impl<'a> Object<'a> {
    /// `None` also if the name is there twice, as nothing says which is meant.
    pub fn get(&self, name: &str) -> Option<Json<'a>> {
        let mut named = self.0.iter().filter(|(key, _)| key == name);
        named.next().filter(|_| named.next().is_none()).map(|&(_, value)| value)
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.number()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.get(name)?.text()
    }
}
