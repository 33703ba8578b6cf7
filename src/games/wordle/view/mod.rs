//! Wordle on the page.

mod board;
mod lexicon;
mod modes;
mod result;
mod review;
mod typist;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::dealer::answer_for;
use super::rules::{Event, ROWS, Row, Wordle};
use super::word::Mark;
use crate::browser::audio::{self, Tone, scale};
use crate::play::Setup;
use crate::shell::cabinet::{Cabinet, Change, Dealt, Figure, NoDeal, Pad, Parts, Table};
use crate::shell::controls::Action;
use crate::shell::letter_keys::{Press, Purpose, letter_keys};
use crate::shell::on_demand::on_demand;
use crate::shell::{icons, notices};
use lexicon::Lexicon;
use typist::Typist;

/// Between one tile's flip and the next, as in `wordle.css`.
const FLIP_STEP_MS: u32 = 120;
const HARD_ICON: &str = "M13 3 5.5 13.5H11L10.5 21l8-11H13z";

pub fn view(cabinet: Cabinet) -> AnyView {
    let lexicon = Lexicon::fetching(cabinet);
    let table = Table::new(
        cabinet,
        |setup| std::future::ready(deal(&setup)),
        move |game| result::verdict(cabinet, lexicon, game),
    );
    let typist = Typist::new(table, lexicon);
    table.on_change(|change| match change {
        Change::Played([Event::Judged(row)]) => tell(row),
        Change::Played([Event::Eased]) => notices::notify("Hard mode is off for the rest of this game."),
        _ => {}
    });
    cabinet.on_key(move |key| {
        let Some(press) = Press::of(key).filter(|_| cabinet.is_live()) else { return false };
        if !(key.repeat && press == Press::Enter) {
            leave_button();
            typist.press(press);
        }
        true
    });

    let mark = Callback::new(move |letter: char| table.with(|game| game.known(letter as u8)).map(Mark::name));
    let keys = letter_keys(Purpose::Spelling, mark, Callback::new(move |press| typist.press(press)));
    let hard = Action::new(HARD_ICON, "Hard mode", move || typist.toggle_hard_mode())
        .pressed(move || typist.is_hard())
        .unless(move || typist.hard_mode_obstacle());
    let load = on_demand!(wordle_modes: fn(Cabinet, Lexicon), modes::open);
    let open_modes = move || cabinet.with_code(load(), "The modes", move |open| open(cabinet, lexicon));
    cabinet.show(Parts {
        figures: vec![
            Figure::new("Guesses", move || format!("{}/{ROWS}", table.with(|game| game.rows().len()))),
            Figure::new("Streak", move || result::totals(cabinet).streak.to_string()),
        ],
        board: Some(board::view(table, typist)),
        pad: Some(Pad::Always(keys)),
        actions: vec![hard, Action::new(icons::CALENDAR, "Modes", open_modes)],
        ..Parts::default()
    })
}

fn deal(setup: &Setup) -> Result<Dealt, NoDeal> {
    let answer = answer_for(setup).map_err(|refusal| NoDeal::Nonsense(refusal.0))?;
    Ok(Dealt { deal: answer.to_string(), seed: setup.seed })
}

/// Whoever types a word means the next Enter for it, and not for the button that they last tabbed to.
fn leave_button() {
    if let Ok(Some(stage)) = document().query_selector(".cabinet:has(:is(a, button):focus) .stage") {
        let _ = stage.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

fn tell(row: &Row) {
    let mut said = Vec::new();
    for (place, (letter, mark)) in (0..).zip(row.tiles()) {
        audio::play(&[Tone::wood(scale([0, 4, 7][mark as usize]), 90).after(170 + place * FLIP_STEP_MS)]);
        said.push(format!("{} {}", char::from(letter), mark.name()));
    }
    notices::announce(&format!("{}: {}.", row.word, said.join(", ")));
}

fn has_high_contrast(cabinet: Cabinet) -> bool {
    cabinet.preference("colours") == "contrast"
}

type WordleTable = Table<Wordle>;
