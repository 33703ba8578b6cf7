//! A game beside another: its grid, and how many answers each guess left.

use super::review::turns;
use super::rules::{Row, Wordle};
use super::word::{LENGTH, Mark};
use crate::play::History;
use crate::play::measure::Best;
use crate::play::portrait::{Figure, Picture, Portrait, middle_of};
use crate::play::text::counted;

const PITCH: i32 = 40;

pub fn portrait(own: &History<Wordle>, other: &History<Wordle>) -> Portrait {
    let (game, other) = (own.game(), other.game());
    let rows = game.rows().len().max(other.rows().len());
    let grid_width = LENGTH as i32 * PITCH;
    let mut picture = Picture::new(grid_width + PITCH, rows as i32 * PITCH);
    for cell in game.rows().len() * LENGTH..rows * LENGTH {
        picture.tile("unused", middle_of(cell, LENGTH, PITCH), 36);
    }
    let mut guesses = Vec::new();
    for (number, turn) in turns(game).iter().enumerate() {
        for (cell, (letter, mark)) in (number * LENGTH..).zip(turn.row.tiles()) {
            picture.letter(mark.name(), middle_of(cell, LENGTH, PITCH), char::from(letter));
        }
        if Some(turn.row.word) == game.answer() {
            guesses.push(format!("{}, the answer.", turn.row.word));
        } else {
            let (_, y) = middle_of(number, 1, PITCH);
            picture.label("aside", (grid_width + PITCH / 2, y), 18, turn.after.len());
            let left = counted(turn.after.len(), "answer", "answers");
            guesses.push(format!("{}: {}; {left} left.", turn.row.word, marks_in_words(&turn.row)));
        }
    }
    let tried = (b'A'..=b'Z').filter(|&letter| game.known(letter).is_some()).count();
    let placed = (0..LENGTH).filter(|&place| game.rows().iter().any(|row| row.marks[place] == Mark::Correct));
    let mut figures = vec![
        Figure::counted("Letters placed", placed.count(), Best::Highest),
        Figure::counted("Letters tried", tried, Best::Neither),
    ];
    if hard_mode(game) != NO || hard_mode(other) != NO {
        figures.push(Figure::told("Hard mode", hard_mode(game)));
    }
    let legend = if rows > 1 { "Beside a guess is how many answers it left possible." } else { "" };
    Portrait { picture, in_words: guesses.join(" "), legend: legend.to_owned(), figures }
}

const NO: &str = "No";

fn hard_mode(game: &Wordle) -> &'static str {
    match game.rows().first() {
        _ if game.is_hard() => "Yes",
        Some(row) if row.hard => "At first",
        _ => NO,
    }
}

fn marks_in_words(row: &Row) -> String {
    let found = row.tiles().filter(|&(_, mark)| mark != Mark::Absent);
    let found = Vec::from_iter(found.map(|(letter, mark)| format!("{} {}", char::from(letter), mark.name())));
    if found.is_empty() { "all absent".to_owned() } else { found.join(", ") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::portrait::testing::portrayed;

    #[test]
    fn the_grid_has_each_letter_under_its_mark_and_is_as_tall_as_the_longer_game() {
        let it = portrayed(portrait, "SPRAY", ["BOOKS STRAY SPRAY", "CIVIC BOOKS CRANE STRAY SPRAY"]);
        assert_eq!(it.labels("correct"), "S R A Y S P R A Y");
        assert_eq!((it.labels("present"), it.labels("absent")), ("S".to_owned(), "B O O K T".to_owned()));
        assert_eq!(it.painted("unused").len(), 2 * LENGTH);
        let left = it.labels("aside");
        let left = left.strip_suffix(" 1").unwrap();
        assert_eq!(
            it.in_words,
            format!(
                "BOOKS: S present; {left} answers left. \
                 STRAY: S correct, R correct, A correct, Y correct; 1 answer left. SPRAY, the answer."
            )
        );
        assert_eq!(it.figures_text(), "Letters placed 5, Letters tried 9");
    }

    #[test]
    fn hard_mode_is_told_if_either_game_had_it_and_a_friends_word_need_not_be_an_answer() {
        let (hard, eased, plain) = ("*BOOKS", "*CIVIC ease BOOKS", "CIVIC BOOKS");
        for (moves, text) in [([hard, plain], "Yes"), ([eased, plain], "At first"), ([plain, hard], "No")] {
            let [own, other] = moves.map(|moves| History::load("BOOKS", moves).unwrap());
            let it = portrait(&own, &other);
            assert!(it.figures_text().ends_with(&format!("Hard mode {text}")));
            assert!(it.in_words.ends_with("BOOKS, the answer."));
        }
    }
}
