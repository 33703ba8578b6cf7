//! The arcade's colours, for a canvas.

use leptos::prelude::*;
use web_sys::Element;

use super::theme;

/// The CSS custom properties of `style/tokens.css`, as they apply to one element.
#[derive(Clone, Default)]
pub struct Palette {
    pub paper: String,
    pub surface: String,
    pub ink: String,
    pub muted: String,
    pub line: String,
    /// Dark in both themes: outlines of pieces, and text on an accent.
    pub outline: String,
    pub accent: String,
    pub tomato: String,
    pub amber: String,
    pub leaf: String,
    pub teal: String,
    pub sky: String,
    pub violet: String,
    pub rose: String,
    pub is_dark: bool,
    pub reduced_motion: bool,
}

impl Palette {
    pub fn of(element: &Element) -> Palette {
        let Ok(Some(style)) = window().get_computed_style(element) else { return Palette::default() };
        let read = |name| style.get_property_value(name).unwrap_or_default();
        Palette {
            paper: read("--paper"),
            surface: read("--surface"),
            ink: read("--ink"),
            muted: read("--muted"),
            line: read("--line"),
            outline: read("--outline"),
            accent: read("--accent"),
            tomato: read("--tomato"),
            amber: read("--amber"),
            leaf: read("--leaf"),
            teal: read("--teal"),
            sky: read("--sky"),
            violet: read("--violet"),
            rose: read("--rose"),
            is_dark: untrack(theme::is_dark),
            reduced_motion: untrack(theme::reduced_motion),
        }
    }
}
