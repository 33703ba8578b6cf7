//! Path data for stroked icons on a 24×24 grid.

pub const BACK: &str = "M14.5 5.5 8 12l6.5 6.5";
pub const CALENDAR: &str = "M6 5.5h12a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7.5a2 2 0 0 1 2-2zM4 10.5h16M8.5 3.5v3M15.5 3.5v3";
pub const CHECK: &str = "m5 12.5 4.5 4.5L19 7.5";
pub const CLOSE: &str = "m6.5 6.5 11 11M17.5 6.5l-11 11";
pub const DOWN: &str = "M12 5v14M5.5 12.5 12 19l6.5-6.5";
pub const FILE: &str = "M13.5 3.5H8a2 2 0 0 0-2 2v13a2 2 0 0 0 2 2h8a2 2 0 0 0 2-2V8zM13 4v4.5h4.5";
pub const FLAME: &str = "M12 2.5c1 4 7 6.5 7 12a7 7 0 0 1-14 0c0-2.5 1-4 3-6 0 2 1 3 2 3 0-3.5 0-6 2-9z";
pub const HELP: &str = "M8.5 8.5a3.6 3.6 0 1 1 5.4 3.1c-1.2.7-1.9 1.4-1.9 2.9M12 18.7v.1";
pub const HINT: &str = "M9.5 20.5h5M9.5 17c0-2.5-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 5-3.5 7.5z";
pub const LEARN: &str = "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.5 8 2.5 11 0V12M21.5 9.5v5";
pub const LEFT: &str = "M19 12H5M11.5 5.5 5 12l6.5 6.5";
pub const LINK: &str = "m9.5 14.5 5-5M11 6.5l1.3-1.3a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5l-1.3 1.3a4.6 4.6 0 0 1-6.5-6.5L6.5 11";
pub const NEW: &str = "M12 5v14M5 12h14";
pub const OPTIONS: &str = "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M12 7.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M7 16.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0";
pub const PAUSE: &str = "M8.5 5.5v13M15.5 5.5v13";
pub const PLAY: &str = "M8 5.5v13L18.5 12z";
pub const RACE: &str = "M6 21V4M6 5h12.5L16 9l2.5 4H6";
pub const REDO: &str = "m15 5 4.5 4.5L15 14M19 9.5H9.5a4.75 4.75 0 0 0 0 9.5H13";
pub const RESTART: &str = "M19.5 13A7.5 7.5 0 1 1 17.5 7M18.5 3.5V8H14";
pub const REVIEW: &str = "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5 20 20";
pub const RIGHT: &str = "M5 12h14M12.5 5.5 19 12l-6.5 6.5";
pub const SHARE: &str = "M12 15V4M8 7.5l4-4 4 4M5 12.5V18a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5.5";
pub const SOUND: &str = "M4 9.5v5h3l4.5 4v-13L7 9.5zM15.5 9a4 4 0 0 1 0 6M18.2 6a8 8 0 0 1 0 12";
pub const TROPHY: &str = "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1.5 4.5 3.7 4.7M16.5 6H20c0 3-1.5 4.5-3.7 4.7M12 14v5.5M8.5 20h7";
pub const UNDO: &str = "M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11";
pub const UP: &str = "M12 19V5M5.5 11.5 12 5l6.5 6.5";

pub fn svg(path: &str) -> String {
    format!(r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#)
}

/// A game's picture, from the inside of its SVG.
pub fn art(inside: &str) -> String {
    format!(r#"<svg class="art" viewBox="0 0 120 72" aria-hidden="true">{inside}</svg>"#)
}
