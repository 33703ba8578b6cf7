//! The two stones, each shaded once and then stamped wherever it lies.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::grid::FIELD;
use crate::browser::Pen;
use crate::games::gomoku::board::Stone;

pub const RADIUS: f64 = 18.0;
/// Of the square that holds a stone and its shadow.
const SIDE: f64 = 48.0;
/// A stamp falls between the canvas's pixels, and stays sharp only if it has more of its own.
const FINENESS: f64 = 2.0;

pub struct Stones {
    black: HtmlCanvasElement,
    white: HtmlCanvasElement,
}

impl Stones {
    pub fn for_pen(pen: &Pen) -> Option<Stones> {
        let pixels = (f64::from(pen.canvas()?.width()) / FIELD * SIDE * FINENESS).ceil() as u32;
        let stamp = |shades| {
            let stamp: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
            shade(&Pen::filling(&stamp, (pixels, pixels), (SIDE, SIDE), pen.colors.clone())?, shades)?;
            Some(stamp)
        };
        Some(Stones {
            black: stamp(["#77737c", "#2f2d33", "#131215"])?,
            white: stamp(["#ffffff", "#fbf6ea", "#cfc2a6"])?,
        })
    }

    /// Around the origin.
    pub fn stamp(&self, pen: &Pen, stone: Stone) {
        let (stamp, corner) = (if stone == Stone::Black { &self.black } else { &self.white }, -SIDE / 2.0);
        let _ = pen.draw_image_with_html_canvas_element_and_dw_and_dh(stamp, corner, corner, SIDE, SIDE);
    }
}

/// Lit from the top left. `shades` run from there to the far rim.
fn shade(pen: &Pen, shades: [&str; 3]) -> Option<()> {
    pen.translate(SIDE / 2.0, SIDE / 2.0).ok()?;
    pen.circle(2.0, 3.5, RADIUS + 0.5).paint("#4a260861").edge("#4a26081f", 3.0);
    let light = pen.create_radial_gradient(-6.0, -7.0, 0.0, -3.0, -4.0, RADIUS + 5.0).ok()?;
    for (offset, shade) in [0.0, 0.55, 1.0].into_iter().zip(shades) {
        light.add_color_stop(offset, shade).ok()?;
    }
    pen.set_fill_style_canvas_gradient(&light);
    pen.circle(0.0, 0.0, RADIUS).fill();
    pen.edge(&pen.colors.outline, 1.7);
    pen.placed(-8.0, -9.0, -0.75, 1.0, || _ = pen.oval(0.0, 0.0, 4.8, 2.3).paint("#ffffffb8"));
    Some(())
}
