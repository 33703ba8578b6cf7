//! The colours inside the machine's windows, where it is night in both themes.

use super::super::piece::Shape;
use crate::browser::effects::Tint;

pub const NIGHT: &str = "#16122e";
/// Writing on the night, and what is less important there.
pub const CHALK: &str = "#fffdf7";
pub const DIM: &str = "#b9b0e0";
pub const GREY: &str = "#8c8a9c";
pub const ALARM: &str = "#ff8f70";

/// The hues that players know each shape by. The poster and the help's pictures repeat them.
pub fn tint(shape: Shape) -> Tint {
    match shape {
        Shape::I => |_| "#45d9e8",
        Shape::J => |_| "#4a86f7",
        Shape::L => |_| "#ff9630",
        Shape::O => |_| "#ffdf45",
        Shape::S => |_| "#5fd062",
        Shape::T => |_| "#c468ee",
        Shape::Z => |_| "#f5495a",
    }
}
