//! The fewest keys that bring a piece to each place where it can land.

use std::sync::OnceLock;

use super::piece::{Piece, Turn};
use super::well::{HEIGHT, WIDTH, Well};

/// One press. Sideways distances are negative to the left. The hard drop that follows is not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// One cell.
    Tap(i32),
    /// Held until the piece stops.
    Slide(i32),
    /// A finger takes the piece this far.
    Drag(i32),
    Turn(Turn),
    /// A soft drop of this many rows at most.
    Lower(i32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    pub keys: Vec<Key>,
    /// Where the hard drop puts the piece.
    pub landing: Piece,
}

impl Key {
    /// What a keyboard and the pad share, short of the soft drop. Of routes that tie, the earlier key wins.
    pub const STEERING: [Key; 6] = [
        Key::Turn(Turn::Clockwise),
        Key::Turn(Turn::Anticlockwise),
        Key::Tap(-1),
        Key::Tap(1),
        Key::Slide(-1),
        Key::Slide(1),
    ];
    pub const FLOOR: Key = Key::Lower(2 * HEIGHT);

    /// What a player is measured against. A drag goes any distance, so one who drags is held to the best of drags.
    pub fn means(has_dragged: bool) -> Vec<Key> {
        let mut keys = Key::STEERING.to_vec();
        if has_dragged {
            keys.retain(|key| matches!(key, Key::Turn(_)));
            keys.extend((1..WIDTH).flat_map(|cells| [Key::Drag(-cells), Key::Drag(cells)]));
        }
        keys
    }

    pub fn name(self) -> &'static str {
        match self {
            Key::Tap(..0) => "tap left",
            Key::Tap(_) => "tap right",
            Key::Slide(..0) => "hold left",
            Key::Slide(_) => "hold right",
            Key::Drag(..0) => "drag left",
            Key::Drag(_) => "drag right",
            Key::Turn(Turn::Clockwise) => "turn right",
            Key::Turn(Turn::Anticlockwise) => "turn left",
            Key::Turn(Turn::Half) => "half turn",
            Key::Lower(_) => "soft drop",
        }
    }

    /// `None` if the piece does not move.
    fn press(self, well: &Well, piece: Piece) -> Option<Piece> {
        let (dx, dy, steps) = match self {
            Key::Turn(turn) => return piece.turned(turn).into_iter().find(|&place| well.fits(place)),
            Key::Tap(cells) | Key::Drag(cells) => (cells.signum(), 0, cells.abs()),
            Key::Slide(dx) => (dx, 0, WIDTH),
            Key::Lower(rows) => (0, -1, rows),
        };
        (1..=steps).map(|step| piece.moved(dx * step, dy * step)).take_while(|&place| well.fits(place)).last()
    }
}

/// A shortest route by `keys` to each set of cells that `start`, which must fit, can land on. Shortest first.
pub(crate) fn routes(well: &Well, start: Piece, keys: &[Key]) -> Vec<Route> {
    // The cell that a piece turns on can lie just outside the well.
    const SPAN: (usize, usize) = (WIDTH as usize + 4, 2 * HEIGHT as usize + 4);
    let mut seen = [[[false; 4]; SPAN.0]; SPAN.1];
    let mut is_new = |piece: Piece| {
        !std::mem::replace(&mut seen[(piece.y + 2) as usize][(piece.x + 2) as usize][piece.facing], true)
    };
    is_new(start);
    // Each place, with the one before it and the key between them.
    let mut places = vec![(start, None::<(usize, Key)>)];
    let (mut found, mut covered) = (Vec::new(), Vec::new());
    let mut next = 0;
    while let Some(&(piece, step)) = places.get(next) {
        let landing = well.landing(piece);
        let footprint = landing.footprint();
        if !covered.contains(&footprint) {
            let steps = std::iter::successors(step, |&(before, _)| places[before].1);
            let mut keys: Vec<Key> = steps.map(|(_, key)| key).collect();
            keys.reverse();
            covered.push(footprint);
            found.push(Route { keys, landing });
        }
        for &key in keys {
            let place = key.press(well, piece).filter(|&place| is_new(place));
            places.extend(place.map(|place| (place, Some((next, key)))));
        }
        next += 1;
    }
    found
}

/// The fewest of `keys` that land `start` on the cells of `target`, whichever way it then faces.
pub(crate) fn fewest(well: &Well, start: Piece, target: Piece, keys: &[Key]) -> Option<Vec<Key>> {
    let mut routes = routes(well, start, keys).into_iter();
    routes.find(|route| route.landing.footprint() == target.footprint()).map(|route| route.keys)
}

/// How many keys bring a piece over `target`'s columns, looking as it does, with nothing in the way. Each shape
/// is searched once.
pub(crate) fn fewest_in_the_open(target: Piece, has_dragged: bool) -> Option<usize> {
    type Table = Vec<([(i32, i32); 4], usize)>;
    static TABLES: [[OnceLock<Table>; 2]; 7] = [const { [OnceLock::new(), OnceLock::new()] }; 7];
    let empty = Well::default();
    let table = TABLES[target.shape as usize][usize::from(has_dragged)].get_or_init(|| {
        let routes = routes(&empty, Piece::entered(target.shape), &Key::means(has_dragged));
        routes.iter().map(|route| (route.landing.footprint(), route.keys.len())).collect()
    });
    let footprint = empty.landing(target).footprint();
    table.iter().find(|(known, _)| *known == footprint).map(|&(_, keys)| keys)
}
