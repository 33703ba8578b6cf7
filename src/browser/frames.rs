//! A `requestAnimationFrame` loop that runs only while there is something to draw.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

// web-sys cuts a handle down to an `i32`, and a larger one would then cancel nothing.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &Closure<dyn Fn()>) -> f64;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_frame(request: f64);
}

#[derive(Clone, Copy)]
pub struct FrameLoop(StoredValue<Option<Rc<Frames>>, LocalStorage>);

struct Frames {
    callback: Closure<dyn Fn()>,
    request: Cell<Option<f64>>,
}

impl Default for FrameLoop {
    fn default() -> Self {
        Self(StoredValue::new_local(None))
    }
}

impl FrameLoop {
    /// After each `wake`, `frame` is called once a frame until it returns false.
    pub fn on_frame(self, frame: impl Fn() -> bool + 'static) {
        let frames = Rc::new_cyclic(|frames: &Weak<Frames>| {
            let frames = frames.clone();
            let callback = Closure::<dyn Fn()>::new(move || {
                let Some(frames) = frames.upgrade() else { return };
                frames.request.set(None);
                if frame() {
                    frames.request_one();
                }
            });
            Frames { callback, request: Cell::new(None) }
        });
        self.0.set_value(Some(frames));
    }

    pub fn wake(self) {
        if let Some(frames) = self.0.try_get_value().flatten() {
            frames.request_one();
        }
    }
}

impl Frames {
    fn request_one(&self) {
        if self.request.get().is_none() {
            self.request.set(Some(request_frame(&self.callback)));
        }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        if let Some(request) = self.request.get() {
            cancel_frame(request);
        }
    }
}
