//! The picture of a result, in the shape that link previews use.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};

use super::{Summary, art};
use crate::browser::{Palette, Pen};
use crate::play::Entry;
use crate::play::text::joined;

pub const WIDTH: u32 = 1200;
pub const HEIGHT: u32 = 630;
/// The picture fits a square on the left, and the words are a column on the right.
const PICTURE_MIDDLE: (f64, f64) = (305.0, 309.0);
const PICTURE_SIZE: f64 = 450.0;
const COLUMN_MIDDLE: f64 = 842.0;
const COLUMN_WIDTH: f64 = 540.0;
const MOST_FACTS: usize = 4;

/// `poster` is the inside of the game's SVG.
pub fn draw(
    entry: &Entry,
    poster: &str,
    subtitle: &str,
    headline: &str,
    summary: &Summary,
) -> Option<HtmlCanvasElement> {
    let cabinet = document().query_selector("[data-game]").ok()??;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let pen = Pen::filling(&canvas, (WIDTH, HEIGHT), (WIDTH.into(), HEIGHT.into()), Palette::of(&cabinet))?;
    let colors = &pen.colors;

    pen.block(0.0, 0.0, WIDTH.into(), HEIGHT.into(), &colors.accent);
    pen.rounded(52.0, 52.0, 1108.0, 542.0, 44.0).paint(&colors.outline);
    pen.rounded(40.0, 38.0, 1108.0, 542.0, 44.0).paint(&colors.surface).edge(&colors.outline, 6.0);
    let rows = squares(&summary.share, colors);
    if rows.is_empty() {
        draw_art(&pen, poster, &cabinet);
    } else {
        draw_squares(&pen, &rows);
    }

    fitted(&pen, entry.title, (COLUMN_MIDDLE, 126.0), COLUMN_WIDTH, 92, &colors.ink);
    fitted(&pen, subtitle, (COLUMN_MIDDLE, 196.0), COLUMN_WIDTH, 32, &colors.muted);
    // A game that shares squares says in words, on the line above them, what they come to.
    let score = summary.share.lines().next().filter(|_| !rows.is_empty()).unwrap_or_default();
    fitted(&pen, &joined(&[headline, score], " · "), (COLUMN_MIDDLE, 280.0), COLUMN_WIDTH, 54, &colors.ink);
    draw_facts(&pen, &summary.facts[..summary.facts.len().min(MOST_FACTS)]);
    pen.label("Freeplay", COLUMN_MIDDLE, 528.0, 36, &colors.muted);
    Some(canvas)
}

/// The colours of the lines of `text` that are all square emoji.
fn squares<'a>(text: &str, colors: &'a Palette) -> Vec<Vec<&'a str>> {
    let color = |square| {
        let color = match square {
            '🟩' => &colors.leaf,
            '🟨' => &colors.amber,
            '🟦' => &colors.sky,
            '🟧' => &colors.tomato,
            '⬛' => &colors.line,
            _ => return None,
        };
        Some(color.as_str())
    };
    text.lines()
        .filter(|line| !line.is_empty())
        .filter_map(|line| line.chars().map(color).collect())
        .collect()
}

fn draw_squares(pen: &Pen, rows: &[Vec<&str>]) {
    let (across, down) = (rows.iter().map(Vec::len).fold(1, usize::max) as f64, rows.len() as f64);
    let pitch = PICTURE_SIZE / across.max(down);
    let size = pitch * 0.84;
    for (row, colors) in rows.iter().enumerate() {
        for (column, &color) in colors.iter().enumerate() {
            let x = PICTURE_MIDDLE.0 + (column as f64 + 0.5 - across / 2.0) * pitch - size / 2.0;
            let y = PICTURE_MIDDLE.1 + (row as f64 + 0.5 - down / 2.0) * pitch - size / 2.0;
            let edge = if color == pen.colors.line { color } else { &pen.colors.outline };
            pen.rounded(x, y + 3.0, size, size, size / 5.0).edge(edge, 4.0);
            pen.rounded(x, y, size, size, size / 5.0).paint(color).edge(edge, 4.0);
        }
    }
}

fn draw_art(pen: &Pen, poster: &str, cabinet: &Element) -> Option<()> {
    // Some art runs off its 120×72 box, so the frame has that shape.
    let scale = PICTURE_SIZE / 120.0;
    let (x, y) = (PICTURE_MIDDLE.0 - 60.0 * scale, PICTURE_MIDDLE.1 - 36.0 * scale);
    let frame = || pen.rounded(x, y, PICTURE_SIZE, 72.0 * scale, 28.0);
    let model = document().create_element("div").ok()?;
    model.set_class_name("share-model");
    model.set_inner_html(&crate::components::icons::art(poster));
    cabinet.append_child(&model).ok()?;
    pen.save();
    frame().paint(&pen.colors.accent).clip();
    pen.placed(x, y, 0.0, scale, || {
        model.first_element_child().iter().for_each(|svg| art::copy(svg, pen));
    });
    pen.restore();
    model.remove();
    frame().edge(&pen.colors.outline, 5.0);
    Some(())
}

fn draw_facts(pen: &Pen, facts: &[(&str, String)]) {
    let count = facts.len() as f64;
    let pitch = (COLUMN_WIDTH / count).min(270.0);
    for (place, (label, value)) in facts.iter().enumerate() {
        let x = COLUMN_MIDDLE + (place as f64 + 0.5 - count / 2.0) * pitch;
        pen.rounded(x - pitch / 2.0 + 6.0, 346.0, pitch - 12.0, 128.0, 22.0)
            .paint(&pen.colors.paper)
            .edge(&pen.colors.line, 3.0);
        fitted(pen, value, (x, 396.0), pitch - 32.0, 56, &pen.colors.ink);
        fitted(pen, label, (x, 446.0), pitch - 28.0, 22, &pen.colors.muted);
    }
}

/// A label of at most `size`, and smaller if it would be wider than `room`.
fn fitted(pen: &Pen, text: &str, (x, y): (f64, f64), room: f64, size: u32, color: &str) {
    // An empty label sets the font.
    pen.label("", x, y, size, color);
    let width = pen.measure_text(text).map_or(room, |metrics| metrics.width());
    pen.label(text, x, y, (f64::from(size) * room / width.max(room)) as u32, color);
}
