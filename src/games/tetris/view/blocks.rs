//! Groups of blocks as paths, which are kept for as long as the group stays in the picture.

use std::cell::RefCell;

use web_sys::Path2d;

use super::colors::GREY;
use crate::browser::Pen;

/// One frame's worth, with room to spare: seven colours of stack, seven miniatures and the piece.
const MOST_GROUPS: usize = 20;

/// Path data from a cell's top left corner: a block's body, its shade and its light.
const GLOSSY: [&str; 3] = [
    "m7 1h16q6 0 6 6v16q0 6-6 6h-16q-6 0-6-6v-16q0-6 6-6z",
    "m1 19q0 5 6 5h16q6 0 6-5v4q0 6-6 6h-16q-6 0-6-6z",
    "m8 5h9a2 2 0 0 1 0 4h-9a2 2 0 0 1 0-4z",
];
/// Grey blocks are square and scored, so that they differ by more than colour.
const SCORED: [&str; 3] = ["m1 1h28v28h-28z", "m1 25h28v4h-28zm4-8 12-12h5l-17 17z", "m1 1h28v2h-28z"];

struct Group {
    corners: Vec<(f64, f64)>,
    is_grey: bool,
    layers: [Option<Path2d>; 3],
}

/// The group drawn last is last.
#[derive(Default)]
pub struct Blocks(RefCell<Vec<Group>>);

impl Blocks {
    pub fn draw(&self, pen: &Pen, corners: &[(f64, f64)], color: &str) {
        let (mut groups, is_grey) = (self.0.borrow_mut(), color == GREY);
        let kept = groups.iter().position(|group| group.corners == corners && group.is_grey == is_grey);
        let group = kept.map_or_else(|| Group::trace(corners, is_grey), |index| groups.remove(index));
        for (layer, fill) in group.layers.iter().flatten().zip([color, "#20104044", "#fff8"]) {
            pen.path(layer, fill, 0.0);
        }
        if groups.len() == MOST_GROUPS {
            groups.remove(0);
        }
        groups.push(group);
    }
}

impl Group {
    fn trace(corners: &[(f64, f64)], is_grey: bool) -> Group {
        let layer = |shape: &str| {
            let blocks = corners.iter().map(|&(x, y)| format!("M{} {}{shape}", x as i32, y as i32));
            Path2d::new_with_path_string(&blocks.collect::<Vec<_>>().concat()).ok()
        };
        Group { corners: corners.to_vec(), is_grey, layers: if is_grey { SCORED } else { GLOSSY }.map(layer) }
    }
}
