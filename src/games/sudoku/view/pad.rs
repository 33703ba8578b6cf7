//! The number pad, the pencil's tools, and the hint that shows in their place.

use leptos::prelude::*;

use super::desk::Desk;
use super::import;
use crate::games::sudoku::grid::DIGITS;
use crate::games::sudoku::rules::Sudoku;
use crate::shell::controls::{Action, button, group, html, live};
use crate::shell::{icons, markup};

const PENCIL: &str = "m5 19 1-4.5 10-10 3.5 3.5-10 10zM13.5 7 17 10.5";
const ERASER: &str = "M9 5.5h10a1 1 0 0 1 1 1v11a1 1 0 0 1-1 1H9L3.5 12zM11.5 9.5l5 5M16.5 9.5l-5 5";
const NINE_DOTS: &str = "M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1";

pub fn view(desk: Desk) -> AnyView {
    let is_fully_noted =
        Memo::new(move |_| desk.table.with(Sudoku::is_fully_noted) && !desk.table.cabinet.is_over());
    let fill = live(move || {
        let label = if is_fully_noted.get() { "Clear notes" } else { "Fill notes" };
        Some(button("", NINE_DOTS, label, move || desk.fill_or_clear_notes()))
    });
    let notes =
        Action::new(PENCIL, "Notes", move || desk.toggle_noting()).pressed(move || desk.cursor().is_noting);
    let import = import::action(desk.table.cabinet).view("");
    let tools = vec![notes.view(""), button("", ERASER, "Erase", move || desk.erase()), fill, import];
    let keys = DIGITS.map(|digit| key(desk, digit)).collect();
    group("sudoku-pad", vec![group("sudoku-keys", keys), group("sudoku-tools", tools)])
}

fn key(desk: Desk, digit: usize) -> AnyView {
    let left = move || desk.table.with(|game| 9u32.saturating_sub(game.digits().holding(digit).count_ones()));
    let class = move || {
        let done = if left() == 0 { " done" } else { "" };
        ["button", done, if desk.cursor().is_noting { " noting" } else { "" }].concat()
    };
    view! {
        <button
            type="button"
            class=class
            aria-label=move || format!("{digit}, {} left", left())
            aria-current=move || (desk.cursor().held == digit).to_string()
            inner_html=move || format!("<b>{digit}</b><small>{}</small>", left())
            on:click=move |_| desk.tap_digit(digit)
        />
    }
    .into_any()
}

pub fn lesson(desk: Desk) -> AnyView {
    let stage = Memo::new(move |_| {
        let look = desk.look.read();
        let lesson = look.lesson.as_ref().filter(|_| !desk.table.cabinet.is_paused())?;
        let text = markup::escape(lesson.text());
        Some((
            format!(r#"<p tabindex="0"><strong>{}</strong> {text}</p>"#, lesson.hint.technique),
            lesson.is_explained,
        ))
    });
    live(move || {
        let (text, is_explained) = stage.get()?;
        let (class, next) =
            if is_explained { ("sudoku-lesson explained", "Apply") } else { ("sudoku-lesson", "Why?") };
        let close = button("round", icons::CLOSE, "Close", move || desk.close_lesson());
        Some(group(class, vec![html("text", text), button("primary", "", next, move || desk.hint()), close]))
    })
}
