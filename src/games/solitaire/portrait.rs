//! A game beside another: its foundations, and how the cards came home over the moves.

use super::card::{PIPS, Suit};
use super::table::Event;
use super::{Scoring, Solitaire};
use crate::play::measure::Best;
use crate::play::portrait::{Figure, Form, Picture, Portrait, retrace};
use crate::play::text::counted;
use crate::play::{Game, History};

const SIZE: (i32, i32) = (208, 232);
/// The chart's left edge, its width, the height of its foot, and how much it rises for a card.
const LEFT: i32 = 10;
const WIDTH: u64 = 188;
const FOOT: i32 = 200;
const RISE: i32 = 2;
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

#[derive(Default)]
struct Climb {
    /// Each move that changed how many cards are home, with that number.
    steps: Vec<(u32, u32)>,
    /// The moves that turned the waste over.
    redeals: Vec<u32>,
}

impl Climb {
    fn of(history: &History<Solitaire>) -> Climb {
        let mut climb = Climb::default();
        retrace(history, |_, game, events| {
            if game.table().home() != climb.steps.last().map_or(0, |&(_, home)| home) {
                climb.steps.push((game.count(), game.table().home()));
            }
            climb.redeals.extend(events.contains(&Event::Redealt).then_some(game.count()));
        });
        climb
    }

    fn in_words(&self, game: &Solitaire) -> String {
        let reached = |cards| self.steps.iter().find(|&&(_, home)| home >= cards).map(|&(at, _)| at);
        let marks = [(1, "First card"), (13, "13 cards"), (26, "26 cards"), (39, "39 cards")];
        let mut words = String::new();
        for (at, what) in marks.into_iter().filter_map(|(cards, what)| Some((reached(cards)?, what))) {
            words += &format!("{what} home at move {at}. ");
        }
        let (home, moves) = (game.table().home(), game.count());
        words + &format!("{} home after {}.", counted(home, "card", "cards"), counted(moves, "move", "moves"))
    }
}

pub fn portrait(own: &History<Solitaire>, other: &History<Solitaire>) -> Portrait {
    let (game, climb) = (own.game(), Climb::of(own));
    let longest = game.count().max(other.game().count()).max(1);
    let at = |moves: u32, home: u32| {
        (LEFT + (WIDTH * u64::from(moves) / u64::from(longest)) as i32, FOOT - RISE * home as i32)
    };
    let mut picture = Picture::new(SIZE.0, SIZE.1);
    Suit::ALL.into_iter().for_each(|suit| draw_foundation(&mut picture, suit, game.table().height(suit)));
    [0, 26, 52].into_iter().for_each(|home| picture.line("level", vec![at(0, home), at(longest, home)]));
    let (mut outline, mut height) = (vec![at(0, 0)], 0);
    for &(moves, home) in &climb.steps {
        outline.extend([at(moves - 1, height), at(moves, home)]);
        height = home;
    }
    outline.extend([at(game.count(), height), at(game.count(), 0)]);
    picture.line("climb", outline);
    climb.redeals.iter().for_each(|&moves| picture.disc("redeal", at(moves, 0), 4));
    picture.label("axis", (SIZE.0 / 2, FOOT + 18), 16, counted(game.count(), "move", "moves"));

    let mut figures = vec![
        Figure::counted("Moves", game.count(), Best::Lowest),
        Figure::counted("Redeals", climb.redeals.len(), Best::Lowest),
    ];
    figures.push(match game.table().variant().scoring {
        Scoring::Standard => Figure::counted("Score", game.score(), Best::Highest),
        Scoring::Vegas => Figure::counted("Cards home", game.table().home(), Best::Highest),
    });
    let legend = "How the cards came home, move by move. A dot is a redeal.".to_owned();
    Portrait { picture, in_words: climb.in_words(game), legend, figures }
}

fn draw_foundation(picture: &mut Picture, suit: Suit, height: u8) {
    let (x, y) = (32 + 48 * suit.index() as i32, 44);
    let rank = usize::from(height).checked_sub(1).and_then(|rank| RANKS.get(rank));
    let paint = match rank {
        None => "vacant",
        Some(_) if suit.is_red() => "top red",
        Some(_) => "top",
    };
    picture.add(paint, (x, y), Form::Block { size: (42, 60), rounding: 5 });
    picture.sign(paint, (x, y + if rank.is_some() { 12 } else { 0 }), PIPS[suit.index()]);
    rank.into_iter().for_each(|rank| picture.label(paint, (x, y - 14), 24, rank));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::portrait::testing::portrayed;
    use crate::progress::testing::recorded_save;

    #[test]
    fn the_chart_climbs_with_the_cards_and_both_games_share_its_scale() {
        let save = recorded_save(include_str!("../../../tests/fixtures/saves/solitaire.json"));
        let idle = ["d"; 42].join(" ");
        let it = portrayed(portrait, &save.deal, [&save.moves, &idle]);
        assert_eq!(it.in_words, "First card home at move 3. 8 cards home after 22 moves.");
        let Form::Line(outline) = &it.painted("climb")[0].form else { panic!("the climb is a line") };
        let end = LEFT + 188 * 22 / 42;
        assert_eq!(outline[outline.len() - 2..], [(end, FOOT - 8 * RISE), (end, FOOT)]);
        assert_eq!(it.figures_text(), "Moves 22, Redeals 1, Score 90");

        let it = portrayed(portrait, &save.deal, [&idle, &save.moves]);
        assert_eq!((it.painted("redeal").len(), it.labels("top")), (4, String::new()));
        assert_eq!(it.in_words, "0 cards home after 42 moves.");
    }
}
