//! A game beside another: the part of the board that either used, with numbered stones and the five.

use super::board::{Point, SIZE, Stone};
use super::contest::{Contest, Seat};
use crate::play::History;
use crate::play::measure::Best;
use crate::play::portrait::{Figure, Picture, Portrait};

const PITCH: i32 = 40;
const FEWEST_LINES: i32 = 7;

/// A square of the board.
struct Window {
    corner: (i32, i32),
    lines: i32,
}

impl Window {
    /// As small as will hold them, so that their numbers can be read on a phone.
    fn around(stones: &[Point]) -> Window {
        let spans = [Point::x, Point::y].map(|along| {
            let places = stones.iter().map(|&stone| along(stone));
            let middle = along(Point::CENTRE);
            (places.clone().min().unwrap_or(middle), places.max().unwrap_or(middle))
        });
        let lines = spans.iter().map(|(low, high)| high - low + 1).fold(FEWEST_LINES, i32::max);
        let [x, y] =
            spans.map(|(low, high)| ((low + high + 1 - lines) / 2).clamp(0, i32::from(SIZE) - lines));
        Window { corner: (x, y), lines }
    }

    /// Of the crossing `x` lines from the board's left edge and `y` from its top.
    fn place(&self, x: i32, y: i32) -> (i32, i32) {
        let along = |lines: i32| lines * PITCH + PITCH * 3 / 4;
        (along(x - self.corner.0), along(y - self.corner.1))
    }

    /// The lines run out of the picture wherever the board goes on.
    fn empty_board(&self) -> Picture {
        let (side, last) = (self.lines * PITCH + PITCH / 2, i32::from(SIZE) - 1);
        let mut picture = Picture::new(side, side);
        for line in 0..self.lines {
            let (x, y) = (self.corner.0 + line, self.corner.1 + line);
            picture.line("rule", vec![self.place(x, 0), self.place(x, last)]);
            picture.line("rule", vec![self.place(0, y), self.place(last, y)]);
        }
        picture
    }
}

pub fn portrait(own: &History<Contest>, other: &History<Contest>) -> Portrait {
    let (contest, game) = (own.game(), own.game().game());
    let (stones, others) = (game.stones(), other.game().game().stones());
    let window = Window::around(&[stones, others].concat());
    let centre = |point: Point| window.place(point.x(), point.y());
    let mut picture = window.empty_board();
    game.fives().iter().for_each(|&(from, to)| picture.line("five", vec![centre(from), centre(to)]));
    for (count, &point) in stones.iter().enumerate() {
        let paint = if Stone::after(count) == Stone::Black { "black" } else { "white" };
        picture.disc(paint, centre(point), 18);
        picture.label(paint, centre(point), if count < 99 { 25 } else { 18 }, count + 1);
    }

    let names = Vec::from_iter(stones.iter().map(|stone| stone.name())).join(", ");
    let ending = match (contest.out_of_time(), game.winner().zip(game.fives().first())) {
        (Some(seat), _) => format!("{} ran out of time.", contest.colour_of(seat).name()),
        (None, Some((stone, (from, to)))) => {
            format!("{}’s line runs from {} to {}.", stone.name(), from.name(), to.name())
        }
        (None, None) => "No line was made.".to_owned(),
    };
    let alike = stones.iter().zip(others).take_while(|(own, other)| own == other).count();
    let legend = match stones == others {
        true => "The two games are the same, stone for stone.".to_owned(),
        false => format!("The two games part at stone {}.", alike + 1),
    };
    let player = Seat::BOTH.into_iter().find(|&seat| game.computer.is_some() && !contest.is_computer(seat));
    let mut figures =
        Vec::from_iter(player.map(|it| Figure::told("Played as", contest.colour_of(it).name())));
    figures.push(Figure::counted("Moves", stones.len(), Best::Lowest));
    Portrait {
        picture,
        in_words: format!("{ending} The stones, from Black’s first: {names}."),
        legend,
        figures,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::portrait::Form;
    use crate::play::portrait::testing::portrayed;

    const DEAL: &str = "free easy black 0";
    const WON: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

    #[test]
    fn stones_are_numbered_and_the_five_is_marked() {
        let it = portrayed(portrait, DEAL, [WON, "h8 h9 i8 i9 g7 j9 f6 k9 h7 l9"]);
        assert_eq!([it.labels("black"), it.labels("white")], ["1 3 5 7 9", "2 4 6 8"]);
        let black = it.painted("black");
        assert_eq!(it.painted("five")[0].form, Form::Line(vec![black[0].centre, black[8].centre]));
        assert!(
            it.in_words
                .starts_with("Black’s line runs from H8 to L8. The stones, from Black’s first: H8, H9,")
        );
        assert_eq!(it.legend, "The two games part at stone 5.");
        assert_eq!(it.figures_text(), "Played as Black, Moves 9");
    }

    #[test]
    fn the_picture_is_as_small_as_will_hold_the_stones_of_both_games() {
        for (moves, lines) in [("h8", 7), ("o15", 8), ("a8", 12), ("a1 o15", 15)] {
            let it = portrayed(portrait, DEAL, [moves, WON]);
            let side = it.picture.size.0;
            assert_eq!(side / PITCH, lines, "{moves}");
            for it in [it, portrayed(portrait, DEAL, [WON, moves])] {
                let inside = PITCH / 2..=side - PITCH / 2;
                let stones = [it.painted("black"), it.painted("white")].concat();
                assert!(
                    stones.iter().all(|it| inside.contains(&it.centre.0) && inside.contains(&it.centre.1))
                );
            }
        }
    }
}
