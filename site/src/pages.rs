//! The site's pages, from the catalog: what each says, first shows and needs.
//!
//! This is the only file of `site` that imports the app.

use std::collections::BTreeSet;
use std::path::Path;

use eyre::{Result, ensure, eyre};
use freeplay::games::catalog::GAMES;
use freeplay::play::Entry;
use freeplay::{PAGES, markup};
use serde_json::{Value, json};

use crate::code::{self, Parts};
use crate::files::Files;

pub const NAME: &str = "Freeplay";
pub const SUMMARY: &str =
    "Classic puzzle, word, card and action games. Free and offline, with no ads or tracking.";
pub const PAPER: &str = "#f7f1e5";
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
    /// The path of its own stylesheet.
    pub stylesheet: String,
    /// The wasm files that it needs, beyond the main module.
    pub code: Vec<String>,
    /// The name of its worker's binary.
    pub worker: Option<&'static str>,
    /// Its word lists.
    pub data: &'static [&'static str],
}

impl Page {
    /// What it loads from the build's folder when it is the first page of a visit.
    pub fn files(&self) -> Vec<String> {
        let app = ["app.js", "app.wasm"].map(str::to_owned);
        app.into_iter().chain(self.code.iter().cloned()).chain(self.other_files()).collect()
    }

    fn other_files(&self) -> impl Iterator<Item = String> {
        let data = self.data.iter().map(|&path| path.to_owned());
        data.chain(self.worker.into_iter().flat_map(code::worker_files))
    }
}

pub fn all(parts: &Parts) -> Result<Vec<Page>> {
    let mut pages = vec![hub()];
    pages.extend(GAMES.iter().map(game));
    pages.extend(PAGES.iter().map(|page| Page {
        address: format!("{}/", page.id),
        title: markup::page_title(page.title),
        description: page.description.to_owned(),
        linked_data: linked_data("WebPage", page.title, page.description),
        preview: ARCADE_PREVIEW.to_owned(),
        body: markup::plain_page(page.title, ""),
        stylesheet: format!("style/pages/{}.css", page.stylesheet),
        ..Page::default()
    }));
    for page in &mut pages {
        let part = part_at(&page.address);
        let missing =
            || eyre!("the page /{} has no code: load its view with `on_demand!({part}, …)`", page.address);
        page.code = parts.get(&part).cloned().ok_or_else(missing)?;
    }
    Ok(pages)
}

pub fn game_parts() -> BTreeSet<String> {
    GAMES.iter().map(|game| part_at(game.id)).collect()
}

/// The name that the app must give to the code of the page at an address.
fn part_at(address: &str) -> String {
    let name = address.trim_end_matches('/').replace('-', "_");
    match name.chars().next() {
        None => "hub".to_owned(),
        Some('0'..='9') => format!("_{name}"),
        Some(_) => name,
    }
}

/// What `web/prefetch.ts` takes: by address, what a running app must fetch to open each page.
pub fn needs(pages: &[Page]) -> Value {
    let of =
        |page: &Page| json!([page.code, Vec::from_iter(page.other_files().chain([page.stylesheet.clone()]))]);
    pages.iter().map(|page| (page.address.clone(), of(page))).collect()
}

pub fn check_files(pages: &[Page], assets: &Files) -> Result<()> {
    for page in pages {
        for file in page.files() {
            ensure!(
                assets.contains_key(&file),
                "the page /{} needs {file}, which does not exist",
                page.address
            );
        }
    }
    Ok(())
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

fn hub() -> Page {
    Page {
        title: markup::HUB_TITLE.to_owned(),
        description: SUMMARY.to_owned(),
        linked_data: linked_data("WebSite", NAME, SUMMARY),
        preview: ARCADE_PREVIEW.to_owned(),
        body: markup::hub(&|_| None),
        stylesheet: markup::HUB_STYLESHEET.to_owned(),
        ..Page::default()
    }
}

fn game(entry: &Entry) -> Page {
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
    Page {
        address: format!("{}/", entry.id),
        title: markup::page_title(entry.title),
        description,
        linked_data,
        preview: if has_preview { preview } else { ARCADE_PREVIEW.to_owned() },
        body: markup::introduction(entry),
        stylesheet: format!("style/games/{}.css", entry.stylesheet),
        worker: entry.worker,
        data: entry.assets,
        ..Page::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One file for each page's part.
    fn parts() -> Parts {
        let ids = GAMES.iter().map(|game| game.id).chain(PAGES.iter().map(|page| page.id)).chain([""]);
        ids.map(|id| (part_at(id), vec![format!("{id}.wasm")])).collect()
    }

    #[test]
    fn a_parts_name_is_its_address_as_an_identifier() {
        let names = ["", "stats/", "whack-a-mole/", "2048/", "bubble-2048/"].map(part_at);
        assert_eq!(names, ["hub", "stats", "whack_a_mole", "_2048", "bubble_2048"]);
    }

    #[test]
    fn a_game_needs_its_code_its_worker_and_its_stylesheet() {
        let needs = needs(&all(&parts()).unwrap());
        let others = ["sudoku_worker_loader.js", "sudoku_worker.wasm", "style/games/sudoku.css"];
        assert_eq!(needs["sudoku/"], json!([["sudoku.wasm"], others]));
    }

    #[test]
    fn a_page_without_its_code_stops_the_build_and_says_what_to_write() {
        let mut parts = parts();
        parts.remove("flappy_bird");
        assert!(all(&parts).is_err_and(|error| error.to_string().contains("on_demand!(flappy_bird")));
    }

    #[test]
    fn a_missing_file_stops_the_build() {
        let pages = [Page { address: "wordle/".to_owned(), data: &["words.txt"], ..Page::default() }];
        let mut assets: Files = pages[0].files().into_iter().map(|path| (path, Vec::new())).collect();
        check_files(&pages, &assets).unwrap();
        assets.remove("words.txt");
        assert!(check_files(&pages, &assets).unwrap_err().to_string().contains("/wordle/ needs words.txt"));
    }
}
