//! Drawing portals. There can be dozens, so each picture is painted once and then copied.

use std::cell::RefCell;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::super::apples::PAIR_NUMBERS;
use super::fruit;
use super::ground::Point;
use crate::browser::Pen;
use crate::browser::effects::Tint;

const HOLE: &str = "#15131c";
const HOLE_RADIUS: f64 = 10.5;
/// The size of an apple that leaves its mat in view.
const ON_A_MAT: f64 = 0.75;
/// The side of a square that holds any picture.
const SPAN: f64 = 46.0;

/// Each pair has a shape of its own, as well as a colour.
const MATS: [(&str, Tint); PAIR_NUMBERS] = [
    ("M0-15A15 15 0 0 0 0 15 15 15 0 0 0 0-15Z", |colors| &colors.sky),
    ("M0-18.5L18.5 0 0 18.5-18.5 0Z", |colors| &colors.amber),
    ("M-13.5-13.5H13.5V13.5H-13.5Z", |colors| &colors.violet),
    ("M0-21L20 13H-20Z", |colors| &colors.teal),
    ("M0-20L6.5-9 19-6.2 10.5 3.4 11.8 16.2 0 11-11.8 16.2-10.5 3.4-19-6.2-6.5-9Z", |_| "#fffdf7"),
    ("M-7.5-17h15v9.5H17v15H7.5V17h-15V7.5H-17v-15h9.5Z", |colors| &colors.rose),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picture {
    /// A pair's mat with its apple.
    Closed(usize),
    /// A pair's mat with a hole, which the body is drawn over.
    Open(usize),
    /// Goes over the body, and darkens it towards the middle of the hole.
    Depth,
}

#[derive(Default)]
pub struct Portals {
    pixels_a_unit: f64,
    painted: RefCell<Vec<(Picture, HtmlCanvasElement)>>,
}

impl Portals {
    pub fn new(pixels_a_unit: f64) -> Portals {
        Portals { pixels_a_unit, ..Portals::default() }
    }

    pub fn draw(&self, pen: &Pen, picture: Picture, (x, y): Point, size: f64) {
        let mut painted = self.painted.borrow_mut();
        if painted.iter().all(|(known, _)| *known != picture) {
            painted.extend(self.bitmap(pen, picture).map(|bitmap| (picture, bitmap)));
        }
        if let Some((_, bitmap)) = painted.iter().find(|(known, _)| *known == picture) {
            let side = SPAN * size;
            let (left, top) = (x - side / 2.0, y - side / 2.0);
            let _ = pen.draw_image_with_html_canvas_element_and_dw_and_dh(bitmap, left, top, side, side);
        }
    }

    /// Twice as fine as the screen, as its copies fall between pixels.
    fn bitmap(&self, pen: &Pen, picture: Picture) -> Option<HtmlCanvasElement> {
        let bitmap: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        let pixels = (2.0 * SPAN * self.pixels_a_unit).max(1.0) as u32;
        let pen = Pen::filling(&bitmap, (pixels, pixels), (SPAN, SPAN), pen.colors.clone())?;
        let middle = (SPAN / 2.0, SPAN / 2.0);
        match picture {
            Picture::Closed(pair) => opening(&pen, middle, pair, 1.0),
            Picture::Open(pair) => opening(&pen, middle, pair, 0.0),
            Picture::Depth => {
                for radius in [HOLE_RADIUS, 8.0, 5.5] {
                    pen.circle(middle.0, middle.1, radius).paint("#15131c70");
                }
            }
        }
        Some(bitmap)
    }
}

/// A portal whose hole opens as its apple shrinks, from 1 to 0.
pub fn opening(pen: &Pen, (x, y): Point, pair: usize, uneaten: f64) {
    let (shape, tint) = MATS[pair];
    pen.placed(x, y, 0.0, 1.0, || pen.shape(shape, tint(&pen.colors), 2.0));
    pen.circle(x, y, HOLE_RADIUS * (1.0 - uneaten)).paint(HOLE);
    fruit::apple(pen, (x, y), ON_A_MAT * uneaten);
}
