//! The files that hosts, search engines and installers read.

use eyre::{Result, ensure};
use html_escape::encode_double_quoted_attribute as escape;
use serde_json::{Value, json};

use crate::files::Files;
use crate::html::policy_hash;
use crate::pages::{NAME, PAPER, Page, SUMMARY};
use crate::tools;

/// The folder that holds each build's folder of hashed files.
pub const BUILDS: &str = "build/";

/// The site's public address in its one form, which ends in a slash.
pub fn site_url(given: &str) -> Result<String> {
    let address = given.trim();
    let rest = address.strip_prefix("https://").or(address.strip_prefix("http://")).unwrap_or_default();
    ensure!(
        !rest.is_empty() && !rest.starts_with('/') && !rest.contains(['?', '#', ' ']),
        "the site's address must look like https://example.org/arcade/, and {given:?} does not"
    );
    Ok(format!("{}/", address.trim_end_matches("/index.html").trim_end_matches('/')))
}

/// The path of the site's root on its host.
fn root_path(site_url: Option<&str>) -> String {
    format!("/{}", site_url.and_then(|url| url.splitn(4, '/').nth(3)).unwrap_or_default())
}

pub fn files(pages: &[Page], site_url: Option<&str>) -> Result<Files> {
    let root = root_path(site_url);
    let mut files = vec![
        ("manifest.webmanifest", manifest().to_string()),
        ("_headers", format!("{root}{BUILDS}*\n  Cache-Control: public, max-age=31536000, immutable\n")),
        ("404.html", not_found(pages, &root, site_url.is_some())?),
    ];
    if let Some(site) = site_url {
        files.push(("sitemap.xml", sitemap(pages, site)));
        files.push(("robots.txt", format!("User-agent: *\nAllow: /\nSitemap: {site}sitemap.xml\n")));
    }
    Ok(files.into_iter().map(|(path, text)| (path.to_owned(), text.into_bytes())).collect())
}

fn sitemap(pages: &[Page], site: &str) -> String {
    let entry = |page: &Page| format!("<url><loc>{}{}</loc></url>\n", escape(site), page.address);
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{}</urlset>\n",
        pages.iter().map(entry).collect::<String>(),
    )
}

/// It has no `id`, which would be relative to the origin and so be shared by two copies on one host.
fn manifest() -> Value {
    let icon = |file: &str, size: u32, purpose: &str| {
        let sizes = format!("{size}x{size}");
        json!({ "src": format!("icons/{file}.png"), "sizes": sizes, "type": "image/png", "purpose": purpose })
    };
    let screenshot = |form: &str, sizes: &str| {
        let source = format!("screenshots/{form}.png");
        json!({ "src": source, "sizes": sizes, "type": "image/png", "form_factor": form, "label": "The shelf of games" })
    };
    let shortcut =
        |name: &str, url: &str| json!({ "name": name, "url": url, "icons": [icon("192", 192, "any")] });
    json!({
        "name": NAME,
        "short_name": NAME,
        "description": SUMMARY,
        "lang": "en",
        "categories": ["games"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [icon("192", 192, "any"), icon("512", 512, "any"), icon("maskable", 512, "maskable")],
        "screenshots": [screenshot("narrow", "390x844"), screenshot("wide", "1440x900")],
        "shortcuts": [
            shortcut("Today’s puzzles", "daily/"),
            shortcut("Wordle", "wordle/"),
            shortcut("Sudoku", "sudoku/"),
            shortcut("Solitaire", "solitaire/"),
        ],
    })
}

/// A host shows this at any depth, so it links to no file.
fn not_found(pages: &[Page], root: &str, is_root_known: bool) -> Result<String> {
    let style = tools::esbuild("site/web/not-found.css", &[])?;
    let addresses: Vec<&str> = pages.iter().map(|page| page.address.as_str()).collect();
    let constants = [
        &format!("--define:ADDRESSES={}", json!(addresses)),
        &format!("--define:IS_ROOT_KNOWN={is_root_known}"),
    ];
    let script = tools::esbuild("site/web/not-found.ts", &constants.map(String::as_str))?;
    let policy = format!(
        "default-src 'none'; connect-src 'self'; img-src data:; base-uri 'none'; style-src {}; script-src {}",
        policy_hash(&style),
        policy_hash(&script),
    );
    let root = escape(root);
    Ok(format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Page not found · {NAME}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<main>
<p class="tiles" aria-hidden="true"><b>4</b><b>0</b><b>4</b></p>
<h1>No game lives here</h1>
<p>This address is not one of {NAME}’s pages.</p>
<a href="{root}">All games</a>
</main>
<script>{script}</script>
</body>
</html>
"#
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_paste_it() {
        for given in
            ["https://example.org/a", "https://example.org/a/", " https://example.org/a/index.html\n"]
        {
            assert_eq!(site_url(given).unwrap(), "https://example.org/a/");
        }
        for given in ["example.org", "https://", "https:///a", "https://example.org/?a", "ftp://example.org"]
        {
            assert!(site_url(given).unwrap_err().to_string().contains(given));
        }
    }

    #[test]
    fn the_root_is_the_path_of_the_address() {
        assert_eq!(root_path(None), "/");
        assert_eq!(root_path(Some("https://example.org/")), "/");
        assert_eq!(root_path(Some("https://example.org:8443/a/b/")), "/a/b/");
    }

    #[test]
    fn the_sitemap_lists_each_page() {
        let pages = ["", "snake/"].map(|address| Page { address: address.to_owned(), ..Page::default() });
        let map = sitemap(&pages, "https://example.org/a&b/");
        assert!(map.contains("<loc>https://example.org/a&amp;b/</loc>"));
        assert!(map.contains("<loc>https://example.org/a&amp;b/snake/</loc>"));
    }
}
