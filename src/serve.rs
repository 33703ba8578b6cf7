//! The worker's side of an engine. `browser/worker.rs` is the page's side.

use js_sys::Date;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, console};

/// Sent once the worker listens. A request that arrived earlier would be lost.
pub const READY: &str = "ready";

/// Answers each `<token> <request>` message with `<token> <answer>`, for as long as the worker lives.
pub fn serve(mut answer: impl FnMut(&str) -> String + 'static) {
    // The page learns only that the worker has stopped.
    std::panic::set_hook(Box::new(|panic| console::error_1(&panic.to_string().into())));
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let reply_to = scope.clone();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let message = event.data().as_string().unwrap_or_default();
        if let Some((token, request)) = message.split_once(' ') {
            let _ = reply_to.post_message(&[token, " ", &answer(request)].concat().into());
        }
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    let _ = scope.post_message(&READY.into());
}

/// Like `serve`, for an engine that asks how many milliseconds have passed since the request came.
pub fn serve_timed(mut answer: impl FnMut(&str, &dyn Fn() -> u32) -> String + 'static) {
    serve(move |request| {
        let start = Date::now();
        // Either way, so that a clock that is set back cannot prolong the search.
        answer(request, &|| (Date::now() - start).abs() as u32)
    });
}
