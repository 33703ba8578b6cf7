//! The cards' faces, as SVG on a field of 100×140. The index fills the strip that shows in a column.

use crate::games::solitaire::card::{Card, PIPS, Suit};

/// Strokes in a box of about 18×24, so that the indices need no font.
const RANKS: [&str; 13] = [
    "M0 24 9 0l9 24M3 17h12",
    "M1 6c1-8 16-8 16 1 0 6-10 10-16 17h17",
    "M2 0h14L8 9c13 0 12 15 1 15q-6 0-8-4",
    "M14 24V0L0 17h19",
    "M16 0H4L2 11c7-4 15-1 15 6 0 8-12 9-16 4",
    "M13 0Q1 6 1 16a8 8 0 0 0 16 0 8 8 0 0 0-16 0",
    "M1 0h16L6 24",
    "M9 11C0 11 0 0 9 0s9 11 0 11C-2 11-2 24 9 24s11-13 0-13",
    "M5 24q12-6 12-16A8 8 0 0 0 1 8a8 8 0 0 0 16 0",
    "M-1 3l4-3v24M12 8a7 8 0 0 1 14 0v8a7 8 0 0 1-14 0z",
    "M7 0h8v16c0 10-14 10-14 2",
    "M0 12a10 12 0 0 0 20 0 10 12 0 0 0-20 0M12 16l9 9",
    "M2 0v24M17 0 2 15M8 10l10 14",
];

/// From the 2 to the 10: the heights of the pips down each side, and of those down the middle.
const PIP_ROWS: [(&[u8], &[u8]); 9] = [
    (&[], &[62, 114]),
    (&[], &[58, 88, 118]),
    (&[62, 114], &[]),
    (&[58, 118], &[88]),
    (&[58, 88, 118], &[]),
    (&[58, 88, 118], &[73]),
    (&[58, 88, 118], &[73, 103]),
    (&[55, 77, 99, 121], &[88]),
    (&[55, 77, 99, 121], &[66, 110]),
];

const PANEL: &str = r#"<rect x="7" y="42" width="86" height="91" rx="6" opacity=".13"/>"#;
const ROBE: &str = r#"<path class="robe" d="M17 132c0-18 14-25 33-25s33 7 33 25z"/>"#;
const HEAD: &str =
    r#"<path class="skin" d="M36 72h28v16a14 16 0 0 1-28 0z"/><path stroke-width="4" d="M44 85v1m12-1v1"/>"#;

/// The jack, the queen and the king: what lies behind the head, and what in front.
const COURTS: [(&str, &str); 3] = [
    (
        r#"<path class="hair" d="M33 74q-7 22 1 25h32q8-3 1-25z"/><path class="linen" d="m50 104-14-2-7 12 15 3 6-8 6 8 15-3-7-12z"/>"#,
        r#"<path class="gold" d="M58 66q2-19 27-19-3 19-27 19z"/><path class="robe" d="M33 76c-10-9 2-19 19-18s24 10 15 18z"/><path class="gold" d="M33 72h34v6H33z"/><path d="M45 95q5 4 10 0"/><path class="light" d="M50 119v1m0 6v1"/>"#,
    ),
    (
        r#"<path class="hair" d="M50 64c-22 0-19 22-24 32-4 10 4 17 12 14h24c8 3 16-4 12-14-5-10-2-32-24-32z"/><path class="skin" d="M44 100v6l-7 3q13 20 26 0l-7-3v-6z"/><path class="gold" d="m50 116 5 6-5 6-5-6z"/>"#,
        r#"<path class="hair" d="M34 85q12-4 16-11 4 7 16 11 2-19-16-19T34 85z"/><path class="gold" d="m37 69-3-14 10 6 6-11 6 11 10-6-3 14q-13-4-26 0z"/><path class="lips" d="M45 95q5 6 10 0z"/>"#,
    ),
    (
        r#"<path class="linen" d="M33 72q-9 20-1 27h36q8-7-1-27zM22 116q8-9 28-9t28 9l-20 8v8H42v-8z"/><path d="M32 115v1m36-1v1m-18 11v1"/>"#,
        r#"<path class="linen" d="M35 90q7 5 15 1 8 4 15-1 3 18-15 30-18-12-15-30z"/><path d="M41 99q6 1 9-4 3 5 9 4"/><path class="gold" d="m33 76-3-23 11 9 9-14 9 14 11-9-3 23z"/><path class="robe" d="m50 63 4 5-4 5-4-5z"/>"#,
    ),
];

fn pip(suit: Suit, x: u8, y: u8, size: f64, upside_down: bool) -> String {
    let (shape, turn) = (PIPS[suit.index()], if upside_down { 180 } else { 0 });
    format!(r#"<path transform="translate({x} {y})scale({size})rotate({turn})" d="{shape}"/>"#)
}

fn field(inside: &str) -> String {
    format!(r#"<svg viewBox="0 0 100 140" aria-hidden="true">{inside}</svg>"#)
}

pub fn face(card: Card) -> String {
    let Card { rank, suit } = card;
    let rank = usize::from(rank);
    let mut inside =
        format!(r#"<path class="rank" transform="translate(10 8)scale(1.08)" d="{}"/>"#, RANKS[rank - 1]);
    inside += &pip(suit, 78, 21, 1.3, false);
    match rank {
        1 => inside += &pip(suit, 50, 85, 2.9, false),
        2..=10 => {
            let (sides, middle) = PIP_ROWS[rank - 2];
            let size = match rank {
                ..7 => 1.0,
                7 | 8 => 0.9,
                _ => 0.8,
            };
            for (x, rows) in [(26, sides), (50, middle), (74, sides)] {
                inside.extend(rows.iter().map(|&y| pip(suit, x, y, size, y > 88)));
            }
        }
        _ => {
            let (behind, in_front) = COURTS[rank - 11];
            inside.extend([PANEL, r#"<g class="court">"#, ROBE, behind, HEAD, in_front, "</g>"]);
            inside += &pip(suit, 18, 54, 0.7, false);
        }
    }
    field(&inside)
}

/// What an empty foundation shows.
pub fn suit_mark(suit: Suit) -> String {
    field(&pip(suit, 50, 70, 2.2, false))
}

/// What an empty column shows.
pub fn king_mark() -> String {
    field(&format!(r#"<path class="rank" transform="translate(35 52)scale(1.5)" d="{}"/>"#, RANKS[12]))
}

/// What the empty stock shows.
pub fn redeal_mark() -> String {
    field(
        r#"<path class="rank" d="M72 74a22 22 0 1 1-8-21m2-14v16H50"/><path class="rank spent" d="m34 56 32 32m0-32L34 88"/>"#,
    )
}
