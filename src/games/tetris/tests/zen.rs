use super::super::piece::Piece;
use super::super::round::{Happening, Round};
use super::super::rules::Event;
use super::super::zen::MOST_UNDOS;
use super::bot::place_a_piece;
use super::{send, wait};
use crate::play::{Game, Options, Status, TickGame};
use crate::progress::testing::recorded_run;

fn zen(gravity: &str) -> Round {
    Round::start(1, &Options::from_pairs(&[("mode", "zen"), ("gravity", gravity)]))
}

/// All that a player sees, but the clock.
fn looks(round: &Round) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut field = round.field.clone();
    field.figures.ticks = 0;
    (field.piece(), field.score(), field.figures, field.streaks, field.held, field.well, field.bag)
}

#[test]
fn pieces_fall_as_fast_as_was_chosen() {
    for (gravity, rows) in [("off", 0), ("slow", 0), ("medium", 1), ("fast", 7), ("instant", 19)] {
        let mut round = zen(gravity);
        let from = round.field.piece().y;
        wait(&mut round, 55);
        assert_eq!(from - round.field.piece().y, rows, "{gravity}");
    }
}

#[test]
fn without_gravity_a_piece_can_be_lowered_and_locks_only_when_it_is_dropped() {
    for (gravity, pieces) in [("off", 0), ("slow", 1)] {
        let mut round = zen(gravity);
        send(&mut round, "D");
        wait(&mut round, 200);
        assert_eq!(round.field.figures.pieces, pieces, "{gravity}");
        assert!(pieces == 1 || round.field.piece().y == 0);
    }
}

#[test]
fn a_bot_plays_past_every_other_modes_goal_then_finishes_and_goes_on() {
    let mut round = zen("slow");
    while round.field.figures.lines < 160 {
        place_a_piece(&mut round);
        assert_eq!((round.status(), round.field.level()), (Status::Playing, 1));
    }
    let before = looks(&round);
    assert_eq!(send(&mut round, "F U H"), [Happening::Field(Event::Ended)]);
    assert_eq!(round.status(), Status::Won);
    send(&mut round, "G");
    assert_eq!((round.status(), looks(&round)), (Status::Playing, before));
}

#[test]
fn undo_and_redo_retrace_every_placement_with_its_hold_and_its_points() {
    let mut round = zen("off");
    let mut seen = vec![looks(&round)];
    for piece in 0..30 {
        send(&mut round, if piece % 4 == 1 { "C" } else { "" });
        place_a_piece(&mut round);
        seen.push(looks(&round));
    }
    assert!(round.field.figures.lines > 5);
    for earlier in seen.iter().rev().skip(1) {
        assert_eq!((send(&mut round, "U"), &looks(&round)), (vec![Happening::Undone], earlier));
    }
    assert_eq!(send(&mut round, "U"), []);
    for later in &seen[1..] {
        assert_eq!((send(&mut round, "Y"), &looks(&round)), (vec![Happening::Redone], later));
    }
    send(&mut round, "U U H");
    assert_eq!(send(&mut round, "Y"), []);
}

#[test]
fn undo_leaves_the_clock_the_handling_and_the_held_keys_alone() {
    let mut round = zen("off");
    send(&mut round, "H 90/0/0 L");
    send(&mut round, "U");
    assert_eq!(
        (round.field.figures.ticks, round.field.handling().delay_ms, round.releases().len()),
        (2, 90, 1)
    );
}

#[test]
fn a_piece_that_held_keys_carried_off_at_once_comes_back_at_the_top() {
    let mut round = zen("off");
    send(&mut round, "0/0/0 L D H");
    let carried = round.field.piece();
    send(&mut round, "H l d U");
    assert_ne!(carried, Piece::entered(carried.shape));
    assert_eq!(round.field.piece(), Piece::entered(carried.shape));
}

#[test]
fn a_top_out_empties_the_field_and_can_be_undone() {
    let mut round = zen("off");
    let (before, happenings) = loop {
        let step = (looks(&round), send(&mut round, "H"));
        if step.1.contains(&Happening::Swept) {
            break step;
        }
    };
    assert!(!happenings.contains(&Happening::Field(Event::Ended)));
    assert_eq!((round.status(), round.field.loss, round.field.well.rows().len()), (Status::Playing, None, 0));
    send(&mut round, "U");
    assert_eq!(looks(&round), before);
}

#[test]
fn only_the_latest_placements_are_kept() {
    let mut round = zen("off");
    send(&mut round, &"H ".repeat(MOST_UNDOS + 20));
    assert_eq!(send(&mut round, &"U ".repeat(MOST_UNDOS + 20)).len(), MOST_UNDOS);
    assert_eq!(round.field.figures.pieces, 20);
}

#[test]
fn no_other_mode_takes_zens_moves() {
    for mode in ["marathon", "sprint", "ultra", "dig"] {
        let mut round = Round::start(1, &Options::from_pairs(&[("mode", mode)]));
        send(&mut round, "H");
        assert_eq!((send(&mut round, "U Y F"), round.undo(), round.redo()), (vec![], None, None), "{mode}");
    }
}

#[test]
fn a_stored_zen_game_loads() {
    let run = recorded_run::<Round>(include_str!("../../../../tests/fixtures/saves/tetris-zen.json"));
    assert_eq!((run.status(), run.game().field.figures.pieces, run.game().score()), (Status::Won, 37, 1762));
}
