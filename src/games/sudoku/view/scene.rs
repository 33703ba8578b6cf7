//! What the board shows, worked out from the game, the cursor and the hint. No browser is involved.

use super::preferences::Preferences;
use crate::games::sudoku::cursor::Cursor;
use crate::games::sudoku::grid::{Cells, PEERS, each, has, is_single};
use crate::games::sudoku::hints::Hint;
use crate::games::sudoku::marks::{Mark, Marks};
use crate::games::sudoku::moves::Move;
use crate::games::sudoku::rules::Sudoku;
use crate::play::Game;

/// A hint on show: at first only where to look, then explained.
#[derive(Clone, PartialEq)]
pub struct Lesson {
    pub hint: Hint,
    pub is_explained: bool,
}

impl Lesson {
    pub fn text(&self) -> &str {
        if self.is_explained { &self.hint.why } else { &self.hint.look }
    }
}

/// All that shows and is not part of the game.
#[derive(Default)]
pub struct Scene {
    pub cursor: Cursor,
    pub lesson: Option<Lesson>,
    /// The houses that have just been completed.
    pub cheered: Cells,
}

/// One cell as it is drawn and read out.
#[derive(Clone, Default, PartialEq)]
pub struct Face {
    pub class: String,
    pub label: String,
    /// Or 0, and then it may have notes.
    pub digit: usize,
    /// Each with the class of its part in a hint.
    pub notes: Vec<(usize, &'static str)>,
    pub is_selected: bool,
    pub has_focus: bool,
}

/// The clashes and the mistakes that the player has chosen to see.
pub fn flagged(game: &Sudoku, preferences: Preferences) -> [Cells; 2] {
    [
        if preferences.shows_clashes { game.digits().clashes() } else { 0 },
        if preferences.shows_mistakes { game.mistakes() } else { 0 },
    ]
}

pub fn faces(game: &Sudoku, scene: &Scene, preferences: Preferences) -> Vec<Face> {
    let cursor =
        if game.status().is_over() { Cursor { selected: 0, held: 0, ..scene.cursor } } else { scene.cursor };
    let lesson = scene.lesson.as_ref();
    let in_view =
        if lesson.is_some_and(|lesson| lesson.is_explained) { 0 } else { cursor.digit_in_view(game) };
    let [clashes, mut wrong] = flagged(game, preferences);
    let equals = if in_view == 0 { 0 } else { game.digits().holding(in_view) };
    let peers = if lesson.is_none() && is_single(cursor.selected) { PEERS[cursor.cell] } else { 0 };
    let mut notes = game.notes();
    let (mut area, mut pattern) = (0, 0);
    let [mut lit, mut opposite, mut struck] = [Marks::NONE; 3];
    if let Some(Lesson { hint, is_explained }) = lesson {
        area = hint.area;
        if let Move::Erase(_) = hint.step {
            wrong |= area;
        }
        if *is_explained {
            (pattern, lit, opposite) = (hint.cells, hint.lit, hint.opposite);
            notes |= lit;
            if let Move::RuleOut(removed) = hint.step {
                (notes, struck) = (game.candidates(), removed);
            }
        }
    }
    let same = Marks::of(!0, (1 << in_view) & !1);
    // (cells, class, what a screen reader is told)
    let states: [(Cells, &str, &str); 9] = [
        (game.givens(), " given", ", given"),
        (clashes, " clash", ", clashes"),
        (wrong, " wrong", ", wrong"),
        (peers, " peer", ""),
        (equals, " same", ""),
        (area, " area", ""),
        (pattern, " pattern", ", part of the hint"),
        (cursor.selected, " selected", ""),
        (scene.cheered, " cheer", ""),
    ];
    let note_kinds = [(struck, "struck"), (lit, "lit"), (opposite, "opposite"), (same, "same")];
    let face = |cell: usize| {
        let mut face = Face {
            is_selected: has(cursor.selected, cell),
            has_focus: cell == cursor.cell,
            ..Face::default()
        };
        write_digits(&mut face, cell, game.digits().digit(cell), &notes, &note_kinds);
        for (_, class, spoken) in states.iter().filter(|(cells, ..)| has(*cells, cell)) {
            face.class += class;
            face.label += spoken;
        }
        face
    };
    (0..81).map(face).collect()
}

fn write_digits(face: &mut Face, cell: usize, digit: usize, notes: &Marks, kinds: &[(Marks, &'static str)]) {
    face.class += "cell";
    if digit != 0 {
        face.label = digit.to_string();
        face.digit = digit;
        return;
    }
    face.label += if notes.at(cell) == 0 { "empty" } else { "empty, notes" };
    for digit in each(notes.at(cell)) {
        let kind =
            kinds.iter().find(|(marks, _)| marks.contains(Mark { cell, digit })).map_or("", |(_, kind)| kind);
        face.label += &format!(" {digit}");
        face.notes.push((digit, kind));
    }
}

/// Path data for the strong or the weak links of the chain on show, in a box of 540 by 540.
pub fn links(scene: &Scene, strong: bool) -> String {
    let lesson = scene.lesson.as_ref().filter(|lesson| lesson.is_explained);
    let chain = lesson.map_or(&[][..], |lesson| &lesson.hint.chain);
    let centre = |Mark { cell, digit }: Mark| {
        let along = |cell: usize, note: usize| (cell * 60 + note * 18 + 12) as i32;
        (along(cell % 9, (digit - 1) % 3), along(cell / 9, (digit - 1) / 3))
    };
    let mut path = String::new();
    for link in chain.windows(2).skip(usize::from(!strong)).step_by(2) {
        let ((x1, y1), (x2, y2)) = (centre(link[0]), centre(link[1]));
        let length = ((x2 - x1).pow(2) + (y2 - y1).pow(2)).isqrt().max(1);
        // Stop short of the digits, and bow a little so that links along one row stay apart.
        let (dx, dy) = ((x2 - x1) * 8 / length, (y2 - y1) * 8 / length);
        let bow = if link[0].cell == link[1].cell { 0 } else { 2 };
        let (x, y) = ((x1 + x2) / 2 - dy * bow, (y1 + y2) / 2 + dx * bow);
        path += &format!("M{} {}Q{x} {y} {} {}", x1 + dx, y1 + dy, x2 - dx, y2 - dy);
    }
    path
}
