//! Finesse in play, splits, the charged repeat and the tryout.

use super::super::about::ABOUT;
use super::super::charge::Charge;
use super::super::finesse::{Key, routes};
use super::super::input::{Handling, Held, Input};
use super::super::measures::{MEASURES, keys_per_piece, pieces_per_second};
use super::super::piece::{Piece, Shape};
use super::super::round::Round;
use super::super::rules::{Figures, Tetris};
use super::super::splits::{Split, Splits};
use super::super::tryout::{ROWS, Tryout};
use super::super::well::Well;
use super::{arrange, marathon, send, wait};
use crate::play::{Counts, Game, Notation, Options, Rng, Run, Status, Values};

/// A tick for each stretch between commas, and a number waits that many ticks.
fn play(game: &mut Tetris, script: &str) {
    for stretch in script.split(',') {
        match stretch.trim().parse() {
            Ok(ticks) => wait(game, ticks),
            Err(_) => drop(send(game, stretch)),
        }
    }
}

fn entering(shape: Shape, rows: &[&str]) -> Tetris {
    let (mut game, Piece { x, y, .. }) = (marathon(1), Piece::entered(shape));
    arrange(&mut game, rows, (shape, 0, x, y));
    game
}

#[test]
fn keys_and_faults_are_counted_fairly() {
    const LEDGE: &[&str] = &["###.......", ".........."];
    const SLOT: &[&str] = &["####......", "###...####", "####.#####"];
    // The piece, the stack, what is played, its keys, and its faults if it is judged.
    type Case = (Shape, &'static [&'static str], &'static str, u32, Option<u32>);
    let table: [Case; 20] = [
        (Shape::T, &[], "H", 1, Some(0)),
        (Shape::T, &[], "L l L l H", 3, Some(0)),
        (Shape::T, &[], "L l L l L l H", 4, Some(2)),
        (Shape::T, &[], "L, 40, l H", 2, Some(0)),
        (Shape::T, &[], "0/0/0 L, l H", 2, Some(0)),
        (Shape::T, &[], "L l R r H", 3, Some(2)),
        (Shape::T, &[], "X X X H", 4, Some(2)),
        (Shape::T, &[], "A H", 2, Some(0)),
        (Shape::S, &[], "A H", 2, Some(2)),
        (Shape::O, &[], "X H", 2, Some(1)),
        // A key that stays down takes the turned piece on to the wall.
        (Shape::I, &[], "L, 40, X, 20, l H", 3, Some(0)),
        // A soft drop is a key, and no fault.
        (Shape::T, &[], "R r D, 200, d", 2, Some(0)),
        // What went before Hold is not held against the next piece.
        (Shape::T, &[], "L l R r C H", 4, Some(0)),
        (Shape::T, &[], "< < X < v v H", 3, Some(0)),
        (Shape::T, &[], "< < < > H", 3, Some(1)),
        (Shape::O, &[], "> > > v v v H", 2, Some(0)),
        (Shape::I, LEDGE, "167/33/0 D, d L, 40, l H", 3, None),
        (Shape::I, LEDGE, "0/0/0 R, r D, L, 2, l d H", 4, None),
        (Shape::T, SLOT, "167/33/0 X D, d X H", 4, None),
        (Shape::T, &["#........."; 18], "R r L l H", 3, None),
    ];
    for (shape, rows, script, keys, faults) in table {
        let mut game = entering(shape, rows);
        play(&mut game, script);
        let it = &game.technique;
        assert_eq!(game.figures.pieces, 1, "{script}");
        assert_eq!((it.keys, (it.judged == 1).then_some(it.faults)), (keys, faults), "{shape:?} {script}");
        assert_eq!(it.clean, u32::from(faults == Some(0)), "{script}");
    }
}

#[test]
fn a_piece_that_gravity_has_landed_is_not_judged() {
    let mut game = marathon(20);
    play(&mut game, "1, L l R r X H");
    assert_eq!((game.technique.keys, game.technique.judged, game.technique.faults), (4, 0, 0));
}

#[test]
fn a_direction_that_is_held_on_into_the_next_piece_costs_no_key_and_no_fault() {
    // All the way to the wall, and let go a little late.
    for (script, keys) in [("L, 40, H, 30, l H", 3), ("L, 40, H, 6, l R, 60, r H", 4)] {
        let mut game = marathon(1);
        play(&mut game, script);
        assert_eq!((game.technique.keys, game.technique.clean), (keys, 2), "{script}");
    }
}

#[test]
fn every_shortest_route_is_clean_and_a_detour_is_two_faults() {
    for shape in Shape::ALL {
        for route in routes(&Well::default(), Piece::entered(shape), &Key::STEERING) {
            let spell = |key: &Key| match *key {
                Key::Tap(-1) => "L l,".to_owned(),
                Key::Tap(_) => "R r,".to_owned(),
                Key::Slide(-1) => "L, 50, l,".to_owned(),
                Key::Slide(_) => "R, 50, r,".to_owned(),
                Key::Turn(turn) => Input::Turn(turn).write() + ",",
                Key::Drag(_) | Key::Lower(_) => unreachable!(),
            };
            let script: String = route.keys.iter().map(spell).collect();
            for (detour, faults) in [("", 0), ("X Z,", 2)] {
                let mut game = entering(shape, &[]);
                play(&mut game, &format!("{detour}{script}H"));
                assert_eq!(game.well, Well::default().with(route.landing), "{shape:?} {script}");
                assert_eq!((game.technique.judged, game.technique.faults), (1, faults), "{shape:?} {script}");
            }
        }
    }
}

#[test]
fn every_mode_counts_for_the_card() {
    let Values::OneOf(modes) = ABOUT.options[0].values else { panic!("the first option is the mode") };
    for (mode, _) in modes {
        let options = Options::from_pairs(&[("mode", mode)]).completed(ABOUT.options);
        let run = Run::<Round>::load(1, &options, "0:L 0:l 0:R 0:r 0:H 1:H", 240).unwrap();
        let facts = MEASURES.facts(&run.game().counts().with(Counts::MS, run.elapsed_ms()));
        let values: Vec<&str> = facts.iter().map(|(_, value)| value.as_str()).collect();
        assert_eq!(values, ["1.00", "2.00", "2", "50%"], "{mode}");
        let field = &run.game().field;
        assert_eq!([pieces_per_second(field), keys_per_piece(field)], [Some(100), Some(200)], "{mode}");
        assert_eq!(run.game().is_race(), !["marathon", "ultra", "zen"].contains(mode), "{mode}");
    }
}

#[test]
fn only_a_long_game_without_a_fault_earns_the_badge() {
    let earns =
        |judged, faults| !MEASURES.earned(&Counts::of(&[("judged", judged), ("faults", faults)])).is_empty();
    assert_eq!([earns(40, 0), earns(39, 0), earns(400, 1)], [true, false, false]);
}

#[test]
fn splits_are_the_first_ticks_at_every_tenth_line() {
    let mut splits = Splits::default();
    for (lines, ticks) in [(9, 100), (12, 120), (19, 130), (20, 300), (29, 900)] {
        splits.note(Figures { lines, ticks, ..Figures::default() });
    }
    assert_eq!(splits.write(), "1000 2500 - -");
    assert_eq!(Splits::read(&splits.write()), splits);
    let against = splits.against(Splits::read("1008 x 7 7"));
    assert_eq!(
        against.iter().map(|it| (it.lines, it.is_ahead())).collect::<Vec<_>>(),
        [(10, Some(true)), (20, None)]
    );
    for (ms, gap) in [(1000, "0.00"), (1008, "0.01"), (580, "0.42"), (13_540, "12.5"), (201_000, "200.0")] {
        assert_eq!(Split { lines: 10, ms, rival_ms: Some(1000) }.gap().unwrap(), gap);
    }
}

#[test]
fn a_held_direction_goes_in_as_charged_as_it_is() {
    let quick = Handling { delay_ms: 100, repeat_ms: 0, soft_drop: 20 };
    // The handling, for how many ms Right has been held, and the ticks at which the T moves.
    let table = [
        (Handling::STANDARD, 1500.0, [0, 4, 8, 12]),
        (Handling::STANDARD, 67.0, [0, 12, 16, 20]),
        (Handling::STANDARD, 0.0, [0, 20, 24, 28]),
        (quick, 1e9, [0; 4]),
    ];
    for (handling, held_for, expected) in table {
        let (mut game, mut charge) = (entering(Shape::T, &[]), Charge::default());
        charge.press(Held::Left, -1.0);
        charge.press(Held::Right, 0.0);
        let first: Vec<String> = charge.inputs(handling, held_for).iter().map(Input::write).collect();
        let mut moved_at = Vec::new();
        for tick in 0..40 {
            send(&mut game, &if tick == 0 { first.join(" ") } else { String::new() });
            moved_at.resize(game.piece().x as usize - 4, tick);
        }
        assert_eq!((moved_at, game.handling()), (expected.to_vec(), handling), "{held_for}");
        play(&mut game, "r H");
        assert_eq!((game.technique.keys, game.technique.faults), (2, 0));
        charge.release(Held::Left);
        charge.release(Held::Right);
        assert_eq!(charge.inputs(handling, held_for), []);
    }
}

#[test]
fn the_tryout_never_ends_and_keeps_its_piece_in_view() {
    let inputs = ["L", "l", "R", "r", "D", "d", "X", "Z", "A", "H", "H", "C", "0/0/0", "167/33/20"];
    let (mut tryout, mut rng) = (Tryout::new(1), Rng::new(1));
    for _ in 0..20_000 {
        tryout.take(Input::read(rng.pick(&inputs).unwrap()).unwrap());
        tryout.tick();
        let field = &tryout.field;
        assert_eq!(field.status(), Status::Playing);
        assert!(field.well.fits(field.piece()) && field.piece().cells().iter().all(|&(_, y)| y < ROWS));
    }
    assert!(tryout.field.figures.pieces > 1000);
}
