//! What the stored formats share: each is a JSON object with the `version` of its format.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn encode(value: &impl Serialize) -> String {
    // Only a map whose keys are not strings can fail.
    serde_json::to_string(value).unwrap_or_default()
}

/// Reads any version from 1 to `newest`.
pub fn decode<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Envelope {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Envelope { version }) if version > newest => Err(Unreadable::Newer),
        Ok(Envelope { version: 1.. }) => serde_json::from_str(text).map_err(|_| Unreadable::Damaged),
        _ => Err(Unreadable::Damaged),
    }
}

/// Tells texts apart. It is stored, so it must never change. It takes eight bytes a step, which
/// keeps saving an hour-long run far below a frame.
pub fn fingerprint(text: &str) -> u32 {
    let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    let (words, rest) = text.as_bytes().as_chunks::<8>();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    let hash = words.chain(rest.iter().map(|&byte| byte.into())).fold(text.len() as u64, mix);
    (mix(hash, 0) ^ hash >> 32) as u32
}

/// An object's members in their written order, any repeated ones included.
pub struct Members<V>(pub Vec<(String, V)>);

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Members<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct InOrder<V>(PhantomData<V>);

        impl<'de, V: Deserialize<'de>> Visitor<'de> for InOrder<V> {
            type Value = Members<V>;

            fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str("an object")
            }

            fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Members)
            }
        }
        deserializer.deserialize_map(InOrder(PhantomData))
    }
}

/// `Options` as an object of strings.
pub mod options {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Members;
    use crate::play::Options;

    /// Far more than any game has.
    const MOST: usize = 200;

    pub fn serialize<S: Serializer>(options: &Options, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(options.iter())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Options, D::Error> {
        let Members(members) = Members::<String>::deserialize(deserializer)?;
        if members.len() > MOST {
            return Err(D::Error::custom("too many options"));
        }
        let mut options = Options::default();
        members.iter().for_each(|(key, value)| options.set(key, value));
        Ok(options)
    }
}

/// A type that is stored as its name.
macro_rules! stored_by_name {
    ($module:ident, $type:ty, $write:expr, $read:expr) => {
        pub mod $module {
            use serde::de::Error;
            use serde::{Deserialize, Deserializer, Serializer};

            pub fn serialize<S: Serializer>(value: &$type, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(value))
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                $read(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("unknown name"))
            }
        }
    };
}

stored_by_name!(origin, crate::play::Origin, crate::play::Origin::write, crate::play::Origin::read);
stored_by_name!(
    status,
    crate::play::Status,
    |it: &crate::play::Status| it.name(),
    crate::play::Status::named
);

#[cfg(test)]
mod tests {
    #[test]
    fn golden_fingerprints() {
        assert_eq!(
            ["", "seed=1", "daily=2026-03-09"].map(super::fingerprint),
            [0, 2_068_165_467, 379_680_116]
        );
    }
}
