//! Everything that is looked up instead of worked out. Built at start-up, to keep the download small.

use super::point_set::PointSet;
use super::shape::{Shape, Threat, shapes_by_arms};
use crate::games::gomoku::board::{LINES, Point, Rule};

/// How many unordered pairs of shapes there are.
const PAIRS: usize = Shape::ALL.len() * (Shape::ALL.len() + 1) / 2;
/// A side has a weight for each pair of shapes that cross at a point, then one for each threat.
pub const PER_SIDE: usize = PAIRS + Threat::ALL.len();
/// The weights of the side to move and of the other, then those that belong to no one point.
pub const WEIGHTS: usize = 2 * PER_SIDE + 2 * Threat::ALL.len();

#[derive(Clone)]
pub struct Weights {
    /// For judging a position. The last ones count once for each threat that a side has anywhere.
    pub worth: [i16; WEIGHTS],
    /// For ordering moves. The first two of the last ones are for being in line with the last two moves.
    pub urge: [i16; WEIGHTS],
}

/// Which of a side's weights apply to a point with these shapes.
pub fn terms([a, b, c, d]: [Shape; 4]) -> [usize; 7] {
    let pair = |one: Shape, other: Shape| {
        let (low, high) = (one.min(other) as usize, one.max(other) as usize);
        high * (high + 1) / 2 + low
    };
    let threat = PAIRS + Threat::of([a, b, c, d]) as usize;
    [pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d), threat]
}

/// A point's four shapes for one colour, four bits each.
pub type Crossing = u16;

pub fn shapes_of(crossing: Crossing) -> Option<[Shape; 4]> {
    let on = |line: usize| Shape::ALL.get(usize::from(crossing >> (4 * line) & 15)).copied();
    Some([on(0)?, on(1)?, on(2)?, on(3)?])
}

/// What a crossing means to its colour, when that colour is to move and when it is not.
#[derive(Clone, Copy, Default)]
pub struct Meaning {
    /// The first plus 2^32 times the second, so that one addition sums both.
    pub worth: i64,
    pub urge: [i16; 2],
    pub threat: Threat,
}

pub struct Tables {
    pub weights: Weights,
    /// The points whose shapes a stone can change, as every other bit of an eleven-point window.
    pub reach: u32,
    /// Each colour's arm for five points of a line, read backwards and forwards.
    arms: [[[u8; 2]; 1024]; 2],
    shapes: [[Shape; 64]; 64],
    meanings: Box<[Meaning; 1 << 16]>,
    stars: [PointSet; 256],
    surroundings: [PointSet; 256],
}

impl Tables {
    pub fn new(rule: Rule, weights: Weights) -> Box<Tables> {
        let mut tables = Box::new(Tables {
            reach: if rule == Rule::ExactlyFive { 0x15_5155 } else { 0x05_5154 },
            arms: [[[0; 2]; 1024]; 2],
            shapes: shapes_by_arms(rule),
            meanings: meanings(&weights),
            stars: [PointSet::default(); 256],
            surroundings: [PointSet::default(); 256],
            weights,
        });
        for bits in 0..1024 {
            for colour in 0..2 {
                tables.arms[0][bits][colour] = arm(colour, |at| bits >> (8 - 2 * at) & 3);
                tables.arms[1][bits][colour] = arm(colour, |at| bits >> (2 * at) & 3);
            }
        }
        for point in Point::all() {
            let star = |radius: i32| -> PointSet {
                let along = |line| (-radius..=radius).filter_map(move |times| point.stepped(line, times));
                LINES.into_iter().flat_map(along).collect()
            };
            let square = (0..25).filter_map(|at| Point::new(point.x() + at % 5 - 2, point.y() + at / 5 - 2));
            tables.stars[point.index()] = star(4);
            tables.surroundings[point.index()] = star(3) | square.collect();
        }
        tables
    }

    /// Each colour's shape at the middle of eleven points of a line, two bits a point.
    pub fn shapes(&self, window: u32) -> [Shape; 2] {
        let (left, right) =
            (self.arms[0][window as usize & 1023], self.arms[1][window as usize >> 12 & 1023]);
        [0, 1].map(|colour| self.shapes[usize::from(left[colour] & 63)][usize::from(right[colour] & 63)])
    }

    pub fn meaning(&self, crossing: Crossing) -> &Meaning {
        &self.meanings[usize::from(crossing)]
    }

    /// The points that could share a five with `point`, and `point` itself.
    pub fn star(&self, point: Point) -> PointSet {
        self.stars[point.index()]
    }

    /// The points that a stone at `point` makes worth considering.
    pub fn surroundings(&self, point: Point) -> PointSet {
        self.surroundings[point.index()]
    }
}

/// `content` gives 0 for an empty point, 1 for black, 2 for white and 3 beyond the edge.
fn arm(colour: usize, content: impl Fn(usize) -> usize) -> u8 {
    let length = (0..5).take_while(|&at| content(at) & (2 >> colour) == 0).count();
    (0..length).filter(|&at| content(at) != 0).fold(1 << length, |arm, at| arm | 1 << at)
}

fn meanings(weights: &Weights) -> Box<[Meaning; 1 << 16]> {
    let meaning = |shapes: [Shape; 4]| {
        let terms = terms(shapes);
        let total =
            |weights: &[i16]| terms.iter().fold(0, |sum: i16, &term| sum.saturating_add(weights[term]));
        let by_side = |weights: &[i16]| [total(weights), total(&weights[PER_SIDE..])];
        let [moving, waiting] = by_side(&weights.worth).map(i64::from);
        Meaning { worth: moving + (waiting << 32), urge: by_side(&weights.urge), threat: Threat::of(shapes) }
    };
    let all: Box<[Meaning]> =
        (0..=Crossing::MAX).map(|key| shapes_of(key).map(meaning).unwrap_or_default()).collect();
    all.try_into().unwrap_or_else(|_| unreachable!("there is one meaning for each crossing"))
}
