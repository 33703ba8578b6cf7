//! The game's own pieces, flying over the stage after a win.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::browser::{Tasks, Timer, assets, theme};
use crate::components::merit::Grade;
use crate::components::scatter::{self, Flight};
use crate::play::Entry;

/// By then the last piece has gone.
const LASTS_MS: u32 = 3600;

/// It ends by itself, or with its owner. Pieces that cannot be fetched are done without.
pub fn burst(entry: &'static Entry, grade: Grade, word: String) {
    let (layer, timer) = (StoredValue::new_local(None::<Layer>), Timer::default());
    Tasks::default().spawn(async move {
        let file = assets::fetch_bytes(&scatter::pieces_path(entry)).await.unwrap_or_default();
        let pieces = scatter::pieces(&String::from_utf8_lossy(&file), &word, grade);
        layer.set_value(Layer::over_stage(&pieces, grade));
        timer.after(LASTS_MS, move || layer.set_value(None));
    });
}

/// It is outside the cabinet, so that nothing there clips it and no piece makes the page scroll.
struct Layer(HtmlElement);

impl Layer {
    fn over_stage(pieces: &[String], grade: Grade) -> Option<Layer> {
        let stage = document().query_selector(".stage").ok()??.get_bounding_client_rect();
        let is_still = untrack(theme::reduced_motion);
        let flights = if is_still { scatter::garland(grade) } else { scatter::flights(grade) };
        let layer = Layer(styled(
            "div",
            [
                ("--left", stage.x()),
                ("--top", stage.y()),
                ("--width", stage.width()),
                ("--height", stage.height()),
            ],
        )?);
        layer.0.set_class_name(if is_still { "burst still" } else { "burst flying" });
        layer.0.set_attribute("aria-hidden", "true").ok()?;
        layer.0.set_attribute("translate", "no").ok()?;
        for (Flight { from, x, y, turn, wait_ms }, markup) in flights.into_iter().zip(pieces.iter().cycle()) {
            let piece = styled(
                "i",
                [("--from", from), ("--x", x), ("--y", y), ("--turn", turn), ("--wait", wait_ms as f64)],
            )?;
            piece.set_inner_html(markup);
            layer.0.append_child(&piece).ok()?;
        }
        document().body()?.append_child(&layer.0).ok()?;
        Some(layer)
    }
}

impl Drop for Layer {
    fn drop(&mut self) {
        self.0.remove();
    }
}

fn styled<const N: usize>(tag: &str, numbers: [(&str, f64); N]) -> Option<HtmlElement> {
    let element: HtmlElement = document().create_element(tag).ok()?.unchecked_into();
    for (name, number) in numbers {
        // As a whole number, which takes far less code to write than a fraction.
        HtmlElement::style(&element).set_property(name, &format!("{}e-2", (number * 100.0) as i32)).ok()?;
    }
    Some(element)
}
