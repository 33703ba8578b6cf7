use super::super::field::Field;
use super::super::rules::Move::{Chord, Flag, Open};
use super::super::rules::{Event, Face, Minesweeper};
use super::{after, order};
use crate::play::testing::check_turn_game;
use crate::play::{Game, History, Status, TurnGame};
use crate::progress::testing::recorded_save;

/// The start is the 2 in the middle.
const TWO: &str = "*.*/.../...@1,1";

#[test]
fn random_play_saves_loads_and_undoes() {
    check_turn_game::<Minesweeper>(
        |seed| order(12, 12, 16).classic_deal(seed).unwrap(),
        |_, rng| [Open, Flag, Flag, Chord][rng.index(4)](rng.index(150)),
    );
}

#[test]
fn a_chord_needs_just_as_many_flags_as_its_number() {
    for (flags, reason) in [
        (&[Flag(0)][..], "That 2 has 1 flag beside it."),
        (&[Flag(0), Flag(1), Flag(2)], "That 2 has 3 flags beside it."),
    ] {
        let mut game = after(TWO, flags);
        assert_eq!(game.play(&Chord(4)), Err(reason.into()));
        assert_eq!(game, after(TWO, flags));
    }
    assert_eq!(after(TWO, &[Flag(0), Flag(2), Chord(4)]).status(), Status::Won);
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_shows_it() {
    let game = after(TWO, &[Flag(0), Flag(1), Chord(4)]);
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(
        [0, 1, 2, 3].map(|cell| game.face(cell)),
        [Face::Flagged, Face::WrongFlag, Face::Exploded, Face::Hidden]
    );
    assert_eq!(after(TWO, &[Open(0)]).face(2), Face::Mine);
}

#[test]
fn an_empty_board_opens_each_cell_once_in_rings() {
    let order = order(50, 50, 0);
    let mut game = Minesweeper::start(&order.classic_deal(1).unwrap()).unwrap();
    let events = game.play(&Open(order.start)).unwrap();
    let [Event::Opened(rings), Event::Cleared] = &events[..] else { panic!("{events:?}") };
    let mut cells = rings.concat();
    cells.sort_unstable();
    assert_eq!(cells, (0..2500).collect::<Vec<_>>());
    for (distance, ring) in rings.iter().enumerate() {
        assert!(ring.iter().all(|&cell| order.grid.distance(cell, order.start) == distance));
    }
}

#[test]
fn a_flag_guards_its_cell_but_not_against_an_opening() {
    let mut game = after(TWO, &[Flag(8)]);
    assert_eq!(game.play(&Open(8)), Err("That cell is flagged.".into()));
    game.play(&Open(6)).unwrap();
    assert_eq!((game.face(8), game.unflagged()), (Face::Number(0), 2));
}

#[test]
fn a_win_flags_the_rest() {
    let game = after(TWO, &[Open(6), Open(1)]);
    assert_eq!((game.status(), game.face(0), game.unflagged()), (Status::Won, Face::Flagged, 0));
}

#[test]
fn the_clock_waits_for_a_move_on_a_laid_board() {
    assert_eq!(after("9x9:10", &[Flag(3)]).status(), Status::Ready);
    assert_eq!(after(TWO, &[]).status(), Status::Ready);
    assert_eq!(after(TWO, &[Flag(0)]).status(), Status::Playing);
    assert_eq!(after(TWO, &[Open(4)]).status(), Status::Playing);
}

#[test]
fn three_bv_counts_openings_and_lone_numbers() {
    for (rows, clicks) in [("...", 1), (".*.", 2), ("..*..", 2), (".../.*./...", 8), ("*.*/.../...", 2)] {
        assert_eq!(Field::read(rows).unwrap().least_clicks(|_| true), clicks, "{rows}");
    }
    assert_eq!(after(TWO, &[Open(6)]).least_clicks(), (1, 2));
}

#[test]
fn bad_deals_are_refused() {
    for deal in ["", "@0,0", "*.@0,0", "..@2,0", "../.@0,0", ".é@0,0", "51x9:10", "0x9:1", "9x9:9999", ".."]
    {
        assert!(Minesweeper::start(deal).is_err(), "{deal}");
    }
}

#[test]
fn a_stored_game_loads() {
    let file = include_str!("../../../../tests/fixtures/saves/minesweeper.json");
    let save = recorded_save(file);
    let history = History::<Minesweeper>::load(&save.deal, &save.moves).unwrap();
    assert_eq!(
        [14, 5, 6].map(|cell| history.game().face(cell)),
        [Face::Flagged, Face::Number(1), Face::Hidden]
    );
}
