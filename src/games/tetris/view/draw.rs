//! The picture: the pieces, in the machine's windows.

use super::super::piece::{Piece, Shape};
use super::super::rules::Tetris;
use super::super::well::HEIGHT;
use super::blocks::Blocks;
use super::colors::{GREY, tint};
use super::flourishes::{FLASH_LIFE, Flourishes, TRAIL_LIFE};
use super::layout::{CEILING, CELL, FLOOR, HEADROOM, LEFT, SIDES, WELL, corner};
use super::{captions, lesson, machine};
use crate::browser::Pen;
use crate::play::coach::Pointing;
use crate::play::{Game, Status};

const PREVIEW_SCALE: f64 = 0.52;
/// The middle of the held piece, and of the first preview.
const PREVIEW_TOP: f64 = CEILING + 64.0;
/// A stack this high turns the faceplate red.
const DANGER: usize = 16;

pub fn draw(pen: &Pen, game: &Tetris, flourishes: &Flourishes, has_ghost: bool, pointing: Option<&Pointing>) {
    let dip = if pen.colors.reduced_motion { 0.0 } else { flourishes.dip };
    pen.placed(0.0, dip, 0.0, 1.0, || {
        machine::draw(pen, is_in_danger(game));
        hold_box(pen, game, flourishes);
        previews(pen, game, &flourishes.blocks);
        if let Some(pointing) = pointing {
            lesson::behind(pen, game, pointing);
        }
        contents(pen, game, flourishes, has_ghost);
        if let Some(pointing) = pointing {
            lesson::in_front(pen, game, pointing);
        }
    });
    captions::feats(pen, game, flourishes);
    flourishes.effects.draw(pen);
}

pub fn is_in_danger(game: &Tetris) -> bool {
    game.well.rows().len() >= DANGER
}

/// All that is in a well. It is in the layout's units, which `Pen::placed` can move and scale.
pub fn contents(pen: &Pen, game: &Tetris, flourishes: &Flourishes, has_ghost: bool) {
    trail(pen, flourishes);
    if flourishes.rise > 0.0 && !pen.colors.reduced_motion {
        pen.placed(0.0, flourishes.rise, 0.0, 1.0, || {
            // What has yet to come up is under the floor.
            pen.rounded(LEFT - 2.0, 0.0, WELL.0 + 4.0, FLOOR - flourishes.rise, 0.0).clip();
            stack(pen, game, &flourishes.blocks);
        });
    } else {
        stack(pen, game, &flourishes.blocks);
    }
    if game.status() == Status::Playing {
        falling(pen, game, &flourishes.blocks, has_ghost);
    } else if game.loss.is_some() {
        let piece = game.piece();
        flourishes.blocks.draw(pen, &piece.cells().map(corner), tint(piece.shape)(&pen.colors));
    }
    flashes(pen, flourishes);
}

fn squares(pen: &Pen, corners: &[(f64, f64)], inset: (f64, f64), size: (f64, f64), radius: f64) {
    pen.begin_path();
    for (x, y) in corners {
        let _ = pen.round_rect_with_f64(x + inset.0, y + inset.1, size.0, size.1, radius);
    }
}

pub fn faded(pen: &Pen, alpha: f64, draw: impl FnOnce()) {
    pen.set_global_alpha(alpha.clamp(0.0, 1.0));
    draw();
    pen.set_global_alpha(1.0);
}

fn stack(pen: &Pen, game: &Tetris, blocks: &Blocks) {
    // By shape, and then the grey ones: garbage, and what a drill began with.
    let mut corners: [Vec<(f64, f64)>; 8] = Default::default();
    let filler = game.practice.as_ref().map(|practice| practice.filler);
    for (y, row) in (0..HEIGHT + HEADROOM).zip(game.well.rows()) {
        for (x, block) in (0..).zip(row) {
            if let Some(shape) = block {
                let is_grey = y < game.well.garbage() as i32 || *block == filler;
                corners[if is_grey { 7 } else { *shape as usize }].push(corner((x, y)));
            }
        }
    }
    faded(pen, if game.loss.is_some() { 0.5 } else { 1.0 }, || {
        let colors = Shape::ALL.into_iter().map(|shape| tint(shape)(&pen.colors)).chain([GREY]);
        for (color, corners) in colors.zip(&corners).filter(|(_, corners)| !corners.is_empty()) {
            blocks.draw(pen, corners, color);
        }
    });
}

fn falling(pen: &Pen, game: &Tetris, blocks: &Blocks, has_ghost: bool) {
    let color = tint(game.piece().shape)(&pen.colors);
    if has_ghost {
        let landing = game.well.landing(game.piece()).cells().map(corner);
        squares(pen, &landing, (2.5, 2.5), (CELL - 5.0, CELL - 5.0), 5.0);
        faded(pen, 0.16, || {
            pen.paint(color);
        });
        pen.edge(color, 2.5);
    }
    let corners = game.piece().cells().map(corner);
    blocks.draw(pen, &corners, color);
    // It pales as its lock delay runs out.
    if game.lock_progress() > 0.0 {
        glow(pen, &corners, 0.5 * game.lock_progress());
    }
}

fn glow(pen: &Pen, corners: &[(f64, f64)], alpha: f64) {
    squares(pen, corners, (1.5, 1.5), (CELL - 3.0, CELL - 3.0), 5.0);
    faded(pen, alpha, || {
        pen.paint("#fff");
    });
}

fn trail(pen: &Pen, flourishes: &Flourishes) {
    let Some((piece, rows, age)) = flourishes.trail.filter(|_| !pen.colors.reduced_motion) else { return };
    let rest = 1.0 - age / TRAIL_LIFE;
    let length = f64::from(rows) * CELL * rest;
    squares(pen, &piece.cells().map(corner), (3.0, -length), (CELL - 6.0, length + CELL), 8.0);
    faded(pen, 0.3 * rest, || {
        pen.paint(tint(piece.shape)(&pen.colors));
    });
}

fn flashes(pen: &Pen, flourishes: &Flourishes) {
    let (rows, age) = &flourishes.flash;
    let rest = 1.0 - age / FLASH_LIFE;
    let height = CELL * if pen.colors.reduced_motion { 1.0 } else { rest };
    for &y in rows.iter().filter(|_| rest > 0.0) {
        pen.rounded(LEFT, corner((0, y)).1 + (CELL - height) / 2.0, WELL.0, height, 6.0);
        faded(pen, 1.4 * rest, || {
            pen.paint("#fff").edge(&pen.colors.accent, 3.0);
        });
    }
}

fn miniature(pen: &Pen, blocks: &Blocks, shape: Shape, (x, y): (f64, f64), color: &str) {
    let middle = match shape {
        Shape::I => (1.0, 0.5),
        Shape::O => (1.0, 0.0),
        _ => (0.5, 0.0),
    };
    let cells = Piece { shape, facing: 0, x: 0, y: 0 }.cells();
    let corners = cells.map(|(x, y)| ((f64::from(x) - middle.0) * CELL, (-f64::from(y) - middle.1) * CELL));
    pen.placed(x, y, 0.0, PREVIEW_SCALE, || blocks.draw(pen, &corners, color));
}

fn hold_box(pen: &Pen, game: &Tetris, flourishes: &Flourishes) {
    if flourishes.refusal > 0.0 {
        machine::refuse_hold(pen);
    }
    if let Some(shape) = game.held {
        let color = if game.hold_is_spent { GREY } else { tint(shape)(&pen.colors) };
        miniature(pen, &flourishes.blocks, shape, (SIDES.0, PREVIEW_TOP), color);
    }
}

fn previews(pen: &Pen, game: &Tetris, blocks: &Blocks) {
    for (place, &shape) in (0..).zip(game.bag.previews()) {
        let middle = (SIDES.1, PREVIEW_TOP + 56.0 * f64::from(place));
        miniature(pen, blocks, shape, middle, tint(shape)(&pen.colors));
    }
}
