//! The stored form of the settings, and of one game's preferences.

use serde::{Deserialize, Serialize};

use super::Options;
use super::stored::Stored;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub values: Options,
}

impl Stored for Choices {
    const VERSION: u32 = 1;
}
