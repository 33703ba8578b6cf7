//! Which way a stick leans. It keeps to a way for a little longer than it takes to find it, so a thumb
//! that rests on a border does not chatter.

/// One step as `(x, y)`, with y growing downwards.
pub type Way = (i32, i32);

/// Shares of the stick's full travel.
const ENGAGES_AT: f64 = 0.5;
const LETS_GO_AT: f64 = 0.35;

/// The ways that are told apart.
pub struct Gate {
    ways: &'static [Way],
    /// Added to the cosine of the way that is held.
    loyalty: f64,
}

/// A way is kept for 12° past its border.
pub const FOUR_WAYS: Gate = Gate { ways: &[(-1, 0), (1, 0), (0, -1), (0, 1)], loyalty: 0.3 };
/// A way is kept for 6° past its border.
pub const EIGHT_WAYS: Gate =
    Gate { ways: &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)], loyalty: 0.08 };

impl Gate {
    pub fn lean(&self, (x, y): (f64, f64), held: Option<Way>) -> Option<Way> {
        let travel = (x * x + y * y).sqrt();
        let fit = |&(dx, dy): &Way| {
            let cosine =
                (x * f64::from(dx) + y * f64::from(dy)) / travel / f64::from(dx * dx + dy * dy).sqrt();
            cosine + if held == Some((dx, dy)) { self.loyalty } else { 0.0 }
        };
        let way = self.ways.iter().copied().max_by(|one, other| fit(one).total_cmp(&fit(other)))?;
        // A stick that springs back overshoots the middle, but not by half its travel.
        (travel >= if held == Some(way) { LETS_GO_AT } else { ENGAGES_AT }).then_some(way)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_way_is_harder_to_find_than_to_keep() {
        let (right, down) = (Some((1, 0)), Some((0, 1)));
        for (stick, held, way) in [
            ((0.0, 0.0), right, None),
            ((0.45, 0.0), None, None),
            ((0.55, 0.1), None, right),
            ((0.4, 0.0), right, right),
            ((0.3, 0.0), right, None),
            ((0.6, 0.8), None, down),
            ((0.6, 0.8), right, right),
            ((0.4, 0.9), right, down),
            ((0.0, -0.45), down, None),
            ((f64::NAN, 1.0), down, None),
        ] {
            assert_eq!(FOUR_WAYS.lean(stick, held), way, "{stick:?} from {held:?}");
        }
    }

    #[test]
    fn a_shaky_turn_of_the_stick_meets_each_way_once() {
        for (gate, count) in [(FOUR_WAYS, 4), (EIGHT_WAYS, 8)] {
            let (mut held, mut changes) = (Some((1, 0)), 0);
            for degrees in 0..360 {
                let angle = f64::from(degrees + 8 * (degrees % 2)).to_radians();
                let way = gate.lean((angle.cos(), angle.sin()), held);
                changes += i32::from(way != held);
                held = way;
            }
            assert_eq!(changes, count);
        }
    }
}
