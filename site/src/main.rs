//! Turns the app's compiled code and its catalog into a static site. `scripts/build` runs it from the
//! project's root, after compiling the app and its workers.

mod bundles;
mod code;
mod files;
mod hosting;
mod html;
mod pages;
mod snip;
mod split;
mod styles;
mod tools;
mod wasm;

use std::collections::BTreeSet;
use std::env;
use std::path::Path;
use std::process::ExitCode;

use eyre::{Result, bail, ensure};
use freeplay::games::catalog::GAMES;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::files::Files;
use crate::html::Frame;
use crate::pages::Page;

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (target, dist, site_url) = match arguments.as_slice() {
        [target, dist] => (target, dist, None),
        [target, dist, address] => (target, dist, Some(hosting::site_url(address)?)),
        _ => bail!("usage: freeplay-site TARGET_FOLDER OUTPUT_FOLDER [SITE_URL]"),
    };
    let (compiled, scratch) =
        (Path::new(target).join("wasm32-unknown-unknown"), Path::new(target).join("site"));

    let app = code::App::split(&compiled.join("release/freeplay.wasm"), scratch.join("app"))?;
    let pages = pages::all(&app.parts)?;
    let (app_files, worker_files) =
        rayon::join(|| app.finish(&needs(&pages)), || workers(&compiled, &scratch));
    let mut assets = files::read_folder(Path::new("public"))?;
    // These are inlined or bundled.
    assets.retain(|path, _| !path.ends_with(".js"));
    assets.extend(app_files?.into_iter().chain(worker_files?).chain(styles::all(&pages, &scratch)?));
    files::write_folder(Path::new(dist), &site(&pages, assets, site_url)?)
}

fn needs(pages: &[Page]) -> Value {
    pages.iter().map(|page| (page.address.clone(), json!([page.code, page.other_files]))).collect()
}

fn workers(compiled: &Path, scratch: &Path) -> Result<Files> {
    let names: BTreeSet<&str> = GAMES.iter().filter_map(|entry| entry.worker).collect();
    let build =
        |name: &str| code::worker(name, &compiled.join(format!("worker/{name}.wasm")), &scratch.join(name));
    Ok(names.into_par_iter().map(build).collect::<Result<Vec<Files>>>()?.into_iter().flatten().collect())
}

/// Everything that goes on the host.
fn site(pages: &[Page], assets: Files, site_url: Option<String>) -> Result<Files> {
    let frame = Frame {
        assets: format!("{}{}/", hosting::BUILDS, files::fingerprint(&assets)),
        site_url,
        theme_script: tools::esbuild("public/theme.js", &[])?.trim().to_owned(),
        launch_script: tools::esbuild("site/web/launch.ts", &["--format=esm"])?.trim().to_owned(),
    };
    let mut site = files::read_folder(Path::new("site/static"))?;
    site.extend(hosting::files(pages, frame.site_url.as_deref())?);
    let mut offline = ["manifest.webmanifest", "icons/icon.svg"].map(str::to_owned).to_vec();
    for page in pages {
        for file in page.files() {
            ensure!(
                assets.contains_key(&file),
                "the page {:?} needs {file}, which does not exist",
                page.address
            );
        }
        site.insert(format!("{}index.html", page.address), frame.document(page).into_bytes());
        offline.push(format!("./{}", page.address));
    }
    let assets = files::under(&frame.assets, assets);
    offline.extend(assets.keys().cloned());
    site.extend(assets);

    let build = json!({ "version": files::fingerprint(&site), "assets": frame.assets, "paths": offline });
    let worker = tools::esbuild("site/web/worker/service.ts", &[&format!("--define:BUILD={build}")])?;
    site.insert("sw.js".to_owned(), worker.into_bytes());
    Ok(site)
}
