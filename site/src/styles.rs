//! The release's stylesheets: the shell's as one file, and each page's own.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use eyre::Result;
use serde_json::json;

use crate::files::Files;
use crate::pages::{Page, SHELL_STYLESHEET};
use crate::tools;

pub fn all(pages: &[Page], scratch: &Path) -> Result<Files> {
    let own: BTreeSet<&String> =
        pages.iter().flat_map(|page| &page.other_files).filter(|file| file.ends_with(".css")).collect();
    let mut files = Files::from([(SHELL_STYLESHEET.to_owned(), shell(scratch)?)]);
    for path in own {
        files.insert(path.clone(), minify(Path::new(path))?);
    }
    Ok(files)
}

/// The stylesheets that Trunk's `index.html` links to, in its order, then the release's own.
fn shell(scratch: &Path) -> Result<Vec<u8>> {
    let index = tools::read_text("index.html")?;
    let linked =
        index.split(r#"<link rel="stylesheet" href=""#).skip(1).filter_map(|tag| tag.split('"').next());
    let mut imports = String::new();
    for path in linked.chain(["site/web/site.css"]) {
        imports += &format!("@import {};\n", json!(std::path::absolute(path)?));
    }
    let entry = scratch.join("shell.css");
    fs::write(&entry, imports)?;
    minify(&entry)
}

fn minify(path: &Path) -> Result<Vec<u8>> {
    Ok(tools::esbuild(path, &["--external:*.woff2"])?.into_bytes())
}
