//! Renju's rulings in words, with the points that show them.

use super::board::{Point, Rule, Stone};
use super::renju;
use super::renju::words::{a_foul, why_false, why_forbidden};
use super::rules::Gomoku;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub point: Point,
    /// False for a point that only looks like a double three.
    pub is_forbidden: bool,
    pub sentence: String,
    /// Those of the lines in question, with `point`.
    pub stones: Vec<Point>,
    /// Where a false three would need its fourth stone.
    pub fours: Vec<Point>,
}

impl Ruling {
    /// On a black stone at `point`, if it is forbidden or only seems to be.
    pub fn on(at: &dyn Fn(Point) -> Option<Stone>, point: Point) -> Option<Ruling> {
        if let Some(foul) = renju::foul(at, point) {
            let (sentence, stones) = (why_forbidden(point, &foul), foul.lines.concat());
            return Some(Ruling { point, is_forbidden: true, sentence, stones, fours: Vec::new() });
        }
        let threes = renju::false_threes(at, point);
        let reasons: Vec<String> = threes.iter().map(why_false).collect();
        (!threes.is_empty()).then(|| Ruling {
            point,
            is_forbidden: false,
            sentence: format!("{} is allowed. {}", point.name(), reasons.join(" ")),
            stones: threes.iter().flat_map(|three| three.stones.clone()).collect(),
            fours: threes.iter().flat_map(|three| &three.fours).map(|&(four, _)| four).collect(),
        })
    }

    /// Where black, who is to move and has no five, would have to block a four and may not.
    pub fn on_the_block(game: &Gomoku) -> Option<Ruling> {
        if !game.rule.restricts(game.mover()) || game.is_over() {
            return None;
        }
        let fives = |stone| Point::all().filter(move |&point| game.would_win(point, stone));
        let (point, foul) = fives(Stone::White).find_map(|point| Some((point, game.foul(point)?)))?;
        let sentence = format!(
            "Black cannot stop five: the block at {} is forbidden, as {}. Any other stone loses.",
            point.name(),
            a_foul(foul.kind)
        );
        let ruling =
            Ruling { point, is_forbidden: true, sentence, stones: foul.lines.concat(), fours: Vec::new() };
        fives(Stone::Black).next().is_none().then_some(ruling)
    }
}

/// For a game that white has won on a point where black was not allowed to block.
pub fn why_unblocked(game: &Gomoku) -> Option<String> {
    let [earlier @ .., _, last] = game.stones() else { return None };
    let at = |point| game.at(point).filter(|_| earlier.contains(&point));
    let is_whites = game.rule == Rule::Renju && game.winner() == Some(Stone::White);
    let kind = renju::foul_kind(&at, *last).filter(|_| is_whites)?;
    Some(format!("Black could not block at {}, {}.", last.name(), a_foul(kind)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gomoku::board::read_points;
    use crate::play::History;

    fn played(moves: &str) -> Gomoku {
        History::<Gomoku>::load("renju friend black 0", moves).unwrap().game().clone()
    }

    #[test]
    fn a_ruling_names_the_foul_or_the_false_three() {
        for (black, white, sentence) in [
            ("f8 g8 h6 h7", "", Some("H8 is forbidden to Black: a double three, F8–H8 and H6–H8.")),
            ("e8 f8 g8 h5 h6 h7", "", Some("H8 is forbidden to Black: a double four, E8–H8 and H5–H8.")),
            ("e8 f8 g8 i8 j8", "", Some("H8 is forbidden to Black: an overline, E8–J8.")),
            (
                "f8 g8 h6 h7 i9 i10 i11",
                "d8",
                Some("H8 is allowed. The three F8–H8 is false: its four at I8 would be a double four."),
            ),
            ("f8 g8 h6 h7", "e8", None),
        ] {
            let [black, white] = [black, white].map(|points| read_points(points).unwrap());
            let at = |point| {
                black
                    .contains(&point)
                    .then_some(Stone::Black)
                    .or(white.contains(&point).then_some(Stone::White))
            };
            assert_eq!(Ruling::on(&at, Point::CENTRE).map(|ruling| ruling.sentence).as_deref(), sentence);
        }
    }

    #[test]
    fn a_four_whose_block_is_forbidden_wins_and_the_result_says_why() {
        let trap = "f8 i9 g8 j10 h6 k11 m13 a1 h7 l12";
        let ruling = Ruling::on_the_block(&played(trap)).unwrap();
        assert!(ruling.sentence.contains("the block at H8 is forbidden, as a double three"));
        let why = why_unblocked(&played(&format!("{trap} o1 h8")));
        assert_eq!(why.as_deref(), Some("Black could not block at H8, a double three."));

        let open = "f8 i9 g8 j10 a6 k11 m13 a1 h7 l12";
        assert_eq!(Ruling::on_the_block(&played(open)), None);
        assert_eq!(why_unblocked(&played(&format!("{open} o1 h8"))), None);
    }

    #[test]
    fn black_needs_no_block_with_a_five_of_its_own() {
        let moves = "f8 i9 g8 j10 h6 k11 m13 a1 h7 a3 o1 a5 o2 a7 o3 a9 o4 l12";
        assert_eq!(Ruling::on_the_block(&played(moves)), None);
    }
}
