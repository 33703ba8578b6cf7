//! The grid, and a chain's links over it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent};

use super::desk::Desk;
use super::scene::{self, Face};
use crate::browser::{is_within, listen};
use crate::games::sudoku::grid::has;

const GRID_ID: &str = "sudoku-grid";

pub fn view(desk: Desk) -> AnyView {
    let faces = Memo::new(move |_| {
        let check = desk.table.cabinet.preference("check");
        desk.table.with(|game| scene::faces(game, &desk.look.read(), &check))
    });
    let row = |row: usize| {
        let cells: Vec<AnyView> = (row * 9..row * 9 + 9).map(|cell| cell_view(desk, faces, cell)).collect();
        view! { <div role="row">{cells}</div> }.into_any()
    };
    let rows: Vec<AnyView> = (0..9).map(row).collect();
    follow_drags(desk);
    view! {
        <div class="sudoku-board">
            <div id=GRID_ID class="sudoku-grid" role="grid" aria-label="Sudoku" aria-multiselectable="true">{rows}</div>
            <div inner_html=move || scene::links(&desk.look.read()) />
        </div>
    }
    .into_any()
}

fn cell_view(desk: Desk, faces: Memo<Vec<Face>>, cell: usize) -> AnyView {
    let part = move |read: fn(&Face) -> &str| move || read(&faces.read()[cell]).to_owned();
    // The desk moves the focus. Left to itself, a browser may give it to the cell beside a finger.
    let keep_focus = |event: MouseEvent| event.prevent_default();
    // A screen reader clicks with no pointer.
    let click = move |event: MouseEvent| {
        if event.detail() == 0 {
            desk.tap_cell(cell, false);
        }
    };
    view! {
        <div
            role="gridcell"
            class=part(|face| &face.class)
            aria-label=part(|face| &face.label)
            aria-selected=part(|face| if face.is_selected { "true" } else { "false" })
            tabindex=part(|face| if face.has_focus { "0" } else { "-1" })
            style:--wave=(cell / 9 + cell % 9).to_string()
            inner_html=part(|face| &face.content)
            on:mousedown=keep_focus
            on:click=click
        />
    }
    .into_any()
}

pub fn focus(cell: usize) {
    let selector = format!("#{GRID_ID} > :nth-child({}) > :nth-child({})", cell / 9 + 1, cell % 9 + 1);
    if let Ok(Some(element)) = document().query_selector(&selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// A press selects a cell, and a drag adds more.
fn follow_drags(desk: Desk) {
    let is_dragging = StoredValue::new(false);
    listen(&window(), "pointerdown", move |event: PointerEvent| {
        let is_on_grid = event.button() == 0 && is_within(&event, ".sudoku-grid");
        let cell = cell_under(&event, 0.0).filter(|_| is_on_grid);
        is_dragging.set_value(cell.is_some() && !desk.is_digit_first());
        if let Some(cell) = cell {
            desk.tap_cell(cell, event.shift_key() || event.ctrl_key() || event.meta_key());
        }
    });
    listen(&window(), "pointermove", move |event: PointerEvent| {
        // The margin keeps a wobbling finger, or a diagonal stroke, out of the cells that it only grazes.
        if event.buttons() == 1
            && is_dragging.get_value()
            && let Some(cell) = cell_under(&event, 0.2).filter(|&cell| !has(desk.cursor().selected, cell))
        {
            desk.point(|cursor| cursor.select(cell, true));
        }
    });
}

/// The cell under the pointer, unless it is within `margin` of that cell's edge.
fn cell_under(event: &PointerEvent, margin: f64) -> Option<usize> {
    let grid: Element = document().get_element_by_id(GRID_ID)?;
    let bounds = grid.get_bounding_client_rect();
    let along = |at: i32, start: f64, length: f64| {
        let cells = (f64::from(at) - start) / length * 9.0;
        ((0.0..9.0).contains(&cells) && (margin..=1.0 - margin).contains(&cells.fract()))
            .then_some(cells as usize)
    };
    Some(
        along(event.client_y(), bounds.top(), bounds.height())? * 9
            + along(event.client_x(), bounds.left(), bounds.width())?,
    )
}
