//! Cuts the app into a main module and chunks, each with the set of parts that need it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use eyre::Result;
use freeplay::games::catalog::PARTS;

use crate::bundles::Bundle;
use crate::{snip, tools, wasm};

/// Code that all games but this many need stays in the main module, where it is called directly and
/// compresses better.
const GAMES_LEFT_OUT: usize = 5;

pub struct Split {
    pub parts: Vec<String>,
    /// One for each chunk.
    pub chunks: Vec<Bundle>,
}

/// Writes `main.wasm` and the chunks into a folder.
pub fn app(module: &Path, folder: &Path) -> Result<Split> {
    let module = snip::unused_functions(&tools::read(module)?)?;
    let mut common = BTreeSet::new();
    for Bundle { chunks, users, .. } in cut(&module, folder)?.chunks {
        if PARTS.iter().filter(|&&game| !users.contains(game)).count() <= GAMES_LEFT_OUT {
            common.extend(wasm::function_names(&read_chunk(folder, &chunks[0])?)?.into_values());
        }
    }
    // The splitter leaves whatever is exported in the main module. These exports are dropped later.
    let mut functions = wasm::function_names(&module)?;
    functions.retain(|_, name| common.contains(name));
    cut(&wasm::export(&module, &Vec::from_iter(functions.into_keys()))?, folder)
}

pub fn read_chunk(folder: &Path, chunk: &str) -> Result<Vec<u8>> {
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

    let mut users: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for (part, chunks) in &needs {
        for chunk in chunks {
            users.entry(chunk).or_default().insert(part.clone());
        }
    }
    let pages: BTreeSet<String> = needs.keys().filter(|part| part.ends_with("_page")).cloned().collect();
    let mut chunks = Vec::new();
    for (chunk, mut users) in users {
        // The pages that are not games are small and alike, so they travel together.
        if !users.is_disjoint(&pages) {
            users.extend(pages.iter().cloned());
        }
        let size = wasm::content_size(&read_chunk(folder, chunk)?)?;
        chunks.push(Bundle { chunks: vec![chunk.to_owned()], users, size });
    }
    Ok(Split { parts: needs.keys().cloned().collect(), chunks })
}
