//! The stones in the order of play, on the scorecard.

use crate::components::cabinet::scorecard::{Line, Notes, rows_shown};
use crate::games::gomoku::contest::Contest;
use crate::play::text::joined;
use crate::play::{Game, History};

/// That make a row.
const LEAST_STONES: u32 = 5;

pub fn notes(history: &History<Contest>) -> Notes {
    let (contest, game) = (history.game(), history.game().game());
    let line = |place: usize| {
        let point = game.stones()[place];
        let colour = game.at(point)?.name();
        Some(Line {
            number: place as u32 + 1,
            sign: format!(r#"<i class="stone-{}"></i>"#, colour.to_ascii_lowercase()),
            text: point.name(),
            remark: joined(&[colour, if place < game.opening() { "opening" } else { "" }], ", "),
        })
    };
    Notes {
        lines: rows_shown(game.stones().len()).filter_map(line).collect(),
        count: (contest.count() + 1).max(LEAST_STONES.saturating_sub(game.opening().div_ceil(2) as u32)),
        ..Notes::default()
    }
}
