//! Finds the moves that cost most, by the engine's outlook for each of the four.

use super::engine::{Engine, Outlook, Position};
use super::rules::{Board, Event, Move};
use crate::play::coach::{Coach, Conclusion, Grade, Line, Note, Record, Turn};
use crate::play::{Direction, Notation, TurnGame};

/// In nodes: what a whole game gets, and the least and the most for one position.
const ALLOWANCE: u64 = 60_000_000;
const GLANCE: u64 = 3_000;
const CLOSE_LOOK: u64 = 300_000;
/// A move is a mistake if it loses this much chance of survival, or this share of the engine's value.
const SURVIVAL_LOST: f32 = 0.05;
const VALUE_LOST: f32 = 0.1;
const MOVES_SHOWN: usize = 8;

pub struct TilesCoach {
    engine: Engine,
    nodes: u64,
    /// Of the position that was judged last.
    value: Option<(usize, f32)>,
}

/// The tiles after a move, without the one that then appears.
fn settled(board: &Board, direction: Direction) -> Vec<u64> {
    let mut after = board.clone();
    let events = after.play(&Move::Slide(direction)).unwrap_or_default();
    let is_new =
        |cell: usize| events.iter().any(|event| matches!(event, Event::Spawned(at, _) if *at == cell));
    after
        .cells()
        .iter()
        .enumerate()
        .map(|(cell, tile)| tile.filter(|_| !is_new(cell)).map_or(0, |tile| tile.value))
        .collect()
}

/// Why `played` is worse than `better`, as the end of a sentence.
fn fault(board: &Board, played: Direction, better: Direction) -> String {
    let (size, [ours, theirs]) = (board.size(), [played, better].map(|way| settled(board, way)));
    let corners = [0, size - 1, size * (size - 1), size * size - 1];
    let is_cornered = |tiles: &[u64]| corners.iter().any(|&corner| tiles[corner] >= board.highest());
    let gaps = |tiles: &[u64]| tiles.iter().filter(|&&value| value == 0).count();
    let before = Vec::from_iter(board.cells().iter().map(|tile| tile.map_or(0, |tile| tile.value)));
    match (is_cornered(&before), is_cornered(&ours), is_cornered(&theirs)) {
        (true, false, true) => format!("gave up the corner of the {}", board.highest()),
        _ if gaps(&ours) < gaps(&theirs) && gaps(&ours) <= size => {
            format!(
                "choked the board, with {} free where {} had {}",
                gaps(&ours),
                better.name(),
                gaps(&theirs)
            )
        }
        (false, false, true) => format!("left the {} out of the corner", board.highest()),
        _ => "put tiles where they are hard to merge".to_owned(),
    }
}

fn percent(chance: f32) -> u32 {
    (100.0 * chance).round() as u32
}

impl TilesCoach {
    /// The outlooks of the engine's move and of the one that was played, if that was a mistake.
    fn compare(&mut self, turn: &Turn<Board>, played: Direction, nodes: u64) -> Option<(Outlook, Outlook)> {
        let outlooks = self.engine.analyse(&Position::of(turn.before), nodes);
        let (&best, &ours) = outlooks.first().zip(outlooks.iter().find(|it| it.direction == played))?;
        self.value = Some((turn.at, best.value));
        let loses_value = ours.value < (1.0 - VALUE_LOST) * best.value && ours.survival <= best.survival;
        (best.survival - ours.survival >= SURVIVAL_LOST || loses_value).then_some((best, ours))
    }
}

impl Coach for TilesCoach {
    type Game = Board;
    const STANDING: &'static str = "how sound the coach finds the board";

    fn new(record: &Record<Board>) -> Self {
        let nodes = (ALLOWANCE / record.history.length().max(1) as u64).clamp(GLANCE, CLOSE_LOOK);
        TilesCoach { engine: Engine::default(), nodes, value: None }
    }

    fn judge(&mut self, turn: &Turn<Board>) -> Note {
        let Move::Slide(played) = *turn.step else { return Note::default() };
        // What a shallow look suspects, a deeper one has to confirm.
        let suspected = self.compare(turn, played, self.nodes / 4);
        let Some((best, ours)) = suspected.and_then(|_| self.compare(turn, played, 2 * self.nodes)) else {
            return Note::new(Grade::Good, "");
        };
        let (lost, horizon) = (best.survival - ours.survival, best.horizon);
        let (name, fault) = (played.name().to_ascii_lowercase(), fault(turn.before, played, best.direction));
        let sentence = if lost >= SURVIVAL_LOST {
            let (before, after) = (percent(best.survival), percent(ours.survival));
            format!(
                "Sliding {name} {fault}: the chance of lasting {horizon} more moves fell from {before}% to {after}%."
            )
        } else {
            format!("Sliding {name} {fault}, which costs in the long run.")
        };
        Note {
            weight: 1 + (1000.0 * (lost + best.value - ours.value)) as u32,
            advice: format!("The coach slides {}.", best.direction.name().to_ascii_lowercase()),
            better: Move::Slide(best.direction).write(),
            ..Note::new(Grade::Poor, sentence)
        }
    }

    fn standing(&mut self, count: usize, board: &Board) -> f64 {
        let known = self.value.filter(|value| value.0 == count).map(|value| value.1);
        let value = known.or_else(|| Some(self.engine.analyse(&Position::of(board), GLANCE).first()?.value));
        100.0 * f64::from(value.unwrap_or(0.0))
    }

    fn lines(&mut self, turn: &Turn<Board>, note: &Note) -> Vec<Line> {
        let (mut board, mut moves, mut next) = (turn.before.clone(), Vec::new(), Move::read(&note.better));
        while let Some(step) = next.filter(|step| moves.len() < MOVES_SHOWN && board.play(step).is_ok()) {
            moves.push(step);
            next = self
                .engine
                .analyse(&Position::of(&board), self.nodes)
                .first()
                .map(|best| Move::Slide(best.direction));
        }
        vec![Line::of::<Board>(
            "Better move",
            "The coach’s move, and how it would have gone on.".to_owned(),
            &moves,
        )]
    }

    fn conclude(&mut self, _: &Record<Board>, _: &[Note]) -> Conclusion {
        let remark = "Each move is judged by the tiles on the board, never by those to come. The search runs out after \
                      a few moves, and estimates the rest.";
        Conclusion { remarks: vec![remark.to_owned()], ..Conclusion::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty48::Variant;
    use crate::play::History;
    use crate::play::coach::testing::{assert_flawless, reviewed, tried};

    /// The engine's own first moves.
    fn well_played(deal: &str, count: usize) -> History<Board> {
        let (mut history, mut engine) = (History::<Board>::load(deal, "").unwrap(), Engine::default());
        for _ in 0..count {
            let best = engine.analyse(&Position::of(history.game()), 20_000)[0].direction;
            history.play(Move::Slide(best)).unwrap();
        }
        history
    }

    #[test]
    fn the_engines_own_play_is_flawless_in_both_variants_and_on_other_sizes() {
        for deal in ["classic 4 1", "bubble 4 1", "classic 5 1", "classic 3 1"] {
            assert_flawless(&reviewed::<TilesCoach>(deal, &well_played(deal, 40).moves_text()));
        }
    }

    #[test]
    fn the_move_that_lost_a_game_is_found_and_the_engines_is_a_good_try() {
        for deal in ["classic 4 1", "bubble 4 2", "classic 3 1", "bubble 3 1"] {
            let mut history = History::<Board>::load(deal, "").unwrap();
            for &direction in Direction::ALL.iter().cycle().take(4000) {
                let _ = history.play(Move::Slide(direction));
            }
            let report = reviewed::<TilesCoach>(deal, &history.moves_text());
            let note = report.note(report.moments[0]).unwrap();
            assert!(note.sentence.contains("more moves fell from"), "{note:?}");
            let moves = history.moves_text();
            let (before, after) = moves.split_at(2 * note.at);
            assert_eq!(tried::<TilesCoach>(deal, before, &note.better), Some(Grade::Good));
            assert_eq!(tried::<TilesCoach>(deal, before, &after[..1]), Some(Grade::Poor));
            assert_eq!(report.standings.last().unwrap().1, 0);
        }
    }

    #[test]
    fn a_fault_is_named_for_what_it_does_to_the_board() {
        use Direction::*;
        let sparse = [256, 64, 8, 0, 0, 4, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let crowded = [256, 64, 8, 0, 4, 4, 2, 2, 16, 16, 32, 8, 2, 8, 2, 4];
        let adrift = [0, 256, 8, 0, 0, 4, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        for (tiles, played, better, words) in [
            (sparse, Right, Left, "gave up the corner of the 256"),
            (crowded, Up, Left, "choked the board, with 1 free where Left had 4"),
            (adrift, Down, Left, "left the 256 out of the corner"),
            (adrift, Down, Right, "put tiles where they are hard to merge"),
        ] {
            assert_eq!(fault(&Board::of(Variant::Classic, 4, &tiles), played, better), words);
        }
    }
}
