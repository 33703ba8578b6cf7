//! From cargo's wasm to the files that a browser runs: split, bound, optimised and minified.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use eyre::Result;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::bundles::{self, Bundle};
use crate::files::Files;
use crate::split::{self, Split};
use crate::{tools, wasm};

/// wasm-bindgen's names end in hashes, which do not compress. They are shortened on both sides.
const LONG_NAMES: &str = "--mangle-props=^(__wbg|__wbindgen|__externref|wasm_bindgen_|_ZN|_R)";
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
    bundles: Vec<(String, Bundle)>,
    pub parts: Parts,
}

impl App {
    pub fn split(module: &Path, folder: PathBuf) -> Result<Self> {
        let Split { parts, chunks } = split::app(module, &folder)?;
        let name = |(number, bundle): (usize, Bundle)| match bundle.users.first() {
            Some(part) if bundle.users.len() == 1 => (format!("{part}.wasm"), bundle),
            _ => (format!("shared-{number}.wasm"), bundle),
        };
        let bundles: Vec<_> = bundles::group(chunks).into_iter().enumerate().map(name).collect();
        let files_of = |part: &String| {
            let needed = bundles.iter().filter(|(_, bundle)| bundle.users.contains(part));
            (part.clone(), needed.map(|(file, _)| file.clone()).collect())
        };
        let parts = parts.iter().map(files_of).collect();
        Ok(Self { folder, bundles, parts })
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
        let mut loaders = format!("import {{ loader }} from {};\n", web_source("parts.ts")?);
        for (part, files) in &self.parts {
            loaders += &format!("export const __wasm_split_load_{part} = loader({});\n", json!(files));
        }
        fs::write(self.folder.join("loaders.js"), loaders)?;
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
    let (entry_file, names_file) = (folder.join("entry.js"), folder.join("names.json"));
    fs::write(&entry_file, format!("import initialise from \"./glue.js\";\n{entry}\n"))?;
    let flags = [
        LONG_NAMES,
        &format!("--format={format}"),
        &format!("--mangle-cache={}", names_file.display()),
        &format!("--outfile={}", folder.join("bundle.js").display()),
    ];
    tools::esbuild(&entry_file, &flags)?;

    let names = serde_json::from_slice(&tools::read(names_file)?)?;
    let glue = tools::read_text(folder.join("glue.js"))?;
    let bound = tools::read(folder.join("glue_bg.wasm"))?;
    let renamed = folder.join("renamed.wasm");
    fs::write(&renamed, wasm::rename(&bound, &names, |export| glue.contains(export))?)?;
    Ok((tools::read(folder.join("bundle.js"))?, tools::wasm_opt(&renamed, passes)?))
}

/// A file of `site/web`, quoted for an `import`.
fn web_source(file: &str) -> Result<Value> {
    Ok(json!(std::path::absolute(Path::new("site/web").join(file))?))
}
