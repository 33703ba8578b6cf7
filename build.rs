//! Prepares the app's release build for `site`, which cuts it into files that load on demand.
//!
//! A `#[lazy]` function runs only once it has been split off, so other builds leave `cfg(split)` unset and
//! stay in one piece. It is not a Cargo feature, because Trunk gives every profile the same features.
//!
//! It also sets a `cfg` for each file of outside data that is present, so that its tests show as ignored elsewhere.

use std::env;
use std::path::Path;

/// The `cfg`, which in capitals names the variable that holds the path, and the path.
const DATA: [(&str, &str); 2] = [
    ("puzzle_bank", "../shared/data/sudoku-exchange-400.txt"),
    ("klondike_deals", "../shared/data/klondike-deals.tsv"),
];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(split)");
    for (name, path) in DATA {
        println!("cargo::rustc-check-cfg=cfg({name})");
        println!("cargo::rustc-env={}={path}", name.to_uppercase());
        // Cargo would rebuild every time if it were told to watch a file that is missing.
        if Path::new(path).exists() {
            println!("cargo::rerun-if-changed={path}");
            println!("cargo::rustc-cfg={name}");
        }
    }
    let is = |variable: &str, value: &str| env::var(variable).is_ok_and(|found| found == value);
    if is("PROFILE", "release") && is("CARGO_CFG_TARGET_ARCH", "wasm32") {
        println!("cargo::rustc-cfg=split");
        // The splitter reads from the relocations which function needs which.
        println!("cargo::rustc-link-arg-bin=freeplay=--emit-relocs");
    }
}
