//! A picture as plain shapes, and its SVG.

/// Shapes in the order in which they are painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub size: (i32, i32),
    /// Whether rows and columns may change places, to suit an upright screen.
    pub can_turn: bool,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Its classes in `style/sides.css`.
    pub paint: String,
    pub centre: (i32, i32),
    pub form: Form,
    /// In percent.
    pub opacity: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Block {
        size: (i32, i32),
        rounding: i32,
    },
    Disc {
        radius: i32,
    },
    /// Letters and digits from the rules, never what a player wrote.
    Label {
        text: String,
        size: i32,
    },
    /// Path data around the centre. It stays upright when the picture is turned.
    Sign(&'static str),
    /// Points, counted from the centre.
    Line(Vec<(i32, i32)>),
}

impl Picture {
    pub fn new(width: i32, height: i32) -> Picture {
        Picture { size: (width, height), can_turn: false, shapes: Vec::new() }
    }

    pub fn add(&mut self, paint: &str, centre: (i32, i32), form: Form) -> &mut Shape {
        let place = self.shapes.len();
        self.shapes.push(Shape { paint: paint.to_owned(), centre, form, opacity: 100 });
        &mut self.shapes[place]
    }

    /// With corners as round as a tile's.
    pub fn tile(&mut self, paint: &str, centre: (i32, i32), side: i32) {
        self.add(paint, centre, Form::Block { size: (side, side), rounding: side / 5 });
    }

    pub fn disc(&mut self, paint: &str, centre: (i32, i32), radius: i32) {
        self.add(paint, centre, Form::Disc { radius });
    }

    pub fn label(&mut self, paint: &str, centre: (i32, i32), size: i32, text: impl ToString) {
        self.add(paint, centre, Form::Label { text: text.to_string(), size });
    }

    pub fn sign(&mut self, paint: &str, centre: (i32, i32), path: &'static str) {
        self.add(paint, centre, Form::Sign(path));
    }

    pub fn line(&mut self, paint: &str, points: Vec<(i32, i32)>) {
        self.add(paint, (0, 0), Form::Line(points));
    }

    /// Lines across and down the whole picture, `pitch` apart.
    pub fn rule(&mut self, paint: &str, pitch: i32) {
        let (width, height) = self.size;
        let places = |side: i32| (1..side / pitch).map(move |line| line * pitch);
        places(width).for_each(|x| self.line(paint, vec![(x, 0), (x, height)]));
        places(height).for_each(|y| self.line(paint, vec![(0, y), (width, y)]));
    }

    /// A letter's tile, 36 wide, with the sign that the word games give its `mark`.
    pub fn letter(&mut self, mark: &str, centre: (i32, i32), letter: char) {
        let sign = match mark {
            "correct" => "m8-11 2.5 2.5 4-5",
            "present" => "M9-11a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
            "missed" => "M-11 11 11-11",
            _ => "",
        };
        self.tile(mark, centre, 36);
        self.label(mark, centre, 23, letter);
        self.sign(mark, centre, sign);
    }

    /// How a place or a size shows.
    pub fn turned(&self, (x, y): (i32, i32), is_upright_screen: bool) -> (i32, i32) {
        if self.can_turn && is_upright_screen { (y, x) } else { (x, y) }
    }

    pub fn svg(&self, is_upright_screen: bool) -> String {
        let turn = |pair| self.turned(pair, is_upright_screen);
        let (width, height) = turn(self.size);
        let mut svg = format!(r#"<svg viewBox="0 0 {width} {height}" aria-hidden="true">"#);
        svg.extend(self.shapes.iter().map(|shape| shape.svg(&turn)));
        svg + "</svg>"
    }
}

impl Shape {
    fn svg(&self, turn: &dyn Fn((i32, i32)) -> (i32, i32)) -> String {
        let (x, y) = turn(self.centre);
        let mut look = format!(r#"class="{}" transform="translate({x} {y})""#, self.paint);
        if self.opacity < 100 {
            look += &format!(r#" opacity="0.{:02}""#, self.opacity);
        }
        match &self.form {
            &Form::Block { size, rounding } => {
                let (width, height) = turn(size);
                let (left, top) = (-width / 2, -height / 2);
                format!(
                    r#"<rect {look} x="{left}" y="{top}" width="{width}" height="{height}" rx="{rounding}"/>"#
                )
            }
            Form::Disc { radius } => format!(r#"<circle {look} r="{radius}"/>"#),
            Form::Label { text, size } => {
                format!(r#"<text {look} font-size="{size}" dy=".32em">{text}</text>"#)
            }
            Form::Sign(path) => format!(r#"<path {look} d="{path}"/>"#),
            Form::Line(points) => {
                let points: String =
                    points.iter().map(|&point| turn(point)).map(|(x, y)| format!("{x},{y} ")).collect();
                format!(r#"<polyline {look} points="{points}"/>"#)
            }
        }
    }
}

/// The middle of a cell, where cells `pitch` wide are numbered in reading order.
pub fn middle_of(cell: usize, across: usize, pitch: i32) -> (i32, i32) {
    let along = |count: usize| count as i32 * pitch + pitch / 2;
    (along(cell % across), along(cell / across))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_that_can_turn_does_so_on_an_upright_screen_and_its_signs_stay_upright() {
        let mut picture = Picture::new(60, 20);
        picture.sign("flag", (50, 10), "M0 0v5");
        picture.line("trail", vec![(10, 12), (50, 14)]);
        assert_eq!(picture.svg(true), picture.svg(false));
        picture.can_turn = true;
        assert!(picture.svg(false).starts_with(r#"<svg viewBox="0 0 60 20""#));
        assert_eq!(
            picture.svg(true),
            concat!(
                r#"<svg viewBox="0 0 20 60" aria-hidden="true">"#,
                r#"<path class="flag" transform="translate(10 50)" d="M0 0v5"/>"#,
                r#"<polyline class="trail" transform="translate(0 0)" points="12,10 14,50 "/></svg>"#
            )
        );
    }
}
