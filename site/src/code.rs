//! From cargo's wasm to the files that a browser runs: split, bound, optimised and minified.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use eyre::Result;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::bundles::{self, Bundle};
use crate::files::Files;
use crate::split::{self, Split};
use crate::{tools, wasm};

/// Merging similar functions makes the file smaller, but its compressed size larger.
const FOR_SIZE: &[&str] = &[
    "--skip-pass=merge-similar-functions",
    "--one-caller-inline-max-function-size=100",
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
];
const FOR_SPEED: &[&str] = &["-O3"];

/// The wasm files that each lazily loaded part needs, by the part's name.
pub type Parts = BTreeMap<String, Vec<String>>;

/// The app after splitting, in a scratch folder.
pub struct App {
    folder: PathBuf,
    symbols: BTreeSet<String>,
    /// By file name.
    bundles: BTreeMap<String, Bundle>,
    pub parts: Parts,
}

impl App {
    pub fn split(module: &Path, games: &BTreeSet<String>, folder: PathBuf) -> Result<Self> {
        let Split { symbols, chunks } = split::app(module, games, &folder)?;
        let bundles = name_files(bundles::group(chunks));
        let parts = files_by_part(&symbols, &bundles);
        Ok(Self { folder, symbols, bundles, parts })
    }

    /// `app.js`, `app.wasm` and every bundle. `needs` is what `web/prefetch.ts` takes.
    pub fn finish(&self, needs: &Value) -> Result<Files> {
        let (main, bundles) = rayon::join(
            || self.main_files(needs),
            || {
                self.bundles
                    .par_iter()
                    .map(|(file, bundle)| self.merge(file, bundle))
                    .collect::<Result<Files>>()
            },
        );
        Ok(main?.into_iter().chain(bundles?).collect())
    }

    fn main_files(&self, needs: &Value) -> Result<Files> {
        fs::write(self.folder.join("loaders.js"), loaders(&self.symbols, &self.parts)?)?;
        let entry = format!(
            "import {{ startApp }} from {};\nexport const start = () => startApp(initialise, {needs});",
            web_source("start.ts")?,
        );
        let (script, module) = bind(&self.folder.join("main.wasm"), &self.folder, &entry, "esm", FOR_SIZE)?;
        Ok(Files::from([("app.js".to_owned(), script), ("app.wasm".to_owned(), module)]))
    }

    fn merge(&self, file: &str, bundle: &Bundle) -> Result<(String, Vec<u8>)> {
        let paths: Vec<PathBuf> =
            bundle.chunks.iter().map(|chunk| self.folder.join(format!("{chunk}.wasm"))).collect();
        let chunks: Vec<Vec<u8>> = paths.iter().map(tools::read).collect::<Result<_>>()?;
        for (path, chunk) in paths.iter().zip(&chunks) {
            // Chunks give their data segments the same names, on which wasm-merge can trip.
            fs::write(path, wasm::strip(chunk)?)?;
        }
        let relay = self.folder.join(format!("relay-{file}"));
        fs::write(&relay, wasm::relay(&chunks, "main")?)?;

        let mut modules = vec![(relay.as_path(), "__wasm_split")];
        modules.extend(paths.iter().zip(&bundle.chunks).map(|(path, name)| (path.as_path(), name.as_str())));
        let merged = self.folder.join(format!("merged-{file}"));
        tools::wasm_merge(&modules, &merged)?;
        Ok((file.to_owned(), tools::wasm_opt(&merged, FOR_SIZE)?))
    }
}

/// A part's own file is named after it, and the shared ones are numbered.
fn name_files(bundles: Vec<Bundle>) -> BTreeMap<String, Bundle> {
    let name = |(number, bundle): (usize, Bundle)| match bundle.users.first() {
        // Some hosts hide a file whose name begins with `_`.
        Some(part) if bundle.users.len() == 1 => (format!("{}.wasm", part.trim_start_matches('_')), bundle),
        _ => (format!("shared-{number}.wasm"), bundle),
    };
    bundles.into_iter().enumerate().map(name).collect()
}

fn files_by_part(symbols: &BTreeSet<String>, bundles: &BTreeMap<String, Bundle>) -> Parts {
    let with_files = |part: &str| {
        let needed = bundles.iter().filter(|(_, bundle)| bundle.users.contains(part));
        (part.to_owned(), needed.map(|(file, _)| file.clone()).collect())
    };
    symbols.iter().map(|symbol| with_files(split::part_name(symbol))).collect()
}

/// The module through which the app loads its parts: `loadPart`, and what each `#[lazy]` function imports.
fn loaders(symbols: &BTreeSet<String>, parts: &Parts) -> Result<String> {
    let mut script = format!("import {{ lazyImport, partLoader }} from {};\n", web_source("parts.ts")?);
    script += &format!("export const loadPart = partLoader({});\n", json!(parts));
    for symbol in symbols {
        let part = json!(split::part_name(symbol));
        script += &format!("export const __wasm_split_load_{symbol} = lazyImport(loadPart, {part});\n");
    }
    Ok(script)
}

/// A worker's script and its wasm. The script has the name that Trunk gives it.
pub fn worker_files(name: &str) -> [String; 2] {
    [format!("{name}_loader.js"), format!("{name}.wasm")]
}

pub fn worker(name: &str, module: &Path, folder: &Path) -> Result<Files> {
    tools::empty_folder(folder)?;
    let [script_file, module_file] = worker_files(name);
    let entry = format!(
        "import {{ startEngine }} from {};\nstartEngine(initialise, {});",
        web_source("worker/engine.ts")?,
        json!(module_file),
    );
    let (script, module) = bind(module, folder, &entry, "iife", FOR_SPEED)?;
    Ok(Files::from([(script_file, script), (module_file, module)]))
}

/// Runs wasm-bindgen, and returns `entry` bundled with the glue, and the wasm to match.
fn bind(
    module: &Path,
    folder: &Path,
    entry: &str,
    format: &str,
    passes: &[&str],
) -> Result<(Vec<u8>, Vec<u8>)> {
    tools::wasm_bindgen(module, folder)?;
    let entry_file = folder.join("entry.js");
    fs::write(&entry_file, format!("import initialise from \"./glue.js\";\n{entry}\n"))?;
    let script = tools::esbuild(&entry_file, &[&format!("--format={format}")])?;
    Ok((script.into_bytes(), tools::wasm_opt(&folder.join("glue_bg.wasm"), passes)?))
}

/// A file of `site/web`, quoted for an `import`.
fn web_source(file: &str) -> Result<Value> {
    Ok(json!(std::path::absolute(Path::new("site/web").join(file))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn example() -> (BTreeSet<String>, Parts) {
        let bundle = |users: &[&str]| Bundle {
            chunks: Vec::new(),
            users: users.iter().map(|&user| user.to_owned()).collect(),
            size: 0,
        };
        let bundles = name_files(vec![bundle(&["_2048"]), bundle(&["_2048", "snake"]), bundle(&["snake"])]);
        let symbols = ["_2048_11", "snake_22"].map(str::to_owned).into();
        let parts = files_by_part(&symbols, &bundles);
        (symbols, parts)
    }

    #[test]
    fn a_part_needs_its_own_file_and_those_that_it_shares() {
        let (_, parts) = example();
        assert_eq!(parts["_2048"], ["2048.wasm", "shared-1.wasm"]);
        assert_eq!(parts["snake"], ["shared-1.wasm", "snake.wasm"]);
    }

    #[test]
    fn each_lazy_function_imports_the_loader_of_its_part() {
        let (symbols, parts) = example();
        let script = loaders(&symbols, &parts).unwrap();
        assert!(
            script.contains(r#"export const __wasm_split_load__2048_11 = lazyImport(loadPart, "_2048");"#)
        );
        assert!(script.contains(r#""snake":["shared-1.wasm","snake.wasm"]"#));
    }
}
