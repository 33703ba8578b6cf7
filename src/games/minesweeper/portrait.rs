//! A game beside another: its field, with the way that the clicks took across it.

use super::measures::{CLICKS, FLAGS};
use super::rules::{Event, Face, Minesweeper, Move};
use crate::play::measure::Best;
use crate::play::portrait::{Figure, Picture, Portrait, middle_of, retrace};
use crate::play::text::counted;
use crate::play::{Game, History};

const PITCH: i32 = 20;
const FLAG: &str = "M-3 6V-6l9 3.5-9 3.5";
const MINE: &str = "M0-7V7M-7 0H7M-5-5 5 5M5-5-5 5M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0";
const CROSS: &str = "M-5-5 5 5M5-5-5 5";

pub fn portrait(own: &History<Minesweeper>, _: &History<Minesweeper>) -> Portrait {
    let (game, grid) = (own.game(), own.game().grid());
    // A win flags every mine by itself, so the player's own flags are found from the moves.
    let (mut is_flagged, mut openings) = (vec![false; grid.area()], Vec::new());
    retrace(own, |&step, _, events| match step {
        Move::Flag(cell) => is_flagged[cell] = events == [Event::Flagged(cell)],
        Move::Open(cell) | Move::Chord(cell) => openings.push(cell),
    });

    let middle = |cell| middle_of(cell, grid.width, PITCH);
    let mut picture = Picture::new(grid.width as i32 * PITCH, grid.height as i32 * PITCH);
    picture.can_turn = grid.width > grid.height;
    picture.rule("seam", PITCH);
    for cell in (0..grid.area()).filter(|&cell| game.number(cell).is_none()) {
        let (paint, sign) = match game.face(cell) {
            Face::Flagged if is_flagged[cell] => ("flag", FLAG),
            Face::WrongFlag => ("flag", CROSS),
            Face::Mine => ("mine", MINE),
            _ => ("shut", ""),
        };
        picture.tile(paint, middle(cell), 18);
        if !sign.is_empty() {
            picture.sign(paint, middle(cell), sign);
        }
    }
    picture.line("trail", openings.iter().map(|&cell| middle(cell)).collect());
    openings.iter().for_each(|&cell| picture.disc("click", middle(cell), 4));
    if let Some(&first) = openings.first() {
        picture.disc("first", middle(first), 8);
    }
    let blast = (0..grid.area()).find(|&cell| game.face(cell) == Face::Exploded);
    if let Some(centre) = blast.map(middle) {
        picture.disc("blast", centre, 15);
        picture.sign("mine", centre, MINE);
    }

    let place = |cell| format!("row {}, column {}", grid.place(cell).1 + 1, grid.place(cell).0 + 1);
    let clear = grid.area().saturating_sub(game.mine_count());
    let percent = (clear.saturating_sub(game.clear_left()) * 100).checked_div(clear).unwrap_or(0);
    let (counts, start) =
        (game.counts(), openings.first().map(|&cell| format!("Began at {}. ", place(cell))));
    let ending = match (blast, openings.last()) {
        (Some(cell), _) => format!("Blew up at {}", place(cell)),
        (None, Some(&cell)) => format!("Ended at {}", place(cell)),
        (None, None) => "Ended".to_owned(),
    };
    let clicks = counted(counts.get(CLICKS), "click", "clicks");
    Portrait {
        picture,
        in_words: format!("{}{ending}, after {clicks}.", start.unwrap_or_default()),
        legend: "The line joins the clicks that opened cells, from the ringed one on.".to_owned(),
        figures: vec![
            Figure::counted("Cleared", percent, Best::Highest).shown_as(format!("{percent}%")),
            Figure::counted("Clicks", counts.get(CLICKS), Best::Lowest),
            Figure::counted("Flags set", counts.get(FLAGS), Best::Neither),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::portrait::testing::portrayed;

    /// Its start opens the two columns on the right.
    const DEAL: &str = ".*../..../*...@3,1";
    const WON: &str = "f1 f0 f0 o0 o4";
    const LOST: &str = "f0 o4 o8";

    fn centres(portrait: &Portrait, paint: &str) -> Vec<(i32, i32)> {
        let mut centres = Vec::from_iter(portrait.painted(paint).iter().map(|shape| shape.centre));
        centres.dedup();
        centres
    }

    #[test]
    fn a_win_shows_the_clicks_in_order_and_only_the_flags_that_the_player_left() {
        let it = portrayed(portrait, DEAL, [WON, LOST]);
        assert_eq!(centres(&it, "click"), [(10, 10), (10, 30)]);
        assert_eq!([centres(&it, "flag"), centres(&it, "shut")], [[(30, 10)], [(10, 50)]]);
        assert!(it.painted("blast").is_empty() && it.picture.can_turn);
        assert_eq!(it.in_words, "Began at row 1, column 1. Ended at row 2, column 1, after 6 clicks.");
        assert_eq!(it.figures_text(), "Cleared 100%, Clicks 6, Flags set 2");
    }

    #[test]
    fn a_loss_shows_where_it_blew_up() {
        let it = portrayed(portrait, DEAL, [LOST, WON]);
        assert_eq!(centres(&it, "blast"), [(10, 50)]);
        assert_eq!(it.in_words, "Began at row 2, column 1. Blew up at row 3, column 1, after 4 clicks.");
        assert_eq!(it.figures_text(), "Cleared 90%, Clicks 4, Flags set 1");
    }
}
