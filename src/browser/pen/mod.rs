//! Drawing on a canvas in the arcade's colours.

mod backdrop;

use std::cell::RefCell;
use std::f64::consts::TAU;
use std::ops::Deref;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::Palette;
use backdrop::Backdrop;

/// More colours and fonts than any game uses.
const MOST_STYLES: usize = 100;

// These take a string that JavaScript already has, where web-sys would decode it in every call.
#[wasm_bindgen]
extern "C" {
    type Styled;

    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(context: &Styled, color: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(context: &Styled, color: &JsValue);
    #[wasm_bindgen(method, setter = font)]
    fn set_face(context: &Styled, font: &JsValue);
}

/// A 2D context with short forms. A shape starts a new path, which `paint` and `edge` then draw:
/// `pen.circle(x, y, 8.0).paint(&pen.colors.amber).edge(&pen.colors.outline, 2.0)`.
#[derive(Clone)]
pub struct Pen {
    context: CanvasRenderingContext2d,
    pub colors: Palette,
    /// Parsed once, because a game draws the same shapes in every frame.
    shapes: RefCell<Vec<(&'static str, Path2d)>>,
    styles: RefCell<Vec<(String, JsValue)>>,
    backdrop: RefCell<Option<Backdrop>>,
}

impl Deref for Pen {
    type Target = CanvasRenderingContext2d;

    fn deref(&self) -> &Self::Target {
        &self.context
    }
}

impl Pen {
    fn new(context: CanvasRenderingContext2d, colors: Palette) -> Pen {
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        Pen {
            context,
            colors,
            shapes: RefCell::default(),
            styles: RefCell::default(),
            backdrop: RefCell::default(),
        }
    }

    /// Gives `canvas` this many pixels, and a pen in whose units it measures `field`.
    pub fn filling(
        canvas: &HtmlCanvasElement,
        pixels: (u32, u32),
        field: (f64, f64),
        colors: Palette,
    ) -> Option<Pen> {
        canvas.set_width(pixels.0);
        canvas.set_height(pixels.1);
        let pen = Pen::new(canvas.get_context("2d").ok()??.unchecked_into(), colors);
        pen.scale(f64::from(pixels.0) / field.0, f64::from(pixels.1) / field.1).ok()?;
        Some(pen)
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
        self.fill_in(color);
        self.fill();
        self
    }

    pub fn edge(&self, color: &str, width: f64) -> &Self {
        self.stroke_in(color, width);
        self.stroke();
        self
    }

    /// Fills a plain rectangle.
    pub fn block(&self, x: f64, y: f64, width: f64, height: f64, color: &str) {
        self.fill_in(color);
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
            self.fill_in(fill);
            self.fill_with_path_2d(path);
        }
        if outline > 0.0 {
            self.trace(path, &self.colors.outline, outline);
        }
    }

    /// As `edge`, for a path that the caller keeps.
    pub fn trace(&self, path: &Path2d, color: &str, width: f64) {
        self.stroke_in(color, width);
        self.stroke_with_path(path);
    }

    /// Text in the display face, with its capitals centred on `(x, y)`.
    pub fn label(&self, text: &str, x: f64, y: f64, size: u32, color: &str) {
        self.fill_in(color);
        let _ = self.fill_text(text, x, self.baseline(y, size));
    }

    /// A column of labels, `pitch` apart, for the cost of setting the face once.
    pub fn labels<'a>(
        &self,
        texts: impl Iterator<Item = &'a str>,
        (x, y): (f64, f64),
        pitch: f64,
        size: u32,
        color: &str,
    ) {
        self.fill_in(color);
        let baseline = self.baseline(y, size);
        for (place, text) in (0..).zip(texts) {
            let _ = self.fill_text(text, x, baseline + pitch * f64::from(place));
        }
    }

    /// A `label` with an outline, which can be read on any background.
    pub fn outlined_label(&self, text: &str, x: f64, y: f64, size: u32, color: &str) {
        let baseline = self.baseline(y, size);
        self.stroke_in(&self.colors.outline, f64::from(size) / 5.0);
        let _ = self.stroke_text(text, x, baseline);
        self.fill_in(color);
        let _ = self.fill_text(text, x, baseline);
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
        self.style(&format!("700 {size}px Baloo, system-ui, sans-serif"), Styled::set_face);
        middle + f64::from(size) * 0.31
    }

    fn fill_in(&self, color: &str) {
        self.style(color, Styled::set_fill);
    }

    fn stroke_in(&self, color: &str, width: f64) {
        self.style(color, Styled::set_stroke);
        self.set_line_width(width);
    }

    fn style(&self, text: &str, set: fn(&Styled, &JsValue)) {
        let mut styles = self.styles.borrow_mut();
        if let Some((_, value)) = styles.iter().find(|(known, _)| known == text) {
            return set(self.context.unchecked_ref(), value);
        }
        let value = JsValue::from_str(text);
        set(self.context.unchecked_ref(), &value);
        styles.truncate(MOST_STYLES);
        styles.push((text.to_owned(), value));
    }
}
