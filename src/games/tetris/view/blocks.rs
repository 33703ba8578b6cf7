//! Groups of blocks as paths, which are kept for as long as the group stays in the picture.

use std::cell::RefCell;

use web_sys::Path2d;

use super::layout::CELL;
use crate::browser::Pen;

/// One frame's worth, with room to spare: seven colours of stack, seven miniatures and the piece.
const MOST_GROUPS: usize = 20;

struct Group {
    corners: Vec<(f64, f64)>,
    bodies: Path2d,
    glints: Path2d,
}

/// The group drawn last is last.
#[derive(Default)]
pub struct Blocks(RefCell<Vec<Group>>);

impl Blocks {
    pub fn draw(&self, pen: &Pen, corners: &[(f64, f64)], color: &str) {
        let mut groups = self.0.borrow_mut();
        let kept = groups.iter().position(|group| group.corners == corners).map(|index| groups.remove(index));
        let Some(group) = kept.or_else(|| Group::trace(corners)) else { return };
        pen.path(&group.bodies, color, 2.0);
        pen.path(&group.glints, "#fff7", 0.0);
        if groups.len() == MOST_GROUPS {
            groups.remove(0);
        }
        groups.push(group);
    }
}

impl Group {
    fn trace(corners: &[(f64, f64)]) -> Option<Group> {
        let (bodies, glints) = (Path2d::new().ok()?, Path2d::new().ok()?);
        for (x, y) in corners {
            bodies.round_rect_with_f64(x + 0.5, y + 0.5, CELL - 1.0, CELL - 1.0, 6.0).ok()?;
            glints.round_rect_with_f64(x + 6.0, y + 5.5, CELL - 12.0, 4.0, 2.0).ok()?;
        }
        Some(Group { corners: corners.to_vec(), bodies, glints })
    }
}
