//! The tutor against brute force, which knows only the real game and its inputs.

use std::collections::{BTreeMap, BTreeSet};

use super::super::finesse::{Key, routes};
use super::super::input::Input;
use super::super::rules::{Event, Tetris};
use super::super::scoring::{Feat, Spin};
use super::marks::{GAP, HOLE, KEY, OUTLINE};
use super::{COURSE, TetrisTutor, script};
use crate::play::coach::Grade;
use crate::play::course::testing::{check_course, drills};
use crate::play::course::{Drill, Exercise, Ruling, Tutor};
use crate::play::{Game, Notation, Rng, TickGame};

type Cells = BTreeSet<(i32, i32)>;

const FINESSE: [&str; 4] = ["taps", "walls", "turns", "wall-turns"];

fn dealt(lesson: &str, level: u32, seeds: u32) -> impl Iterator<Item = Drill> {
    let exercise = move |seed| Exercise { lesson: lesson.to_owned(), seed, level };
    (0..seeds).map(move |seed| TetrisTutor::drill(&exercise(seed)).unwrap())
}

fn rule(drill: &Drill, moves: &str) -> Ruling {
    TetrisTutor::rule(&Exercise::default(), drill, moves).unwrap()
}

fn marked(marks: &[(usize, String)], name: &str) -> Cells {
    let named = marks.iter().filter(|mark| mark.1.starts_with(name));
    named.map(|&(index, _)| (index as i32 % 10, index as i32 / 10)).collect()
}

/// A game, and how it came to be as it is.
#[derive(Clone)]
struct Play {
    game: Tetris,
    moves: String,
    feats: Vec<Feat>,
}

impl Play {
    fn of(drill: &Drill) -> Play {
        Play { game: script::start(&drill.deal).game().clone(), moves: String::new(), feats: Vec::new() }
    }

    /// Its first input comes in a new tick.
    fn then(&self, moves: &str) -> Play {
        let (mut next, mut events) = (self.clone(), Vec::new());
        for token in moves.split(' ') {
            let (wait, input) = token.split_once(':').unwrap_or(("0", token));
            let wait: u32 = wait.parse().unwrap();
            (0..wait).for_each(|_| next.game.tick(&[], &mut events));
            next.game.tick(&[Input::read(input).unwrap()], &mut events);
            next.moves += &format!(" {}:{input}", wait + u32::from(!next.moves.is_empty()));
        }
        next.feats.extend(events.iter().filter_map(|event| match event {
            Event::Locked { feat, .. } => Some(*feat),
            _ => None,
        }));
        next
    }

    fn cells(&self) -> Cells {
        self.game.well.landing(self.game.piece()).cells().into()
    }

    /// Every way in which `inputs` can lock the piece in play, with and without a spin.
    fn placements(&self, inputs: &[&str]) -> Vec<Play> {
        let air = if inputs.contains(&"v") { 14 - self.game.well.rows().len() } else { 0 };
        let mut open = vec![(0..air).fold(self.clone(), |play, _| play.then("v"))];
        let (mut seen, mut ends) = (BTreeSet::new(), BTreeMap::new());
        while let Some(play) = open.pop() {
            for input in inputs {
                let next = play.then(input);
                let piece = next.game.piece();
                let is_turned = "XZA".contains(input) && piece != play.game.piece();
                if seen.insert((piece.x, piece.y, piece.facing, is_turned)) {
                    let end = next.then("H");
                    ends.entry((next.cells(), end.feats.last().map(|it| it.spin as u8))).or_insert(end);
                    open.push(next);
                }
            }
        }
        ends.into_values().collect()
    }

    /// Every way to finish the drill.
    fn endings(&self, inputs: &[&str], may_hold: bool) -> Vec<Play> {
        if self.game.status().is_over() {
            return vec![self.clone()];
        }
        let swapped = Some(self.then("C")).filter(|it| may_hold && it.game.hold_is_spent);
        let placed = swapped.iter().chain([self]).flat_map(|play| play.placements(inputs));
        placed.flat_map(|play| play.endings(inputs, may_hold)).collect()
    }
}

const EVERY_INPUT: &[&str] = &["<", ">", "v", "X", "Z", "A"];
const NO_LOWERING: &[&str] = &["<", ">", "X", "Z", "A"];

/// Of all the endings, exactly those that `is_met` are accepted, and each other one is refuted on the board.
fn check_endings(drill: &Drill, inputs: &[&str], is_met: impl Fn(&Play) -> bool) {
    let endings = Play::of(drill).endings(inputs, true);
    for end in &endings {
        let ruling = rule(drill, &end.moves);
        assert_eq!(
            ruling.grade,
            if is_met(end) { Grade::Good } else { Grade::Poor },
            "{} {}",
            drill.deal,
            end.moves
        );
        assert!(ruling.sentence.chars().count() <= 175, "{}", ruling.sentence);
        let flaws = [marked(&ruling.marks, GAP), marked(&ruling.marks, HOLE)];
        assert!(flaws.iter().flatten().all(|&cell| end.game.well.is_free(cell)));
        assert!(
            is_met(end) || flaws.iter().any(|it| !it.is_empty()) || end.game.figures.lines >= 2,
            "{ruling:?}"
        );
    }
    assert!(endings.iter().any(&is_met) && !endings.iter().all(&is_met), "{}", drill.deal);
}

fn is_t_spin_double(end: &Play) -> bool {
    end.feats.iter().any(|feat| feat.spin == Spin::Full && feat.lines == 2)
}

#[test]
fn every_drill_is_sound_and_fits_its_panel() {
    check_course::<TetrisTutor>(&COURSE, 12);
    assert!(COURSE.lessons.iter().all(|lesson| lesson.idea.len() <= 170));
    for (_, drill) in drills::<TetrisTutor>(&COURSE, 30) {
        assert!(drill.task.len() <= 90 && drill.guide.len() <= 175, "{drill:?}");
        assert!(script::start(&drill.deal).game().well.rows().len() <= 7, "{drill:?}");
    }
}

#[test]
fn seeds_deal_what_they_always_have() {
    let deals = drills::<TetrisTutor>(&COURSE, 8).map(|(_, drill)| drill.deal + &drill.key + &drill.answer);
    let hash = |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(u32::from(byte));
    assert_eq!(deals.flat_map(String::into_bytes).fold(0, hash), 3_982_419_402);
}

#[test]
fn exactly_the_shortest_sequences_of_real_keys_are_accepted() {
    // Under this handling a key that is down for one tick is a tap, and for three it reaches the wall.
    let keys = ["L 0:l", "R 0:r", "L 2:l", "R 2:r", "X", "Z", "D 120:d"];
    for drill in FINESSE.into_iter().flat_map(|lesson| dealt(lesson, 1, 12)) {
        let target = marked(&drill.marks, OUTLINE);
        let (mut plays, mut fewest) = (vec![Play::of(&drill).then("17/0/20")], None);
        for count in 1..=4 {
            plays = plays.iter().flat_map(|play| keys.map(|key| play.then(key))).collect();
            fewest = fewest.or(plays.iter().any(|play| play.cells() == target).then_some(count));
            // Misses are many, and all alike.
            for (_, play) in
                plays.iter().enumerate().filter(|(n, play)| n % 29 == 0 || play.cells() == target)
            {
                let ruling = rule(&drill, &play.then("H").moves);
                let is_best = play.cells() == target && fewest == Some(count);
                assert_eq!(ruling.grade == Grade::Good, is_best, "{} {}", drill.deal, play.moves);
                assert_eq!(marked(&ruling.marks, OUTLINE), target);
                assert!(ruling.sentence.len() <= 175, "{}", ruling.sentence);
            }
            if fewest.is_some_and(|fewest| fewest < count) {
                break;
            }
        }
        assert_eq!(Some(marked(&drill.guide_marks, KEY).len()), fewest, "{}", drill.deal);
    }
}

#[test]
fn no_handling_and_no_timing_beats_the_fewest_keys() {
    let mut rng = Rng::new(5);
    let drill = dealt("taps", 1, 1).next().unwrap();
    let start = Play::of(&drill);
    let routes = routes(&start.game.well, start.game.piece(), &Key::STEERING);
    for _ in 0..3000 {
        let mut play = start.then(&format!("{}/{}/20", rng.below(3) * 60, rng.below(3) * 30));
        for _ in 0..rng.between(1, 5) {
            play = play.then(&format!(
                "{}:{}",
                rng.below(30),
                rng.pick(&["L", "R", "l", "r", "X", "Z", "A"]).unwrap()
            ));
        }
        let best = routes.iter().find(|route| Cells::from(route.landing.cells()) == play.cells()).unwrap();
        assert!(play.game.technique.presses.count() >= best.keys.len(), "{}", play.moves);
    }
}

#[test]
fn the_four_lessons_in_keys_deal_every_placement() {
    let placement = |drill: Drill| {
        let cells = marked(&drill.marks, OUTLINE);
        let floor = cells.iter().map(|cell| cell.1).min().unwrap();
        cells.into_iter().map(|(x, y)| (x, y - floor)).collect::<Cells>()
    };
    let seen: BTreeSet<Cells> = FINESSE.into_iter().flat_map(|it| dealt(it, 1, 500)).map(placement).collect();
    // Each of the seven shapes has one place that takes no key.
    assert_eq!(seen.len(), 162 - 7);
}

#[test]
fn keys_are_told_against_the_fewest_for_the_controls_in_use() {
    // An O belongs one column from the left wall.
    let marks = [11, 12, 21, 22].map(|index| (index, "outline O".to_owned())).to_vec();
    let drill = Drill {
        deal: "1:O::#########.".to_owned(),
        key: "\"FewestKeys\"".to_owned(),
        marks,
        ..Drill::default()
    };
    let taps = "The right place, but in 3 keys: tap left, tap left, tap left. It takes only 2: hold left, tap right.";
    for (moves, sentence) in [
        ("0:L 60:l 1:R 1:r", "2 keys, and it cannot be done in fewer."),
        ("0:500/200/6 0:L 200:l 1:R 1:r", "2 keys, and it cannot be done in fewer."),
        ("0:L 1:l 1:L 1:l 1:L 1:l", taps),
        ("0:L 26:l", taps),
        ("0:< 1:v 1:< 1:< 1:v 0:v", "1 key, and it cannot be done in fewer."),
        (
            "0:< 0:< 0:< 0:< 9:>",
            "The right place, but in 2 keys: drag left, drag right. It takes only 1: drag left.",
        ),
        (
            "0:L 60:l",
            "The O landed in columns 1 and 2, off the outline. That takes 2 keys: hold left, tap right.",
        ),
    ] {
        assert_eq!(rule(&drill, &format!("{moves} 1:H")).sentence, sentence);
    }
}

#[test]
fn hold_is_needed_and_any_way_to_clear_the_lines_will_do() {
    for (level, seeds) in [(1, 25), (2, 3)] {
        for drill in dealt("hold", level, seeds) {
            let wanted: u32 = drill.task.split(' ').nth(1).unwrap().parse().unwrap();
            let is_met = |end: &Play| end.game.figures.lines >= wanted;
            assert!(!Play::of(&drill).endings(EVERY_INPUT, false).iter().any(is_met), "{}", drill.deal);
            check_endings(&drill, if level == 1 { EVERY_INPUT } else { NO_LOWERING }, is_met);
        }
    }
}

#[test]
fn tucks_and_spins_are_out_of_reach_of_a_straight_drop() {
    let has_no_hole: fn(&Play) -> bool = |end| {
        let is_free = |x, y| end.game.well.is_free((x, y));
        (0..10).all(|x| (0..12).all(|y| !is_free(x, y) || is_free(x, y + 1)))
    };
    let clears_two: fn(&Play) -> bool = |end| end.game.figures.lines == 2;
    for (lesson, is_met) in
        [("tucks", has_no_hole), ("spins", clears_two), ("t-spin-double", is_t_spin_double)]
    {
        let mut shapes = BTreeSet::new();
        for drill in dealt(lesson, 1, 30) {
            assert!(!Play::of(&drill).placements(NO_LOWERING).iter().any(is_met), "{}", drill.deal);
            check_endings(&drill, EVERY_INPUT, is_met);
            shapes.insert(Play::of(&drill).game.piece().shape.letter());
        }
        assert!(["IJLOSTZ", "JLSZ", "T"].contains(&&*String::from_iter(&shapes)), "{lesson}: {shapes:?}");
    }
}

#[test]
fn any_ledge_that_gives_a_t_spin_double_will_do() {
    for drill in dealt("t-slots", 1, 2) {
        assert!(!Play::of(&drill).then("C").placements(EVERY_INPUT).iter().any(is_t_spin_double));
        check_endings(&drill, EVERY_INPUT, is_t_spin_double);
    }
}

#[test]
fn any_stack_that_gives_four_lines_will_do() {
    let is_met = |end: &Play| end.game.figures.tetrises == 1;
    dealt("four-lines", 1, 6).for_each(|drill| check_endings(&drill, NO_LOWERING, is_met));
    // Longer drills have too many endings: each piece in turn goes everywhere, and the rest follow the answer.
    for drill in dealt("four-lines", 2, 6).chain(dealt("four-lines", 3, 6)) {
        let pieces: Vec<&str> = drill.answer.split_inclusive(":H").map(str::trim).collect();
        for varied in 0..pieces.len() {
            let follow =
                |play: Play, pieces: &[&str]| pieces.iter().fold(play, |play, moves| play.then(moves));
            let before = follow(Play::of(&drill), &pieces[..varied]);
            let ends = before.placements(NO_LOWERING).into_iter().map(|it| follow(it, &pieces[varied + 1..]));
            let verdicts = ends.map(|end| (is_met(&end), rule(&drill, &end.moves).grade as u8));
            let expected = [(true, Grade::Good as u8), (false, Grade::Poor as u8)];
            assert_eq!(BTreeSet::from_iter(verdicts), expected.into(), "{}", drill.deal);
        }
    }
}
