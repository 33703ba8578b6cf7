//! Alternating chains. If the first candidate is false, a strong link makes the next true, a weak link
//! makes the next false, and so on. One end or the other is true, so a rival of both ends is false.

use super::{Hint, wording};
use crate::games::sudoku::grid::{HOUSES, cell_name, houses_of, is_single, only};
use crate::games::sudoku::marks::{Mark, Marks};
use crate::games::sudoku::moves::Move;

/// Which strong links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// A digit with two places in a house, and the same digit throughout.
    OneDigit,
    /// A cell with two candidates.
    PairCells,
    Any,
}

/// The shortest chain that rules something out, of up to `longest` strong links.
pub fn shortest(marks: &Marks, links: Links, mut longest: usize) -> Option<Hint> {
    let mut best = None;
    for start in *marks {
        let usable = match links {
            Links::OneDigit => Marks::of(marks[start.digit], 1 << start.digit),
            Links::PairCells | Links::Any => *marks,
        };
        if let Some(chain) = search(marks, &usable, links, start, longest) {
            longest = chain.len() / 2 - 1;
            best = Some(chain);
        }
    }
    best.map(|chain| explain(marks, chain))
}

/// A candidate that the search has reached, and the index of the one that it came from.
struct Reached {
    mark: Mark,
    from: usize,
    length: usize,
}

/// Breadth first, so the first chain found is the shortest from `start`.
fn search(marks: &Marks, usable: &Marks, links: Links, start: Mark, longest: usize) -> Option<Vec<Mark>> {
    let targets = Marks::rivals(start) & *marks;
    let mut queue = vec![Reached { mark: start, from: 0, length: 1 }];
    let mut unseen = [*usable; 2];
    let mut index = 0;
    while let Some(&Reached { mark, length, .. }) = queue.get(index) {
        let is_true = length.is_multiple_of(2);
        if is_true && !(Marks::rivals(mark) & targets).is_empty() {
            return Some(trace(&queue, index));
        }
        if length / 2 < longest {
            let unseen = &mut unseen[usize::from(is_true)];
            let next =
                *unseen & if is_true { Marks::rivals(mark) } else { strong_links(usable, links, mark) };
            *unseen = *unseen - next;
            queue.extend(next.into_iter().map(|mark| Reached { mark, from: index, length: length + 1 }));
        }
        index += 1;
    }
    None
}

fn strong_links(marks: &Marks, links: Links, Mark { cell, digit }: Mark) -> Marks {
    let others = marks.at(cell) & !(1 << digit);
    let mut linked = if others.is_power_of_two() { Marks::of(only(cell), others) } else { Marks::NONE };
    for house in houses_of(cell) {
        let places = marks[digit] & HOUSES[house] & !only(cell);
        if links != Links::PairCells && is_single(places) {
            linked[digit] |= places;
        }
    }
    linked
}

fn trace(queue: &[Reached], mut index: usize) -> Vec<Mark> {
    let mut chain = vec![queue[index].mark];
    while index != 0 {
        index = queue[index].from;
        chain.insert(0, queue[index].mark);
    }
    chain
}

fn explain(marks: &Marks, chain: Vec<Mark>) -> Hint {
    let (start, end) = (chain[0], chain[chain.len() - 1]);
    let removed = *marks & Marks::rivals(start) & Marks::rivals(end);
    let mut kinds = [Marks::NONE; 2];
    let mut why = String::new();
    for (index, &mark) in chain.iter().enumerate() {
        kinds[index % 2] |= Marks::one(mark);
        let joint = *["If ", ", then "].get(index).unwrap_or(&", so ");
        why += &format!("{joint}{} {} {}", cell_name(mark.cell), ["is not", "is"][index % 2], mark.digit);
    }
    why += &format!(": one end or the other holds, so {}.", wording::removal(removed));
    let [opposite, lit] = kinds;
    let cells = (lit | opposite).cells();
    let hint = Hint::new(name(&chain), Move::RuleOut(removed), why).looking_at(
        only(start.cell),
        &format!("what follows if {} is not {}", cell_name(start.cell), start.digit),
    );
    Hint { cells, lit, opposite, chain, ..hint }
}

/// What solvers call a chain of this shape.
fn name(chain: &[Mark]) -> &'static str {
    let shares =
        |one: Mark, other: Mark, kind: usize| houses_of(one.cell)[kind] == houses_of(other.cell)[kind];
    let is_one_digit = chain.iter().all(|mark| mark.digit == chain[0].digit);
    match *chain {
        [a, b, c, d] if is_one_digit => {
            let runs = |first: usize, second: usize| shares(a, b, first) && shares(c, d, second);
            if runs(0, 0) && shares(b, c, 1) || runs(1, 1) && shares(b, c, 0) {
                "Skyscraper"
            } else if (runs(0, 1) || runs(1, 0)) && shares(b, c, 2) {
                "Two-string kite"
            } else {
                "Turbot fish"
            }
        }
        _ if is_one_digit => "X-chain",
        _ if chain.chunks(2).all(|link| link[0].cell == link[1].cell) => "XY-chain",
        [a, b, _, _, e, f] if a.cell == b.cell && e.cell == f.cell && a.digit == f.digit => "W-wing",
        _ => "Alternating chain",
    }
}
