//! Reading a signal that outlives the page.

use leptos::prelude::on_cleanup;
use leptos::reactive::graph::{Observer, Source, ToAnySource};

/// Read such a signal as `lasting(&signal).get()`. Leptos never takes an ended reader off a signal's list,
/// so without this each visit to a page would lengthen the list for good.
pub fn lasting<S: ToAnySource>(signal: &S) -> &S {
    if let Some(reader) = Observer::get() {
        let source = signal.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
    signal
}
