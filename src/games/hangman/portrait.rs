//! A game beside another: its letters in the order in which they were tried.

use super::rules::{Hangman, Letter};
use crate::play::History;
use crate::play::measure::Best;
use crate::play::portrait::{Figure, Picture, Portrait, middle_of};

const PITCH: i32 = 40;

pub fn portrait(own: &History<Hangman>, other: &History<Hangman>) -> Portrait {
    let game = own.game();
    let most = own.moves().len().max(other.moves().len());
    let across = if most > 16 { 5 } else { 4 };
    let rows = most.div_ceil(across);
    let mut picture = Picture::new(across as i32 * PITCH, rows as i32 * PITCH);
    for cell in own.moves().len()..rows * across {
        picture.tile("unused", middle_of(cell, across, PITCH), 36);
    }
    let (mut guesses, mut run, mut longest_run) = (Vec::new(), 0, 0);
    for (cell, (letter, is_right)) in game.guesses().enumerate() {
        let (mark, word) = if is_right { ("correct", "hit") } else { ("missed", "miss") };
        picture.letter(mark, middle_of(cell, across, PITCH), letter.char());
        guesses.push(format!("{} {word}", letter.char()));
        run = if is_right { run + 1 } else { 0 };
        longest_run = run.max(longest_run);
    }
    let letters_in = |text: &str| text.chars().filter_map(Letter::new).count();
    let (found, all) = (letters_in(&game.pattern()), letters_in(game.word()));
    Portrait {
        picture,
        in_words: guesses.join(", ") + ".",
        legend: "The letters in the order tried. A miss is struck through.".to_owned(),
        figures: vec![
            Figure::counted("Letters found", found, Best::Highest).shown_as(format!("{found} of {all}")),
            Figure::counted("Hits in a row", longest_run, Best::Highest),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::portrait::testing::portrayed;

    #[test]
    fn hits_and_misses_stand_in_the_order_tried() {
        let (lost, won) = ("E Z S L Q X J K V", "S E Y C H L");
        let it = portrayed(portrait, "countries:SEYCHELLES", [lost, won]);
        assert_eq!([it.labels("correct"), it.labels("missed")], ["E S L", "Z Q X J K V"]);
        assert_eq!(it.painted("missed")[0].centre, (60, 20));
        assert!(it.in_words.starts_with("E hit, Z miss, S hit, L hit, Q miss"));
        assert_eq!(it.figures_text(), "Letters found 7 of 10, Hits in a row 2");
        assert_eq!(portrayed(portrait, "countries:SEYCHELLES", [won, lost]).painted("unused").len(), 6);
    }

    #[test]
    fn what_a_friends_phrase_gives_away_is_not_counted_as_found() {
        let it = portrayed(portrait, "friend:R2-D2 OK!|<b>", ["R A B C E F G", "R D O K"]);
        assert_eq!(it.figures_text(), "Letters found 1 of 4, Hits in a row 1");
    }
}
