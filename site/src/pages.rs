//! The site's pages, from the catalog: what each says, first shows and needs.

use std::path::Path;

use eyre::{Result, eyre};
use freeplay::games::catalog::{GAMES, PARTS};
use freeplay::play::Entry;
use freeplay::shell::markup;
use freeplay::shell::pages::PAGES;
use serde_json::{Value, json};

use crate::code::{self, Parts};

pub const NAME: &str = "Freeplay";
pub const SUMMARY: &str =
    "Classic puzzle, word, card and action games. Free and offline, with no ads or tracking.";
pub const PAPER: &str = "#f7f1e5";
pub const SHELL_STYLESHEET: &str = "style/shell.css";
const FONT: &str = "fonts/baloo-2-bold.woff2";
const ARCADE_PREVIEW: &str = "previews/arcade.png";

#[derive(Default)]
pub struct Page {
    /// Relative to the site's root: empty, or ending in a slash.
    pub address: String,
    pub title: String,
    pub description: String,
    pub linked_data: Value,
    /// The picture that a shared link shows.
    pub preview: String,
    /// What shows until the app takes over.
    pub body: String,
    /// The parts of the app that it needs, beyond the main module.
    pub code: Vec<String>,
    /// Its own stylesheet, worker and word lists.
    pub other_files: Vec<String>,
}

impl Page {
    /// All that the page needs from the build's folder.
    pub fn files(&self) -> Vec<String> {
        let common = [SHELL_STYLESHEET, "app.js", "app.wasm", FONT].map(str::to_owned);
        [&common[..], &self.code, &self.other_files].concat()
    }
}

pub fn all(parts: &Parts) -> Result<Vec<Page>> {
    let code_of = |part: &str| {
        let missing = || eyre!("the app has no part called {part}: see `on_demand!`");
        parts.get(part).cloned().ok_or_else(missing)
    };
    let mut pages = vec![hub(code_of("hub")?)];
    for (entry, part) in GAMES.iter().zip(PARTS) {
        pages.push(game(entry, code_of(part)?));
    }
    for page in PAGES {
        pages.push(Page {
            address: format!("{}/", page.id),
            title: markup::page_title(page.title),
            description: page.description.to_owned(),
            linked_data: linked_data("WebPage", page.title, page.description),
            preview: ARCADE_PREVIEW.to_owned(),
            body: markup::plain_page(page.title, ""),
            code: code_of(&format!("{}_page", page.id))?,
            other_files: vec![format!("style/pages/{}.css", page.stylesheet)],
        });
    }
    Ok(pages)
}

fn linked_data(kind: &str, name: &str, description: &str) -> Value {
    json!({
        "@context": "https://schema.org",
        "@type": kind,
        "name": name,
        "description": description,
        "isAccessibleForFree": true,
    })
}

fn hub(code: Vec<String>) -> Page {
    Page {
        title: markup::HUB_TITLE.to_owned(),
        description: SUMMARY.to_owned(),
        linked_data: linked_data("WebSite", NAME, SUMMARY),
        preview: ARCADE_PREVIEW.to_owned(),
        body: markup::hub(&|_| None),
        code,
        other_files: vec![markup::HUB_STYLESHEET.to_owned()],
        ..Page::default()
    }
}

fn game(entry: &Entry, code: Vec<String>) -> Page {
    let description = format!(
        "{}. Play {} free in your browser, offline too, with no ads.",
        entry.blurb.trim_end_matches('.'),
        entry.title
    );
    let mut linked_data = linked_data("VideoGame", entry.title, &description);
    linked_data["genre"] = json!(entry.group.title());
    linked_data["gamePlatform"] = json!("Web browser");
    let preview = format!("previews/{}.png", entry.id);
    let has_preview = Path::new("site/static").join(&preview).exists();

    let mut other_files = vec![format!("style/games/{}.css", entry.stylesheet)];
    other_files.extend(entry.assets.iter().map(|&asset| asset.to_owned()));
    other_files.extend(entry.worker.into_iter().flat_map(code::worker_files));
    Page {
        address: format!("{}/", entry.id),
        title: markup::page_title(entry.title),
        description,
        linked_data,
        preview: if has_preview { preview } else { ARCADE_PREVIEW.to_owned() },
        body: markup::introduction(entry),
        code,
        other_files,
    }
}
