//! The wells, and the tiles that slide over them.

use leptos::prelude::*;

use super::scene::{Scene, Sprite};
use crate::components::{Icon, icons};
use crate::drivers::TurnDriver;
use crate::games::twenty48::portrait::LAST_COLOUR;
use crate::games::twenty48::rules::{self, Variant};
use crate::play::{Direction, Notation};

#[component]
pub fn Board(driver: TurnDriver<rules::Board>, variant: Variant) -> impl IntoView {
    let scene = Scene::new(driver, variant);
    let size = Memo::new(move |_| driver.with(rules::Board::size));
    let rows =
        move || (0..size.get()).map(|row| view! { <Wells driver row size=size.get() /> }).collect_view();
    view! {
        <div
            class="board twenty48"
            translate="no"
            class:classic=variant == Variant::Classic
            class:bubble=variant == Variant::Bubble
            style=("--size", move || size.get().to_string())
        >
            <div role="grid" aria-label="Tiles" aria-readonly="true">{rows}</div>
            <div class="tiles" aria-hidden="true">
                <For each=move || scene.sprites() key=|sprite| (sprite.deal, sprite.tile.id) let:sprite>
                    <Tile scene first=sprite size />
                </For>
            </div>
            <Arrow class="played" direction=move || Direction::read(&driver.session.pointing().played) />
            <Arrow class="better" direction=move || Direction::read(&driver.session.pointing().better) />
        </div>
    }
}

/// In a review, it points off the side that a move slides towards.
#[component]
fn Arrow(class: &'static str, #[prop(into)] direction: Signal<Option<Direction>>) -> impl IntoView {
    view! {
        <div class=format!("arrow {class}") data-way=move || direction.get().map(Direction::name)>
            <span><Icon path=icons::UP /></span>
        </div>
    }
}

/// One row of wells. They carry the true state, which the tiles may still be catching up with.
#[component]
fn Wells(driver: TurnDriver<rules::Board>, row: usize, size: usize) -> impl IntoView {
    let well = move |cell: usize| {
        let tile = move || driver.with(|board| *board.cells().get(cell)?);
        view! { <div role="gridcell" aria-label=move || tile().map_or("empty".to_owned(), |tile| tile.value.to_string()) /> }
    };
    view! { <div role="row">{(row * size..(row + 1) * size).map(well).collect_view()}</div> }
}

#[component]
fn Tile(scene: Scene, first: Sprite, size: Memo<usize>) -> impl IntoView {
    // A tile that is gone keeps its last look for the moment until it is removed.
    let sprite = Memo::new(move |last| scene.sprite(first.tile.id).or(last.copied()).unwrap_or(first));
    let value = move || sprite.get().tile.value;
    let place = move || {
        let (cell, size) = (sprite.get().cell, size.get());
        format!("{}% {}%", cell % size * 100, cell / size * 100)
    };
    // Two names for one animation, because only a change of name starts it again.
    let motion = move || match value() {
        value if value == first.tile.value => "appear",
        value if value.ilog2().is_multiple_of(2) => "pop-even",
        _ => "pop-odd",
    };
    view! {
        <div class="tile" class:under=move || sprite.get().is_under style:translate=place style=("--phase", (first.tile.id % 7).to_string())>
            <div
                class=motion
                data-power=move || value().ilog2().min(LAST_COLOUR).to_string()
                data-digits=move || value().to_string().len().to_string()
            >
                {move || value().to_string()}
            </div>
        </div>
    }
}
