//! The envelope of every stored value: a JSON object whose first field is its format's version.

use super::json::{Json, Object, ObjectText};

/// Far more than any format has.
pub const MOST_FIELDS: usize = 200;

pub trait Stored: Sized {
    const VERSION: u32;

    /// Adds every field but `version`.
    fn write(&self, fields: &mut ObjectText);

    fn read(fields: &Object<'_>) -> Option<Self>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn encode<T: Stored>(value: &T) -> String {
    let mut fields = ObjectText::default();
    value.write(fields.put("version", &T::VERSION));
    fields.finish()
}

pub fn decode<T: Stored>(text: &str) -> Result<T, Unreadable> {
    T::read(&open(text, T::VERSION)?).ok_or(Unreadable::Damaged)
}

fn open(text: &str, known: u32) -> Result<Object<'_>, Unreadable> {
    let fields =
        Json::parse(text).ok().and_then(|json| json.object(MOST_FIELDS)).ok_or(Unreadable::Damaged)?;
    match fields.number("version") {
        Some(version) if version > known => Err(Unreadable::Newer),
        Some(1..) => Ok(fields),
        _ => Err(Unreadable::Damaged),
    }
}
