//! Copies an SVG from the page to a canvas. An `<img>` would do it too, but not within the tap that
//! shares, and without the page's stylesheet and font.

use js_sys::{Array, Function, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Path2d};

use crate::browser::Pen;

/// Draws the shapes and text of `svg`, one unit of the pen to each CSS pixel that it takes up.
pub fn copy(svg: &Element, pen: &Pen) {
    let mut next = svg.first_element_child();
    while let Some(element) = next {
        pen.save();
        copy_one(&element, pen);
        pen.restore();
        next = element.next_element_sibling();
    }
}

fn copy_one(element: &Element, pen: &Pen) -> Option<()> {
    let style = window().get_computed_style(element).ok()??;
    let text = |name: &str| style.get_property_value(name).unwrap_or_default();
    let number = |name: &str| js_sys::parse_float(&text(name));
    pen.set_global_alpha(pen.global_alpha() * number("opacity"));
    if element.tag_name() == "g" {
        copy(element, pen);
        return Some(());
    }

    let matrix =
        Reflect::get(element, &"getCTM".into()).ok()?.dyn_into::<Function>().ok()?.call0(element).ok()?;
    let [a, b, c, d, e, f] = ["a", "b", "c", "d", "e", "f"]
        .map(|name| Reflect::get(&matrix, &name.into()).ok().and_then(|value| value.as_f64()).unwrap_or(0.0));
    pen.transform(a, b, c, d, e, f).ok()?;
    let (fill, stroke) = (text("fill"), text("stroke"));
    pen.set_fill_style_str(if fill == "none" { "transparent" } else { &fill });
    pen.set_stroke_style_str(if stroke == "none" { "transparent" } else { &stroke });
    pen.set_line_width(number("stroke-width").max(0.001));
    // A list that is not all numbers, such as `none`, is ignored.
    let dashes: Array =
        text("stroke-dasharray").split(',').map(|dash| JsValue::from(js_sys::parse_float(dash))).collect();
    pen.set_line_dash(&dashes).ok()?;

    let attribute = |name: &str| element.get_attribute(name).unwrap_or_default();
    let at = |name: &str| element.get_attribute(name).map_or(0.0, |value| js_sys::parse_float(&value));
    let data = match element.tag_name().as_str() {
        "path" => attribute("d"),
        "polyline" => format!("M{}", attribute("points")),
        "polygon" => format!("M{}z", attribute("points")),
        "text" => {
            pen.set_font(&["font-weight", "font-size", "font-family"].map(text).join(" "));
            pen.set_text_align(&text("text-anchor").replace("middle", "center"));
            pen.set_text_baseline(&text("dominant-baseline").replace("central", "middle"));
            return pen.fill_text(&element.text_content()?, at("x"), at("y")).ok();
        }
        shape => {
            match shape {
                "rect" => pen.rounded(at("x"), at("y"), at("width"), at("height"), at("rx")),
                "circle" => pen.circle(at("cx"), at("cy"), at("r")),
                "ellipse" => pen.oval(at("cx"), at("cy"), at("rx"), at("ry")),
                "line" => pen.polyline(&[(at("x1"), at("y1")), (at("x2"), at("y2"))]),
                _ => return None,
            };
            pen.fill();
            pen.stroke();
            return Some(());
        }
    };
    let path = Path2d::new_with_path_string(&data).ok()?;
    pen.fill_with_path_2d(&path);
    pen.stroke_with_path(&path);
    Some(())
}
