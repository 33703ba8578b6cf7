//! Which control lies in a direction from another.

use crate::play::Direction;

/// In CSS pixels: by how much neighbours may overlap.
const OVERLAP: f64 = 12.0;

/// From and to, on each axis.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: (f64, f64),
    pub y: (f64, f64),
}

impl Area {
    /// Its spans along `direction` and across it.
    fn facing(self, direction: Direction) -> ((f64, f64), (f64, f64)) {
        let turned = |(from, to): (f64, f64)| (-to, -from);
        match direction {
            Direction::Right => (self.x, self.y),
            Direction::Left => (turned(self.x), self.y),
            Direction::Down => (self.y, self.x),
            Direction::Up => (turned(self.y), self.x),
        }
    }
}

/// The place in `areas` of the next one from `from`. Sideways it keeps to its row if it can, and up or down
/// it takes the next row, so that none is skipped.
pub fn towards(direction: Direction, from: Area, areas: &[Area]) -> Option<usize> {
    let (along, across) = from.facing(direction);
    let cost_of_straying = if direction.step().1 == 0 { 8.0 } else { 0.1 };
    let cost = |area: &Area| {
        let (its_along, its_across) = area.facing(direction);
        let ahead = its_along.0 - along.1;
        let aside = (its_across.0 - across.1).max(across.0 - its_across.1).max(0.0);
        let off_centre = (its_across.0 + its_across.1 - across.0 - across.1).abs();
        (ahead > -OVERLAP).then_some(ahead + cost_of_straying * aside + 0.01 * off_centre)
    };
    let costs = areas.iter().enumerate().filter_map(|(place, area)| Some((place, cost(area)?)));
    costs.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(place, _)| place)
}

#[cfg(test)]
mod tests {
    use super::Direction::*;
    use super::*;

    #[test]
    fn the_focus_keeps_to_rows_and_skips_none() {
        let area = |x, width, y| Area { x: (x, x + width), y: (y, y + 44.0) };
        // A card: a cross, a short line that unfolds, and three buttons.
        let card = [
            area(276.0, 44.0, 0.0),
            area(0.0, 90.0, 100.0),
            area(0.0, 120.0, 150.0),
            area(128.0, 90.0, 150.0),
            area(226.0, 90.0, 150.0),
        ];
        for (from, direction, to) in [
            (2, Right, Some(3)),
            (4, Left, Some(3)),
            (2, Left, None),
            (3, Down, None),
            (4, Up, Some(1)),
            (1, Up, Some(0)),
            (0, Down, Some(1)),
            (1, Down, Some(2)),
        ] {
            assert_eq!(towards(direction, card[from], &card), to, "{direction:?} from {from}");
        }
    }
}
