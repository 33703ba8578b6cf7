//! Prepares the app's release build for `site`, which cuts it into files that load on demand.
//!
//! A `#[lazy]` function runs only once it has been split off, so other builds leave `cfg(split)` unset and
//! stay in one piece. It is not a Cargo feature, because Trunk gives every profile the same features.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(split)");
    let is = |variable: &str, value: &str| env::var(variable).is_ok_and(|found| found == value);
    if is("PROFILE", "release") && is("CARGO_CFG_TARGET_ARCH", "wasm32") {
        println!("cargo::rustc-cfg=split");
        // The splitter reads from the relocations which function needs which.
        println!("cargo::rustc-link-arg-bin=freeplay=--emit-relocs");
    }
}
