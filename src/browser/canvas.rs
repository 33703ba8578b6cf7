//! A canvas with a fixed logical size, sharp at any pixel ratio.

use std::rc::Rc;

use leptos::html::Canvas;
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, MouseEvent};

use super::{Palette, Pen, Tasks, effect, listen, on_resize, theme};

const DISPLAY_FACE: &str = "700 1em Baloo";

#[derive(Clone, Copy)]
pub struct Surface {
    pub node: NodeRef<Canvas>,
    pub field: (f64, f64),
    pen: StoredValue<Option<Rc<Pen>>, LocalStorage>,
    outdated: Trigger,
}

impl Surface {
    /// `repaint` is called whenever the picture is lost or out of date: size, theme or font.
    pub fn new(field: (f64, f64), repaint: impl Fn() + 'static) -> Surface {
        let surface = Surface {
            node: NodeRef::new(),
            field,
            pen: StoredValue::new_local(None),
            outdated: Trigger::new(),
        };
        let refresh: Rc<dyn Fn()> = Rc::new(move || {
            surface.fit();
            repaint();
        });
        let outdated = Rc::clone(&refresh);
        effect(move || {
            surface.outdated.track();
            // Until the canvas is laid out there is no picture to replace.
            if surface.pen.with_value(Option::is_some) {
                untrack(|| outdated());
            }
        });
        effect(move || {
            // Tracked, so that a change of theme observes afresh, which refreshes.
            theme::is_dark();
            if let Some(canvas) = surface.node.get() {
                let [resized, zoomed] = [(); 2].map(|()| Rc::clone(&refresh));
                on_resize(&canvas, move || resized());
                listen(&window(), "resize", move |_: Event| zoomed());
            }
        });
        // Safari sends no `loadingdone`.
        Tasks::default().spawn(async move {
            let _ = JsFuture::from(document().fonts().load(DISPLAY_FACE)).await;
            surface.outdate();
        });
        surface
    }

    /// Has the picture painted afresh, its backdrop too.
    pub fn outdate(self) {
        self.outdated.notify();
    }

    /// A pen for a cleared canvas, in logical units. `None` until the canvas is laid out.
    pub fn fresh_pen(self) -> Option<Rc<Pen>> {
        let pen = self.pen.try_get_value()??;
        pen.clear_rect(0.0, 0.0, self.field.0, self.field.1);
        Some(pen)
    }

    /// Where a pointer is, in logical units. It may be outside the field.
    pub fn locate(self, event: &MouseEvent) -> (f64, f64) {
        let Some(((left, top), (across, down))) = self.placement() else { return (0.0, 0.0) };
        ((f64::from(event.client_x()) - left) / across, (f64::from(event.client_y()) - top) / down)
    }

    /// Where the field's corner is in the window, and how many CSS pixels go to a unit across and down.
    pub fn placement(self) -> Option<((f64, f64), (f64, f64))> {
        let canvas = self.node.try_get_untracked()??;
        let frame = canvas.get_bounding_client_rect();
        let scale = |pixels: i32, units: f64| f64::from(pixels.max(1)) / units;
        Some((
            (frame.left() + f64::from(canvas.client_left()), frame.top() + f64::from(canvas.client_top())),
            (scale(canvas.client_width(), self.field.0), scale(canvas.client_height(), self.field.1)),
        ))
    }

    fn fit(self) -> Option<()> {
        let canvas = self.node.try_get_untracked()??;
        let pixels = |css: i32| (f64::from(css) * window().device_pixel_ratio()).round().max(1.0) as u32;
        let size = (pixels(canvas.client_width()), pixels(canvas.client_height()));
        let pen = Pen::filling(&canvas, size, self.field, Palette::of(&canvas))?;
        self.pen.set_value(Some(Rc::new(pen)));
        Some(())
    }
}
