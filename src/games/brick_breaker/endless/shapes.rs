//! The outlines of endless walls, and the bands of colour across them. Both are the same left and right.

/// A place in a figure: `x` columns from the middle one, up to 6, and `y` rows down a figure of `height`.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: usize,
    pub y: usize,
    pub height: usize,
}

impl Spot {
    /// Rows from the middle one or two.
    fn off_middle(self) -> usize {
        (2 * self.y).abs_diff(self.height - 1) / 2
    }

    /// `off_middle`, stretched so that the top and bottom rows are `reach` off.
    fn flare(self, reach: usize) -> usize {
        self.off_middle() * reach / ((self.height - 1) / 2)
    }

    /// From 0 in the top row to `reach` in the bottom one.
    fn descent(self, reach: usize) -> usize {
        (self.y * reach + self.height / 2) / (self.height - 1)
    }
}

pub struct Shape {
    pub name: &'static str,
    /// Whether it still deserves its name upside down.
    pub flips: bool,
    /// Whether a spot has a brick, in each of two cuts.
    pub covers: fn(Spot, bool) -> bool,
}

pub const SHAPES: [Shape; 10] = [
    Shape {
        name: "rampart",
        flips: false,
        covers: |Spot { x, y, .. }, wide| (wide || x < 6) && (y > 0 || x.is_multiple_of(2) == wide),
    },
    Shape {
        name: "diamond",
        flips: false,
        covers: |spot, hollow| (if hollow { 2 } else { 0 }..=6).contains(&(spot.x + spot.flare(5))),
    },
    Shape {
        name: "spikes",
        flips: true,
        covers: |spot, twin| {
            if twin { spot.x.abs_diff(3) <= spot.descent(3) } else { spot.x <= spot.descent(6) }
        },
    },
    Shape {
        name: "hourglass",
        flips: false,
        covers: |spot, framed| spot.x <= 1 + spot.flare(4) || (framed && spot.x == 6),
    },
    Shape {
        name: "butterfly",
        flips: false,
        covers: |spot, spotted| spot.x >= spot.flare(4) && !(spotted && spot.x == 4 && spot.off_middle() < 2),
    },
    Shape {
        name: "arches",
        flips: false,
        covers: |spot, twin| {
            let from_keystone = if twin { 2 * spot.x.abs_diff(3) } else { spot.x };
            spot.y < 3 || from_keystone > (spot.y - 2).min(3)
        },
    },
    Shape {
        name: "pillars",
        flips: true,
        covers: |Spot { x, y, .. }, three| {
            if three { x != 2 && x != 6 && y >= x / 3 } else { !x.is_multiple_of(3) && y + 1 >= x / 3 * 2 }
        },
    },
    Shape {
        name: "chevrons",
        flips: true,
        covers: |Spot { x, y, .. }, steep| if steep { (y + x) % 5 < 3 } else { (y + x / 2) % 4 < 3 },
    },
    Shape {
        name: "wreath",
        flips: false,
        covers: |spot, jewelled| {
            let spread = spot.x * spot.x + spot.flare(6) * spot.flare(6);
            (9..=45).contains(&spread) || (jewelled && spread < 2)
        },
    },
    Shape {
        name: "lattice",
        flips: true,
        covers: |Spot { x, y, .. }, square| {
            if square { x.is_multiple_of(3) || y % 3 != 1 } else { (x + 2 * y) % 4 != 1 }
        },
    },
];

/// Each numbers the band that a spot lies in: rows, columns, chevrons, diamonds, frames and checks.
pub const BANDINGS: [fn(Spot) -> usize; 6] = [
    |spot| spot.y,
    |spot| spot.x,
    |spot| (spot.x + spot.y) / 2,
    |spot| spot.x + spot.off_middle(),
    |spot| spot.x.saturating_sub(2).max(spot.off_middle()),
    |spot| spot.x.div_ceil(2) + spot.y / 2,
];
