//! One page as an HTML document: its metadata, its content policy and what it loads.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use freeplay::shell::markup::escape;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::pages::{NAME, PAPER, Page};

/// What every page of one build shares.
pub struct Frame {
    /// The folder of hashed files, ending in a slash.
    pub assets: String,
    /// The site's public address, ending in a slash.
    pub site_url: Option<String>,
    /// Sets the theme before the first paint.
    pub theme_script: String,
    /// Starts the app, or says why it cannot.
    pub launch_script: String,
}

/// How a content policy names an inline script or style.
pub fn policy_hash(inline: &str) -> String {
    format!("'sha256-{}'", STANDARD.encode(Sha256::digest(inline)))
}

impl Frame {
    pub fn document(&self, page: &Page) -> String {
        let Self { assets, theme_script, launch_script, .. } = self;
        let base = if page.address.is_empty() { "./" } else { "../" };
        let policy = format!(
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {} {}; img-src 'self' blob: data:; \
             object-src 'none'; base-uri 'self'; form-action 'none'",
            policy_hash(theme_script),
            policy_hash(launch_script),
        );
        let loads: String = page.files().iter().map(|file| load(&format!("{assets}{file}"))).collect();
        format!(
            r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="{PAPER}">
<meta name="freeplay-assets" content="{assets}">
<base href="{base}">
<script>{theme_script}</script>
{loads}<link rel="manifest" href="manifest.webmanifest">
<link rel="icon" href="icons/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="icons/apple-touch.png">
{description}<script type="module">{launch_script}</script>
</head>
<body><div id="app">{body}</div><noscript><p class="panel trouble site-failure">These games need JavaScript, which is switched off.</p></noscript></body>
</html>
"#,
            description = self.describe(page),
            body = page.body,
        )
    }

    /// What search engines and link previews read.
    fn describe(&self, page: &Page) -> String {
        let (title, description) = (escape(&page.title), escape(&page.description));
        let mut data = page.linked_data.clone();
        let mut tags = format!(
            r#"<title>{title}</title>
<meta name="description" content="{description}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="{NAME}">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta name="twitter:card" content="summary_large_image">
"#
        );
        let image = match &self.site_url {
            Some(site) => {
                let url = format!("{site}{}", page.address);
                tags += &format!("<link rel=\"canonical\" href=\"{}\">\n", escape(&url));
                tags += &format!("<meta property=\"og:url\" content=\"{}\">\n", escape(&url));
                data["url"] = json!(url);
                data["image"] = json!(format!("{site}{}", page.preview));
                format!("{site}{}", page.preview)
            }
            // Readers of previews go by the page's address, and not by its `<base>`.
            None if page.address.is_empty() => page.preview.clone(),
            None => format!("../{}", page.preview),
        };
        tags += &format!("<meta property=\"og:image\" content=\"{}\">\n", escape(&image));
        let data = data.to_string().replace('<', "\\u003c");
        tags + &format!("<script type=\"application/ld+json\">{data}</script>\n")
    }
}

/// The tag that has a file on its way before the app asks for it.
fn load(path: &str) -> String {
    let (relation, rest) = match path.rsplit_once('.').map(|(_, extension)| extension) {
        Some("css") => ("stylesheet", ""),
        Some("woff2") => ("preload", r#" as="font" crossorigin"#),
        // Typing does not wait for a word list, so the game fetches it later. The budget still counts it.
        Some("txt") => ("related", ""),
        // A worker cannot use what the page preloaded, but it shares the page's HTTP cache.
        _ if path.contains("worker") => ("prefetch", ""),
        Some("js") => ("modulepreload", ""),
        _ => ("preload", r#" as="fetch" crossorigin"#),
    };
    format!("<link rel=\"{relation}\" href=\"{path}\"{rest}>\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn document(site_url: Option<&str>) -> String {
        let frame = Frame {
            assets: "build/0123/".to_owned(),
            site_url: site_url.map(str::to_owned),
            theme_script: String::new(),
            launch_script: String::new(),
        };
        frame.document(&Page {
            address: "snake/".to_owned(),
            title: "<Snake> & \"co\"".to_owned(),
            preview: "previews/snake.png".to_owned(),
            linked_data: json!({ "name": "</script>" }),
            ..Page::default()
        })
    }

    #[test]
    fn addresses_are_absolute_only_when_the_sites_is_known() {
        let known = document(Some("https://example.org/a/"));
        assert!(known.contains(r#"<link rel="canonical" href="https://example.org/a/snake/">"#));
        assert!(known.contains(r#""og:image" content="https://example.org/a/previews/snake.png""#));
        let unknown = document(None);
        assert!(unknown.contains(r#""og:image" content="../previews/snake.png""#));
        assert!(!unknown.contains("canonical") && !unknown.contains("example.org"));
    }

    #[test]
    fn text_stays_text() {
        let page = document(None);
        assert!(page.contains("<title>&lt;Snake&gt; &amp; &quot;co&quot;</title>"));
        assert!(page.contains(r#"{"name":"\u003c/script>"}</script>"#));
    }
}
