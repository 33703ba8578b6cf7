//! The stored form of the settings, and of one game's preferences.

use super::Options;
use super::json::{Object, ObjectText};
use super::stored::Stored;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub values: Options,
}

impl Stored for Choices {
    const VERSION: u32 = 1;

    fn write(&self, fields: &mut ObjectText) {
        fields.put("values", &self.values.to_json());
    }

    fn read(fields: &Object<'_>) -> Option<Self> {
        Some(Choices { values: Options::from_json(fields.get("values")?)? })
    }
}
