//! Writing a backup, and reading one with a reason for every refusal.

use super::Store;
use super::item::{Item, Kind, Value, classify};
use crate::play::json::{self, Fault, Json};
use crate::play::stored::{MOST_FIELDS, Unreadable};
use crate::play::{Day, Entry, Refusal, text};

const FORMAT: &str = "freeplay-backup";
const VERSION: u32 = 1;
/// Far more than the arcade ever stores.
const MOST_ITEMS: usize = 5000;

pub const SIZE_LIMIT: usize = 5 * 1024 * 1024;
pub const TOO_LARGE: &str = "This file is too large: a Freeplay backup is never over 5 MB.";
const FOREIGN: &str = "This file is not a Freeplay backup. Choose one that Export wrote.";
const NEWER: &str = "This backup is from a newer version of Freeplay. Reload to update, then try again.";

#[derive(Clone, Debug)]
pub struct Backup {
    pub exported: Option<Day>,
    pub(super) items: Vec<Item>,
}

impl Backup {
    /// Everything in `store` that can be read.
    pub fn of(store: &dyn Store, games: &'static [Entry], today: Day) -> Backup {
        let mut items: Vec<Item> = Vec::new();
        for key in store.keys() {
            if let Some((kind, game)) = classify(&key, games)
                && let Some(Ok(value)) = store.get(&key).map(|text| kind.decode(&text))
            {
                let order = (kind.is_replay(), &key);
                let place = items.partition_point(|item| (item.kind.is_replay(), &item.key) < order);
                items.insert(place, Item { key, kind, game, value });
            }
        }
        Backup { exported: Some(today), items }
    }

    /// Replays come last, and any that would take the file past its limit are left out.
    pub fn write(&self) -> String {
        let date = self.exported.unwrap_or(Day::FIRST);
        let mut text = format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"exported\": \"{date}\",\n  \"data\": {{"
        );
        let end = "\n  }\n}\n";
        let mut comma = "";
        for item in &self.items {
            let line = format!("{comma}\n    {}: {}", json::quoted(&item.key), item.value.encode());
            if !item.kind.is_replay() || text.len() + line.len() + end.len() <= SIZE_LIMIT {
                text.push_str(&line);
                comma = ",";
            }
        }
        text + end
    }

    pub fn read(bytes: &[u8], games: &'static [Entry]) -> Result<Backup, Refusal> {
        if bytes.len() > SIZE_LIMIT {
            return Err(TOO_LARGE.into());
        }
        // Mail and word processors turn spaces into no-break ones. A backup itself is plain ASCII.
        let text = text::decode(bytes).replace('\u{a0}', " ");
        let fields = parse(text.trim_end_matches('\0').trim())?.object(MOST_FIELDS).ok_or(FOREIGN)?;
        if fields.text("format").as_deref() != Some(FORMAT) {
            return Err(FOREIGN.into());
        }
        match fields.number("version") {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(NEWER.into()),
            _ => return Err(damaged("it has no version number")),
        }
        let data = fields.get("data").and_then(|data| data.object(MOST_ITEMS));
        let mut items: Vec<Item> = Vec::new();
        for (key, value) in data.ok_or_else(|| damaged("its data cannot be read"))?.0 {
            let item = read_item(key, value.source(), games)?;
            if items.iter().any(|earlier| earlier.key == item.key) {
                return Err(damaged(&format!("it holds the {} twice", name_of(item.kind, item.game))));
            }
            items.push(item);
        }
        Ok(Backup { exported: fields.text("exported").and_then(|date| Day::parse(&date)), items })
    }

    /// What it holds, a phrase for each kind of thing.
    pub fn contents(&self) -> Vec<String> {
        let (mut results, mut games, mut dailies, mut in_progress, mut replays) = (0, 0, 0, 0, 0);
        for item in &self.items {
            match &item.value {
                Value::Records(records) => {
                    results += u64::from(records.overall().played);
                    games += u64::from(!records.is_empty());
                    dailies += records.dailies().len() as u64;
                }
                Value::Save(_) if item.kind.is_replay() => replays += 1,
                Value::Save(save) => in_progress += u64::from(save.is_in_progress()),
                Value::Choices(_) => {}
            }
        }
        let mut phrases = Vec::new();
        for (count, one, many) in [
            (results, "result", "results"),
            (dailies, "daily puzzle", "daily puzzles"),
            (in_progress, "game in progress", "games in progress"),
            (replays, "replay", "replays"),
        ] {
            if count > 0 {
                phrases.push(format!("{count} {}", if count == 1 { one } else { many }));
            }
        }
        if results > 0 && games > 1 {
            phrases[0].push_str(&format!(" in {games} games"));
        }
        if self.items.iter().any(|item| item.kind == Kind::Choices) {
            phrases.push("Settings".to_owned());
        }
        phrases
    }
}

fn parse(text: &str) -> Result<Json<'_>, Refusal> {
    Json::parse(text).map_err(|fault| match fault {
        _ if text.is_empty() => "This file is empty.".into(),
        Fault::CutShort if text.starts_with('{') => damaged("it is cut short"),
        Fault::Line(line) if text.contains(FORMAT) => damaged(&format!("line {line} is not valid JSON")),
        _ => FOREIGN.into(),
    })
}

fn read_item(key: String, text: &str, games: &'static [Entry]) -> Result<Item, Refusal> {
    let Some((kind, game)) = classify(&key, games) else {
        let start: String = key.chars().take(40).collect();
        return Err(format!("This backup is damaged or from a newer version: “{start}” is not known.").into());
    };
    match kind.decode(text) {
        Ok(value) => Ok(Item { key, kind, game, value }),
        Err(Unreadable::Newer) => Err(NEWER.into()),
        Err(Unreadable::Damaged) => Err(damaged(&format!("the {} cannot be read", name_of(kind, game)))),
    }
}

fn name_of(kind: Kind, game: Option<&Entry>) -> String {
    format!("{} of {}", kind.noun(), game.map_or("the arcade", |entry| entry.title))
}

fn damaged(cause: &str) -> Refusal {
    format!("This backup is damaged: {cause}.").into()
}
