//! The grid of tiles.

use leptos::prelude::*;

use super::typist::Typist;
use super::{WordleTable, has_high_contrast};
use crate::games::wordle::rules::ROWS;
use crate::games::wordle::word::{LENGTH, Mark};

pub fn view(table: WordleTable, typist: Typist) -> AnyView {
    let rows: Vec<AnyView> = (0..ROWS).map(|number| row(table, typist, number)).collect();
    let class =
        move || format!("wordle-board{}", if has_high_contrast(table.cabinet) { " contrast" } else { "" });
    view! { <div class=class role="grid" aria-label="Guesses" aria-readonly="true">{rows}</div> }.into_any()
}

fn row(table: WordleTable, typist: Typist, number: usize) -> AnyView {
    let class = move || {
        let (draft, judged) = (typist.draft.get(), table.with(|game| game.rows().len()));
        let is_current = number == judged && table.cabinet.is_live();
        let classes = [
            ("wordle-row", true),
            (" current", is_current),
            (" waiting", is_current && draft.is_waiting),
            ([" shaken", " shaken-again"][draft.refusals as usize % 2], is_current && draft.refusals > 0),
            (" fresh", number + 1 == judged && draft.follows_fresh_row),
            (
                " winning",
                table.with(|game| game.rows().get(number).is_some_and(|row| Some(row.word) == game.answer())),
            ),
        ];
        classes.into_iter().filter_map(|(class, applies)| applies.then_some(class)).collect::<String>()
    };
    let tiles: Vec<AnyView> = (0..LENGTH).map(|place| tile(table, typist, number, place)).collect();
    view! { <div class=class role="row">{tiles}</div> }.into_any()
}

fn tile(table: WordleTable, typist: Typist, number: usize, place: usize) -> AnyView {
    let face: Memo<Option<(char, Option<Mark>)>> = Memo::new(move |_| {
        table.with(|game| match game.rows().get(number) {
            Some(row) => Some((char::from(row.word.letters()[place]), Some(row.marks[place]))),
            None if number == game.rows().len() => {
                Some((typist.draft.get().letters.chars().nth(place)?, None))
            }
            None => None,
        })
    });
    let label = move || match face.get() {
        None => "empty".to_owned(),
        Some((letter, None)) => letter.to_string(),
        Some((letter, Some(mark))) => format!("{letter}, {}", mark.name()),
    };
    view! {
        <div
            class="wordle-tile"
            role="gridcell"
            aria-label=label
            data-mark=move || face.get().map(|(_, mark)| mark.map_or("typed", Mark::name))
            style=("--place", place.to_string())
        >
            {move || face.get().map(|(letter, _)| letter.to_string()).unwrap_or_default()}
        </div>
    }
    .into_any()
}
