//! The minefield, seen through the camera's window.

use leptos::prelude::*;

use super::controller::Controller;
use super::lesson_marks::LessonMark;
use super::pointer;
use super::scene::{PLAIN_ABOVE, Scene, Tile};
use crate::browser::{effect, on_resize};
use crate::components::cabinet::use_card;
use crate::games::minesweeper::camera::Camera;
use crate::games::minesweeper::rules::Face;

const FLAG: &str = r#"<svg viewBox="0 0 20 20" aria-hidden="true"><path class="pole" d="M6 3v12.5M3.8 15.5h5"/><path class="cloth" d="M6 2.6 17 7.2 6 11.8z"/></svg>"#;
const MINE: &str = r#"<svg viewBox="0 0 20 20" aria-hidden="true"><path class="pole" d="M10 3v14M3 10h14M5 5l10 10M15 5 5 15"/><circle cx="10" cy="10" r="5"/><circle class="shine" cx="8.3" cy="8.3" r="1.3"/></svg>"#;

#[component]
pub fn Board(controller: Controller) -> impl IntoView {
    let scene @ Scene { room, camera, cursor, .. } = controller.scene;
    let (session, card) = (controller.driver.session, use_card());
    effect(move || {
        if let Some(room) = room.get() {
            let fit = move || untrack(|| scene.follow_room(session.ending().is_some(), card.is_shown()));
            fit();
            on_resize(&room, fit);
            pointer::follow(&room, controller);
        }
    });
    let shape = Memo::new(move |_| (camera.read().grid, camera.read().is_turned));
    let rows = move || {
        shape.track();
        let camera = camera.get_untracked();
        (0..camera.shown().height).map(|row| view! { <Row scene camera row /> }).collect_view()
    };
    let transform = move || {
        let Camera { offset: (x, y), zoom, .. } = camera.get();
        format!("translate({x}px,{y}px) scale({zoom})")
    };
    view! {
        <div
            class="mines-room"
            class:by-keys=controller.by_keys
            node_ref=room
            data-wide=move || shape.with(|(grid, _)| 4 * grid.width > 5 * grid.height)
            data-vast=move || shape.with(|(grid, _)| grid.area() > PLAIN_ABOVE)
        >
            <div
                class="mines-window"
                style:width=move || format!("{}px", camera.read().window().0)
                style:height=move || format!("{}px", camera.read().window().1)
            >
                <div
                    class="mines-grid"
                    translate="no"
                    role="grid"
                    aria-label="Minefield"
                    aria-colcount=move || camera.read().shown().width.to_string()
                    aria-rowcount=move || camera.read().shown().height.to_string()
                    aria-activedescendant=move || format!("cell-{}", cursor.get())
                    tabindex="0"
                    style=("--cell", move || format!("{}px", camera.read().cell))
                    style:transform=transform
                >
                    {rows}
                </div>
            </div>
        </div>
    }
}

#[component]
fn Row(scene: Scene, camera: Camera, row: usize) -> impl IntoView {
    let cell = |column: usize| view! { <Cell scene cell=camera.cell_shown_at(column, row) /> };
    view! { <div role="row">{(0..camera.shown().width).map(cell).collect_view()}</div> }
}

/// One closure for the whole cell, and not one for each attribute: a board has up to 2,500.
#[component]
fn Cell(scene: Scene, cell: usize) -> impl IntoView {
    move || {
        let Tile { drawn, spoken, pops, mark, lesson_mark, odds, is_pressed, has_cursor } = scene.tile(cell);
        let in_place = lesson_mark.and_then(|mark| mark.face);
        let (kind, detail, art) = match in_place.unwrap_or(drawn) {
            Face::Hidden if lesson_mark.is_some_and(LessonMark::shows_a_mine) => ("shut", "", MINE),
            Face::Hidden => ("shut", "", ""),
            Face::Flagged => ("shut flag", "", FLAG),
            Face::WrongFlag => ("shut flag wrong", "", FLAG),
            Face::Number(0) => ("open", "", ""),
            Face::Number(number) => ("open n", digit(number), digit(number)),
            Face::Mine => ("open mine", "", MINE),
            Face::Exploded => ("open mine blast", "", MINE),
        };
        let risk = || odds.map(|odds| format!(", {odds}% risk"));
        let caption = lesson_mark.map(LessonMark::caption).or_else(risk).unwrap_or_default();
        // A flag on a certain mine says it all, and a hint's mark needs the room.
        let odds = odds.filter(|&odds| mark.is_none() && (drawn, odds) != (Face::Flagged, 100));
        view! {
            <div
                role="gridcell"
                id=format!("cell-{cell}")
                class=[kind, detail, if pops { " pop" } else { "" }].concat()
                aria-label=[label(in_place.unwrap_or(spoken)), &caption].concat()
                data-mark=mark
                data-risk=lesson_mark.and_then(|mark| mark.risk).map(|risk| format!("{risk}%"))
                data-odds=odds.map(|odds| odds.to_string())
                data-heat=odds.map(heat)
                data-pressed=is_pressed
                data-cursor=has_cursor
                inner_html=art
            />
        }
    }
}

fn heat(percent: u8) -> &'static str {
    match percent {
        0 => "safe",
        1..15 => "low",
        15..35 => "middling",
        35..100 => "high",
        100.. => "mine",
    }
}

fn label(face: Face) -> &'static str {
    match face {
        Face::Hidden => "hidden",
        Face::Flagged => "flagged",
        Face::Number(0) => "empty",
        Face::Number(number) => digit(number),
        Face::Mine => "mine",
        Face::Exploded => "mine, exploded",
        Face::WrongFlag => "flagged, wrongly",
    }
}

fn digit(number: u8) -> &'static str {
    &"012345678"[usize::from(number)..][..1]
}
