//! Where a piece can be put: dropped straight, or dropped softly and then tucked or spun.

use super::super::super::input::{Held, Input};
use super::super::super::piece::{Piece, Shape, Turn};
use super::super::super::scoring::Spin;
use super::stack::{Form, Stack, below, height};

const TUCKS: [Held; 2] = [Held::Left, Held::Right];
const SPINS: [Turn; 2] = [Turn::Clockwise, Turn::Anticlockwise];

/// How to play a piece: turn it, take it to a column and drop it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub holds: bool,
    pub facing: usize,
    pub x: i32,
    /// A last move, after a soft drop.
    pub finish: Option<Input>,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub plan: Plan,
    pub landing: Piece,
    pub spin: Spin,
}

/// Those that look different.
pub fn facings(shape: Shape) -> usize {
    match shape {
        Shape::O => 1,
        Shape::I | Shape::S | Shape::Z => 2,
        _ => 4,
    }
}

/// Visits each place that `shape` can reach by way of `facing`.
pub fn each_place(stack: &Stack, shape: Shape, facing: usize, visit: &mut dyn FnMut(Place)) {
    let start = Piece { facing, ..Piece::entered(shape) };
    for (mut piece, dx) in [(start, -1), (start.moved(1, 0), 1)] {
        while stack.fits(piece) {
            let plan = Plan { holds: false, facing, x: piece.x, finish: None };
            let landing = stack.landing(piece);
            visit(Place { plan, landing, spin: Spin::None });
            if is_near_a_roof(stack, landing) {
                finishes(stack, plan, landing, visit);
            }
            piece.x += dx;
        }
        if !stack.fits(start) {
            break;
        }
    }
}

/// Whether there is an empty cell beside a piece with a block above it. Without one, a finish gains nothing.
fn is_near_a_roof(stack: &Stack, piece: Piece) -> bool {
    let form = Form::of(piece);
    let left = (piece.x + form.left) as usize;
    let lowest = (piece.y - 2).max(0);
    let mut beside = [left.wrapping_sub(1), left + form.width].into_iter().filter_map(|x| stack.0.get(x));
    beside.any(|&column| (!column & below(height(column))) >> lowest != 0)
}

fn finishes(stack: &Stack, plan: Plan, landed: Piece, visit: &mut dyn FnMut(Place)) {
    for side in TUCKS {
        let tucked = landed.moved(side.dx(), 0);
        if stack.fits(tucked) && !stack.fits(tucked.moved(0, 1)) {
            let plan = Plan { finish: Some(Input::Step(side)), ..plan };
            visit(Place { plan, landing: stack.landing(tucked), spin: Spin::None });
        }
    }
    for turn in SPINS.into_iter().filter(|_| landed.shape == Shape::T) {
        let turned = landed.kicks(turn).enumerate().find(|&(_, piece)| stack.fits(piece));
        if let Some((kick, landing)) = turned.filter(|&(_, piece)| stack.landing(piece) == piece) {
            let spin = Spin::of(landing, kick == 4, &|cell| stack.is_taken(cell));
            if spin != Spin::None {
                visit(Place { plan: Plan { finish: Some(Input::Turn(turn)), ..plan }, landing, spin });
            }
        }
    }
}
