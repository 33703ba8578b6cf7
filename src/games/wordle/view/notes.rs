//! The guesses, on the scorecard.

use crate::components::cabinet::scorecard::{Line, Notes};
use crate::games::wordle::rules::{ROWS, Row, Wordle};
use crate::games::wordle::word::Mark;
use crate::play::text::joined;
use crate::play::{Game, History};

pub fn notes(history: &History<Wordle>) -> Notes {
    let game = history.game();
    Notes {
        lines: (1..).zip(game.rows()).map(|(number, row)| line(number, row)).collect(),
        title: Some("Guesses"),
        count: game.count() + 1,
        spread: Some(1..=ROWS as u32),
        ..Notes::default()
    }
}

fn line(number: u32, row: &Row) -> Line {
    let tell = |mark, place| match row.marks.iter().filter(|&&it| it == mark).count() {
        0 => String::new(),
        count => format!("{count} {place}"),
    };
    let found = joined(&[&tell(Mark::Correct, "in place"), &tell(Mark::Present, "elsewhere")], ", ");
    let remark = if found.is_empty() { "no letters".to_owned() } else { found };
    let sign = row.marks.map(|mark| format!(r#"<i class="mark-{}"></i>"#, mark.name())).concat();
    Line { number, sign, text: row.word.to_string(), remark }
}
