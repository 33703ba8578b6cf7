//! The sheet that goes through a finished game guess by guess.

use leptos::prelude::*;

use super::lexicon::{self, Lexicon};
use crate::browser::{Tasks, sleep};
use crate::games::wordle::review::{Search, Turn, turns};
use crate::games::wordle::rules::Wordle;
use crate::games::wordle::word::{Mark, Word};
use crate::shell::controls::{group, html};
use crate::shell::dialog;

/// A few milliseconds' work on a phone.
const JUDGEMENTS_PER_SLICE: usize = 50_000;
const MOST_NAMED: usize = 12;

pub fn open(game: &Wordle, lexicon: Lexicon) {
    let turns = turns(game);
    dialog::open("Review", move || {
        let advice: Vec<RwSignal<String>> =
            turns.iter().map(|_| RwSignal::new("Working it out…".to_owned())).collect();
        let sections = turns.iter().zip(&advice).map(|(turn, &advice)| {
            let advice = view! { <p class="advice" inner_html=move || advice.get() /> }.into_any();
            group("wordle-turn", vec![html("", narrowing(turn)), advice])
        });
        let view =
            view! { <div class="wordle-review" tabindex="0">{sections.collect::<Vec<_>>()}</div> }.into_any();
        Tasks::default().spawn(advise(turns.clone(), advice, lexicon));
        view
    });
}

async fn advise(turns: Vec<Turn>, advice: Vec<RwSignal<String>>, lexicon: Lexicon) {
    let Some(suggestions) = lexicon.load().await.map(|guesses| guesses.suggestions()) else {
        return advice.iter().for_each(|advice| advice.set(lexicon::MISSING.to_owned()));
    };
    for (turn, advice) in turns.iter().zip(advice) {
        let mut search = Search::new(turn, &suggestions);
        let best = loop {
            match search.advance(JUDGEMENTS_PER_SLICE) {
                Some(best) => break best,
                None => sleep(0).await,
            }
        };
        advice.set(comparison(turn, best));
    }
}

fn narrowing(turn: &Turn) -> String {
    let tile = |(letter, mark): (u8, Mark)| {
        format!(r#"<span class="wordle-tile" data-mark="{}">{}</span>"#, mark.name(), char::from(letter))
    };
    let tiles: String = turn.row.tiles().map(tile).collect();
    let (before, after) = (turn.before.len(), turn.after.len());
    let is_solved = turn.after == [turn.row.word];
    let count = match before {
        1 if is_solved => "The only answer left".to_owned(),
        _ if is_solved => format!("Found among <b>{before}</b> answers"),
        _ => format!("<b>{after}</b> of {before} still possible"),
    };
    let mut html = format!(
        r#"<div class="guess"><div class="wordle-row" role="img" aria-label="{}">{tiles}</div><p>{count}</p></div>"#,
        turn.row.word
    );
    if !is_solved && after <= MOST_NAMED {
        let words: String = turn.after.iter().map(|word| format!("<li>{word}</li>")).collect();
        html += &format!(r#"<ul aria-label="Still possible">{words}</ul>"#);
    }
    html
}

fn comparison(turn: &Turn, best: Word) -> String {
    let average = |guess| {
        let tenths = turn.tenths_left_by(guess);
        format!("{}.{}", tenths / 10, tenths % 10)
    };
    if best == turn.row.word {
        "No guess was better.".to_owned()
    } else if turn.before.len() == 1 {
        format!("Best guess: <b>{best}</b>, the only answer left.")
    } else {
        format!(
            "Best guess: <b>{best}</b> leaves {} on average, and yours {}.",
            average(best),
            average(turn.row.word)
        )
    }
}
