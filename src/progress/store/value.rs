//! What a key can hold, and its text.

use serde::{Deserialize, Serialize};

use crate::play::Options;
use crate::progress::Save;
use crate::progress::format::{self, Unreadable};
use crate::progress::key::Kind;
use crate::progress::records::Records;
use crate::progress::records::months::Months;

const CHOICES_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Choices(Options),
    Records(Records),
    Months(Months),
    Save(Save),
}

impl Value {
    pub fn decode(kind: Kind, text: &str) -> Result<Value, Unreadable> {
        match kind {
            Kind::Choices | Kind::Local | Kind::Lessons | Kind::Marks | Kind::Friends => {
                decode_choices(text).map(Value::Choices)
            }
            Kind::Records => Records::decode(text).map(Value::Records),
            Kind::Months => Months::decode(text).map(Value::Months),
            Kind::Game | Kind::LastReplay | Kind::BestReplay => Save::decode(text).map(Value::Save),
        }
    }

    pub fn encode(&self) -> String {
        match self {
            Value::Choices(values) => encode_choices(values),
            Value::Records(records) => records.encode(),
            Value::Months(months) => months.encode(),
            Value::Save(save) => format::encode(save),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Choices {
    version: u32,
    #[serde(with = "format::options")]
    values: Options,
}

fn encode_choices(values: &Options) -> String {
    format::encode(&Choices { version: CHOICES_VERSION, values: values.clone() })
}

pub fn decode_choices(text: &str) -> Result<Options, Unreadable> {
    format::decode(text, CHOICES_VERSION).map(|Choices { values, .. }| values)
}
