//! The release's stylesheets: the shell's as one, and each page's own.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use eyre::Result;
use serde_json::json;

use crate::pages::Page;
use crate::tools;

/// They are fetched with the code that needs them.
const ON_DEMAND: [&str; 3] = ["style/scorecard.css", "style/result.css", "style/sides.css"];

pub struct Styles {
    /// What every page has.
    pub shell: String,
    /// The pages' own and those that load on demand, by path.
    pub own: BTreeMap<String, String>,
}

pub fn all(pages: &[Page], scratch: &Path) -> Result<Styles> {
    let paths = pages.iter().map(|page| page.stylesheet.as_str()).chain(ON_DEMAND);
    let own = paths.map(|path| Ok((path.to_owned(), minify(Path::new(path))?)));
    Ok(Styles { shell: shell(scratch)?, own: own.collect::<Result<_>>()? })
}

/// The stylesheets that Trunk's `index.html` links to, then the release's own.
fn shell(scratch: &Path) -> Result<String> {
    let mut imports = String::new();
    for path in linked(&tools::read_text("index.html")?).chain(["site/web/site.css"]) {
        imports += &format!("@import {};\n", json!(std::path::absolute(path)?));
    }
    let entry = scratch.join("shell.css");
    fs::write(&entry, imports)?;
    // Inside a page, an address is relative to the site's root and no longer to `style/`.
    Ok(minify(&entry)?.replace("../fonts/", "fonts/"))
}

fn linked(html: &str) -> impl Iterator<Item = &str> {
    html.split(r#"<link rel="stylesheet" href=""#).skip(1).filter_map(|tag| tag.split('"').next())
}

fn minify(path: &Path) -> Result<String> {
    Ok(tools::esbuild(path, &["--external:*.woff2"])?.trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shell_is_every_stylesheet_of_trunks_page_in_order() {
        let index = include_str!("../../index.html");
        let paths: Vec<&str> = linked(index).collect();
        assert_eq!(paths.len(), index.matches("stylesheet").count());
        assert_eq!(paths[0], "style/tokens.css");
    }
}
