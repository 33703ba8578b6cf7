//! What flies in the burst that cheers a win, and where. `style/burst.css` moves it.
//!
//! A game's pieces are the `<svg>` elements inside the one of its file in `public/pieces`. Each has a class for
//! the way that it moves, and a `?` in it stands for a letter of the word that was found.

use super::merit::Grade;
use crate::play::{Entry, help};

const STAR: &str = r#"<svg class="art pop" viewBox="0 0 32 32"><path class="amber" d="m16 3 3.9 8.3 9 1.2-6.6 6.2 1.7 9-8-4.4-8 4.4 1.7-9-6.6-6.2 9-1.2z"/></svg>"#;
const PER_WAVE: usize = 20;
const WAVE_MS: usize = 420;
/// Turning by it again and again fills a disc evenly.
const GOLDEN_ANGLE: f64 = 2.399_963;

/// All but `wait_ms` are from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flight {
    /// Where across the stage its wave begins.
    pub from: f64,
    pub x: f64,
    pub y: f64,
    pub turn: f64,
    pub wait_ms: usize,
}

pub fn pieces_path(entry: &Entry) -> String {
    format!("pieces/{}.svg", entry.id)
}

/// The markup of the pieces, to be dealt out in turn. A great win has stars among them.
pub fn pieces(file: &str, word: &str, grade: Grade) -> Vec<String> {
    let own = help::pictures(file, false);
    // A friend's word can hold any sign.
    let mut letters = word.matches(|it: char| it.is_ascii_alphanumeric()).cycle();
    let mut pieces = Vec::new();
    for (place, piece) in own.iter().cycle().take(PER_WAVE).enumerate() {
        let letter = if piece.contains('?') { letters.next() } else { None };
        pieces.push(piece.replace('?', letter.unwrap_or_default()));
        pieces.extend((grade == Grade::Great && place % 4 == 1).then(|| STAR.to_owned()));
    }
    pieces
}

pub fn flights(grade: Grade) -> Vec<Flight> {
    let waves: &[f64] = match grade {
        Grade::Great => &[0.0, -1.0, 1.0],
        Grade::Win => &[0.0],
        _ => &[],
    };
    let flight = |number: usize| {
        let (wave, place) = (number / PER_WAVE, number % PER_WAVE);
        let reach = (0.15 + 0.85 * place as f64 / PER_WAVE as f64).sqrt();
        let (y, x) = (number as f64 * GOLDEN_ANGLE).sin_cos();
        let wait_ms = wave * WAVE_MS + place * 7 % PER_WAVE * 16;
        Flight { from: waves[wave], x: x * reach, y: y * reach, turn: tilt(number), wait_ms }
    };
    (0..waves.len() * PER_WAVE).map(flight).collect()
}

/// The form without motion: a garland down each side of the stage.
pub fn garland(grade: Grade) -> Vec<Flight> {
    let rows = match grade {
        Grade::Great => 5,
        Grade::Win => 3,
        _ => 0,
    };
    let spot = |number: usize| Flight {
        x: if number < rows { -1.0 } else { 1.0 },
        y: (2 * (number % rows) + 1) as f64 / rows as f64 - 1.0,
        turn: tilt(number),
        ..Flight::default()
    };
    (0..2 * rows).map(spot).collect()
}

fn tilt(number: usize) -> f64 {
    [0.5, -1.0, 0.75, -0.25, 1.0, -0.75, 0.25, -0.5, 0.5][number % 9]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::catalog::GAMES;

    fn read(path: &str) -> String {
        std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).expect(path)
    }

    #[test]
    fn every_game_has_pieces_of_its_own_that_the_stylesheet_can_move() {
        let (styles, mut seen) = (read("style/burst.css"), Vec::new());
        for entry in GAMES {
            let pieces = pieces(&read(&format!("public/{}", pieces_path(entry))), "WORD", Grade::Great);
            assert!(pieces.len() > PER_WAVE && !seen.contains(&pieces), "{}", entry.id);
            for piece in &pieces {
                let motion = piece.strip_prefix("<svg class=\"art ").and_then(|it| it.split('"').next());
                assert!(motion.is_some_and(|it| styles.contains(&format!(":has(.{it})"))), "{piece}");
            }
            seen.push(pieces);
        }
    }

    #[test]
    fn pieces_spell_the_word_without_its_signs() {
        let file = "<svg><svg>?</svg><svg>.</svg></svg>";
        let spelt = pieces(file, "<A&2 B", Grade::Win).concat().replace("<svg>", "").replace("</svg>", "");
        assert_eq!(spelt, "A.2.B.A.2.B.A.2.B.A.");
        assert!(pieces("Not found", "", Grade::Great).is_empty());
    }

    #[test]
    fn only_a_win_bursts_and_a_great_one_more() {
        let grades = [Grade::Loss, Grade::Draw, Grade::Finish, Grade::Win, Grade::Great];
        assert_eq!(grades.map(|grade| flights(grade).len()), [0, 0, 0, 20, 60]);
        assert_eq!(grades.map(|grade| garland(grade).len()), [0, 0, 0, 6, 10]);
    }
}
