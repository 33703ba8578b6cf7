//! Cuts the app into a main module and chunks, each with the set of parts that need it.
//!
//! A part is the code of one `#[lazy(name)]` function, and goes by that name.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use eyre::Result;

use crate::bundles::Bundle;
use crate::{pins, tools, wasm};

pub struct Split {
    /// What the main module calls each `#[lazy]` function.
    pub symbols: BTreeSet<String>,
    /// One for each chunk.
    pub chunks: Vec<Bundle>,
}

/// Writes `main.wasm` and the chunks into a folder. `games` are the names of the games' parts.
///
/// Code that most games need stays in the main module, where it is called directly and compresses better.
/// A first cut finds that code.
pub fn app(module: &Path, games: &BTreeSet<String>, folder: &Path) -> Result<Split> {
    let module = tools::read(module)?;
    let mut common = BTreeSet::new();
    for Bundle { chunks, users, .. } in cut(&module, folder)?.chunks {
        if 2 * users.intersection(games).count() > games.len() {
            common.extend(pins::function_symbols(&read_chunk(folder, &chunks[0])?)?.into_values());
        }
    }
    let split = cut(&pins::add(&module, &common)?, folder)?;
    let main = folder.join("main.wasm");
    fs::write(&main, pins::remove(&tools::read(&main)?)?)?;
    Ok(split)
}

fn read_chunk(folder: &Path, chunk: &str) -> Result<Vec<u8>> {
    tools::read(folder.join(format!("{chunk}.wasm")))
}

fn cut(module: &[u8], folder: &Path) -> Result<Split> {
    tools::empty_folder(folder)?;
    let main = folder.join("main.wasm");
    let mut options = wasm_split_cli_support::Options::new(module);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.link_name = "./loaders.js";
    let needs = wasm_split_cli_support::transform(options)?.prefetch_map;

    let mut chunks = Vec::new();
    for (chunk, users) in users_by_chunk(&needs) {
        let size = wasm::content_size(&read_chunk(folder, chunk)?)?;
        chunks.push(Bundle { chunks: vec![chunk.to_owned()], users, size });
    }
    Ok(Split { symbols: needs.into_keys().collect(), chunks })
}

/// `#[lazy(name)]` makes its symbol unique by adding `_` and a number.
pub fn part_name(symbol: &str) -> &str {
    symbol.rsplit_once('_').map_or(symbol, |(name, _)| name)
}

fn users_by_chunk(chunks_by_symbol: &HashMap<String, Vec<String>>) -> BTreeMap<&str, BTreeSet<String>> {
    let mut users: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for (symbol, chunks) in chunks_by_symbol {
        for chunk in chunks {
            users.entry(chunk).or_default().insert(part_name(symbol).to_owned());
        }
    }
    users
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chunks_users_go_by_the_names_that_the_app_gave_them() {
        let needs = [("_2048_17", vec!["a", "both"]), ("bubble_2048_905", vec!["both"])];
        let needs = needs
            .map(|(symbol, chunks)| (symbol.into(), chunks.into_iter().map(String::from).collect()))
            .into();
        let users = users_by_chunk(&needs);
        assert_eq!(Vec::from_iter(&users["a"]), ["_2048"]);
        assert_eq!(Vec::from_iter(&users["both"]), ["_2048", "bubble_2048"]);
    }
}
