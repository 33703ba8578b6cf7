//! Drawing on a canvas in the arcade's colours.

use std::cell::RefCell;
use std::f64::consts::TAU;
use std::ops::Deref;

use leptos::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, Path2d};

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

/// A 2D context with short forms. A shape starts a new path, which `paint` and `edge` then draw:
/// `pen.circle(x, y, 8.0).paint(&pen.colors.amber).edge(&pen.colors.outline, 2.0)`.
#[derive(Clone)]
pub struct Pen {
    context: CanvasRenderingContext2d,
    pub colors: Palette,
    /// Parsed once, because a game draws the same shapes in every frame.
    shapes: RefCell<Vec<(&'static str, Path2d)>>,
}

impl Deref for Pen {
    type Target = CanvasRenderingContext2d;

    fn deref(&self) -> &Self::Target {
        &self.context
    }
}

impl Pen {
    pub fn new(context: CanvasRenderingContext2d, colors: Palette) -> Pen {
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_baseline("alphabetic");
        Pen { context, colors, shapes: RefCell::default() }
    }

    pub fn rounded(&self, x: f64, y: f64, width: f64, height: f64, radius: f64) -> &Self {
        self.begin_path();
        let _ = self.round_rect_with_f64(x, y, width, height, radius.max(0.0));
        self
    }

    pub fn circle(&self, x: f64, y: f64, radius: f64) -> &Self {
        self.oval(x, y, radius, radius)
    }

    pub fn oval(&self, x: f64, y: f64, radius_x: f64, radius_y: f64) -> &Self {
        self.begin_path();
        let _ = self.ellipse(x, y, radius_x.max(0.0), radius_y.max(0.0), 0.0, 0.0, TAU);
        self
    }

    pub fn polyline(&self, points: &[(f64, f64)]) -> &Self {
        self.begin_path();
        for &(x, y) in points {
            self.line_to(x, y);
        }
        self
    }

    pub fn paint(&self, color: &str) -> &Self {
        self.set_fill_style_str(color);
        self.fill();
        self
    }

    pub fn edge(&self, color: &str, width: f64) -> &Self {
        self.set_stroke_style_str(color);
        self.set_line_width(width);
        self.stroke();
        self
    }

    /// Fills a plain rectangle.
    pub fn block(&self, x: f64, y: f64, width: f64, height: f64, color: &str) {
        self.set_fill_style_str(color);
        self.fill_rect(x, y, width, height);
    }

    /// Draws SVG path data, filled unless `fill` is empty, and outlined unless `outline` is 0.
    pub fn shape(&self, data: &'static str, fill: &str, outline: f64) {
        let mut shapes = self.shapes.borrow_mut();
        if let Some((_, path)) = shapes.iter().find(|(known, _)| std::ptr::eq(*known, data)) {
            self.path(path, fill, outline);
        } else if let Ok(path) = Path2d::new_with_path_string(data) {
            self.path(&path, fill, outline);
            shapes.push((data, path));
        }
    }

    /// As `shape`, for a path that the caller keeps.
    pub fn path(&self, path: &Path2d, fill: &str, outline: f64) {
        if !fill.is_empty() {
            self.set_fill_style_str(fill);
            self.fill_with_path_2d(path);
        }
        if outline > 0.0 {
            self.set_stroke_style_str(&self.colors.outline);
            self.set_line_width(outline);
            self.stroke_with_path(path);
        }
    }

    /// Text in the display face, with its capitals centred on `(x, y)`.
    pub fn label(&self, text: &str, x: f64, y: f64, size: u32, color: &str) {
        self.set_fill_style_str(color);
        let _ = self.fill_text(text, x, self.baseline(y, size));
    }

    /// A `label` with an outline, which can be read on any background.
    pub fn outlined_label(&self, text: &str, x: f64, y: f64, size: u32, color: &str) {
        self.set_stroke_style_str(&self.colors.outline);
        self.set_line_width(f64::from(size) / 5.0);
        let _ = self.stroke_text(text, x, self.baseline(y, size));
        self.label(text, x, y, size, color);
    }

    /// Runs `draw` with the origin at `(x, y)`, turned by `angle` and scaled, then restores the context.
    pub fn placed(&self, x: f64, y: f64, angle: f64, scale: f64, draw: impl FnOnce()) {
        self.save();
        let _ = self.translate(x, y);
        if angle != 0.0 || scale != 1.0 {
            let _ = self.rotate(angle);
            let _ = self.scale(scale, scale);
        }
        draw();
        self.restore();
    }

    fn baseline(&self, middle: f64, size: u32) -> f64 {
        self.set_font(&format!("700 {size}px Baloo, system-ui, sans-serif"));
        self.set_text_align("center");
        middle + f64::from(size) * 0.31
    }
}
