//! What a game awards along the way, such as a level's stars. A mark only rises, so the greater of two wins a merge.

use super::Progress;
use super::key::Key;
use super::store::Value;
use crate::play::{Entry, Options};

impl Progress {
    pub fn marks(&mut self, entry: &'static Entry) -> Options {
        self.store.choices(&Key::marks(entry))
    }

    /// Raises each named mark that is lower, and keeps the rest as stored.
    pub fn raise_marks(&mut self, entry: &'static Entry, reached: &[(String, u32)]) {
        let before = self.marks(entry);
        let mut marks = before.clone();
        for (name, value) in reached {
            if marks.number(name) < Some(*value) {
                marks.set(name, &value.to_string());
            }
        }
        if marks != before {
            self.store.write(&Key::marks(entry), Value::Choices(marks));
        }
    }
}
