//! Gomoku's engine, off the page's thread.

use freeplay::games::gomoku::worker;
use js_sys::Date;

fn main() {
    freeplay::serve(|request| {
        let start = Date::now();
        // Either way, so that a clock that is set back cannot prolong the search.
        worker::answer(request, &|| (Date::now() - start).abs() as u32)
    });
}
