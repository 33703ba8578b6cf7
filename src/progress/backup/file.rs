//! Writing a backup, and reading one with a reason for every refusal.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Backup;
use crate::play::{Day, Entry, Refusal, text};
use crate::progress::Unreadable;
use crate::progress::format::{self, Members};
use crate::progress::key::{Key, Kind};
use crate::progress::merge::Incoming;
use crate::progress::store::Value;

const FORMAT: &str = "freeplay-backup";
const VERSION: u32 = 2;
/// Far more than fits in a browser's storage.
const MOST_ITEMS: usize = 20_000;

/// Full storage holds 5 MB, which an editor doubles by saving it as UTF-16.
pub const SIZE_LIMIT: usize = 16 * 1024 * 1024;
pub const TOO_LARGE: &str = "This file is too large: a Freeplay backup is never over 16 MB.";
const FOREIGN: &str = "This file is not a Freeplay backup. Choose one that Export wrote.";
pub(super) const NEWER: &str =
    "This backup is from a newer version of Freeplay. Reload to update, then try again.";

impl Backup {
    /// Replays come last, and any that would take the file past its limit are left out.
    pub fn write(&self) -> String {
        let date = self.exported.unwrap_or(Day::FIRST);
        let mut text = format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"exported\": \"{date}\",\n  \"data\": {{"
        );
        let (end, mut comma) = ("\n  }\n}\n", "");
        let (replays, rest): (Vec<_>, Vec<_>) = self.items.iter().partition(|item| item.key.kind.is_replay());
        for Incoming { key, value, .. } in rest.into_iter().chain(replays) {
            let line = in_ascii(&format!("{comma}\n    {}: {}", format::encode(&key.name), value.encode()));
            if !key.kind.is_replay() || text.len() + line.len() + end.len() <= SIZE_LIMIT {
                text.push_str(&line);
                comma = ",";
            }
        }
        text + end
    }

    pub fn read(text: &str, games: &'static [Entry]) -> Result<Backup, Refusal> {
        if text.len() > SIZE_LIMIT {
            return Err(TOO_LARGE.into());
        }
        // Mail and word processors turn spaces into no-break ones. A backup itself is plain ASCII.
        let text = text::normalise(text).replace('\u{a0}', " ");
        let fields = parse(text.trim())?;
        if field::<String>(&fields, "format").as_deref() != Some(FORMAT) {
            return Err(FOREIGN.into());
        }
        match field(&fields, "version") {
            Some(1..=VERSION) => {}
            Some(0) | None => return Err(damaged("it has no version number")),
            Some(_) => return Err(NEWER.into()),
        }
        let Members::<&RawValue>(data) =
            field(&fields, "data").ok_or_else(|| damaged("its data cannot be read"))?;
        if data.len() > MOST_ITEMS {
            return Err(damaged("it holds more things than a browser can store"));
        }
        let items = data.iter().map(|(name, value)| read_item(name, value.get(), games));
        let mut items: Vec<Incoming> = items.collect::<Result<_, _>>()?;
        items.sort_unstable_by(|one, other| one.key.name.cmp(&other.key.name));
        if let Some(pair) = items.windows(2).find(|pair| pair[0].key.name == pair[1].key.name) {
            return Err(damaged(&format!("it holds the {} twice", pair[0].key.in_words())));
        }
        let exported = field::<String>(&fields, "exported").and_then(|date| Day::parse(&date));
        Ok(Backup { exported, left_out: Vec::new(), items })
    }
}

/// Escapes what is not ASCII, so that no editor's choice of encoding can change it.
fn in_ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ ..128) => ascii.push(byte.into()),
            _ => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
}

fn parse(text: &str) -> Result<Members<&RawValue>, Refusal> {
    serde_json::from_str(text).map_err(|error| match text {
        "" => "This file is empty.".into(),
        _ if error.is_eof() && text.starts_with('{') => damaged("it is cut short"),
        _ if error.is_syntax() && text.contains(FORMAT) => {
            damaged(&format!("line {} cannot be read", error.line()))
        }
        _ => FOREIGN.into(),
    })
}

/// `None` also if the name is there twice, as nothing says which is meant.
fn field<'a, T: Deserialize<'a>>(Members(fields): &Members<&'a RawValue>, name: &str) -> Option<T> {
    let mut named = fields.iter().filter(|(key, _)| key == name);
    serde_json::from_str(named.next().filter(|_| named.next().is_none())?.1.get()).ok()
}

fn read_item(name: &str, text: &str, games: &'static [Entry]) -> Result<Incoming, Refusal> {
    let Some(key) = Key::parse(name, games).filter(|key| key.kind != Kind::Local) else {
        let start: String = name.chars().take(40).collect();
        return Err(format!("This backup is damaged or from a newer version: “{start}” is not known.").into());
    };
    let unreadable = || damaged(&format!("the {} cannot be read", key.in_words()));
    let mut value = match Value::decode(key.kind, text) {
        Ok(value) => value,
        Err(Unreadable::Newer) => return Err(NEWER.into()),
        Err(Unreadable::Damaged) => return Err(unreadable()),
    };
    match &mut value {
        Value::Records(records) => {
            if let Some(what) = records.excess() {
                return Err(damaged(&format!("the {} hold more {what} than play can make", key.in_words())));
            }
        }
        Value::Months(months) if months.has_too_many_modes() => return Err(unreadable()),
        Value::Months(_) => {}
        Value::Save(save) if !save.notes.parts.is_empty() => return Err(unreadable()),
        Value::Save(save) => save.notes.is_mirror = false,
        Value::Choices(_) => {}
    }
    Ok(Incoming { key, value, is_sound: false })
}

fn damaged(cause: &str) -> Refusal {
    format!("This backup is damaged: {cause}.").into()
}
