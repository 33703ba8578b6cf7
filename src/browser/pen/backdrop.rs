//! The part of a picture that stands still, painted once and copied into every frame.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::Pen;

#[derive(Clone)]
pub(super) struct Backdrop {
    variant: bool,
    bitmap: HtmlCanvasElement,
}

impl Pen {
    /// Covers a field of this logical size with what `paint` draws. That runs again only for the other
    /// `variant`, or for a new pen, which a change of size, theme or font brings.
    pub fn backdrop(&self, field: (f64, f64), variant: bool, paint: &dyn Fn(&Pen)) {
        let mut kept = self.backdrop.borrow_mut();
        if kept.as_ref().is_none_or(|kept| kept.variant != variant) {
            *kept = self.bitmap(field, paint).map(|bitmap| Backdrop { variant, bitmap });
        }
        match &*kept {
            Some(Backdrop { bitmap, .. }) => {
                let _ = self
                    .draw_image_with_html_canvas_element_and_dw_and_dh(bitmap, 0.0, 0.0, field.0, field.1);
            }
            None => paint(self),
        }
    }

    fn bitmap(&self, field: (f64, f64), paint: &dyn Fn(&Pen)) -> Option<HtmlCanvasElement> {
        let own = self.canvas()?;
        let bitmap: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        paint(&Pen::filling(&bitmap, (own.width(), own.height()), field, self.colors.clone())?);
        Some(bitmap)
    }
}
