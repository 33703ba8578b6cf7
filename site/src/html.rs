//! One page as an HTML document: its metadata, its content policy and what it loads.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use html_escape::encode_double_quoted_attribute as escape;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::pages::{NAME, PAPER, Page};
use crate::styles::Styles;

const FONT: &str = "fonts/baloo-2-bold.woff2";

/// What every page of one build shares.
pub struct Frame {
    /// The folder of hashed files, ending in a slash.
    pub assets: String,
    /// The site's public address, ending in a slash.
    pub site_url: Option<String>,
    /// A page carries the shell's and its own, so that its first paint waits for no second request.
    pub styles: Styles,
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
        let Self { assets, styles, theme_script, launch_script, .. } = self;
        let (shell_style, own_style) = (&styles.shell, &styles.own[&page.stylesheet]);
        let base = if page.address.is_empty() { "./" } else { "../" };
        let policy = format!(
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {} {}; style-src 'self' {} {}; \
             img-src 'self' blob: data:; object-src 'none'; base-uri 'self'; form-action 'none'",
            policy_hash(theme_script),
            policy_hash(launch_script),
            policy_hash(shell_style),
            policy_hash(own_style),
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
<link rel="preload" href="{FONT}" as="font" crossorigin>
{loads}<style>{shell_style}</style>
<style data-path="{stylesheet}">{own_style}</style>
<link rel="manifest" href="manifest.webmanifest">
<link rel="icon" href="icons/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="icons/apple-touch.png">
{description}<script type="module">{launch_script}</script>
</head>
<body><div id="app">{body}</div><noscript><p class="panel trouble site-failure">These games need JavaScript, which is switched off.</p></noscript></body>
</html>
"#,
            description = self.describe(page),
            stylesheet = page.stylesheet,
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
            styles: Styles {
                shell: "a{}".to_owned(),
                own: [("snake.css".to_owned(), "b{}".to_owned())].into(),
            },
            theme_script: "theme()".to_owned(),
            launch_script: "launch()".to_owned(),
        };
        frame.document(&Page {
            address: "snake/".to_owned(),
            title: "<Snake> & \"co\"".to_owned(),
            preview: "previews/snake.png".to_owned(),
            linked_data: json!({ "name": "</script>" }),
            stylesheet: "snake.css".to_owned(),
            code: vec!["snake.wasm".to_owned()],
            worker: Some("snake_worker"),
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
    fn the_first_paint_needs_no_other_file_and_the_policy_allows_what_is_inline() {
        let page = document(None);
        assert!(!page.contains("stylesheet"));
        for inline in ["a{}", "b{}", "theme()", "launch()"] {
            assert!(
                page.contains(&format!(">{inline}</")) && page.contains(&policy_hash(inline)),
                "{inline}"
            );
        }
    }

    #[test]
    fn code_is_preloaded_and_a_worker_is_prefetched() {
        let page = document(None);
        for tag in [
            r#"<link rel="modulepreload" href="build/0123/app.js">"#,
            r#"<link rel="preload" href="build/0123/app.wasm" as="fetch" crossorigin>"#,
            r#"<link rel="preload" href="build/0123/snake.wasm" as="fetch" crossorigin>"#,
            r#"<link rel="prefetch" href="build/0123/snake_worker.wasm">"#,
        ] {
            assert!(page.contains(tag), "{tag}");
        }
    }

    #[test]
    fn text_stays_text() {
        let page = document(None);
        assert!(page.contains("<title>&lt;Snake&gt; &amp; &quot;co&quot;</title>"));
        assert!(page.contains(r#"{"name":"\u003c/script>"}</script>"#));
    }
}
