//! The cells in the page. There can be 2,500, so they are patched directly and not through signals.

use std::fmt::Write;
use std::iter::successors;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::super::camera::{Camera, Point};
use super::super::grid::Grid;
use super::super::rules::{Face, Minesweeper};

const FLAG: &str = r#"<svg viewBox="0 0 20 20" aria-hidden="true"><path class="pole" d="M7 3.5v12M4.5 15.5h6"/><path class="cloth" d="M7 3.5 16 7.2 7 11z"/></svg>"#;
const MINE: &str = r#"<svg viewBox="0 0 20 20" aria-hidden="true"><path class="pole" d="M10 3v14M3 10h14M5 5l10 10M15 5 5 15"/><circle cx="10" cy="10" r="5"/><circle class="shine" cx="8.3" cy="8.3" r="1.3"/></svg>"#;
/// However large an opening, its wave takes no more steps than this.
const WAVE_STEPS: usize = 16;
/// Past this many cells at once, each popping by itself would cost frames.
const MOST_POPS: usize = 200;
/// Past this many cells at once, labels follow the wave too. An expert board has no more.
const MOST_LABELS: usize = 480;
/// Past this many cells, tiles are flat squares that do not pop, which paint faster.
const PLAIN_ABOVE: usize = 1000;

/// What is drawn on a cell besides its face, as the value of `data-mark`.
pub type Marks = Vec<(usize, &'static str)>;

pub struct Board {
    room: Element,
    window: HtmlElement,
    grid: HtmlElement,
    pub camera: Camera,
    cells: Vec<Element>,
    faces: Vec<Face>,
    /// Cells whose picture is still to change, a step at a time.
    wave: Vec<Vec<usize>>,
    pops: bool,
    marks: Marks,
    pressed: Marks,
    cursor: Marks,
}

/// The cell that an event happened on.
pub fn cell_of(event: &Event) -> Option<usize> {
    event.target()?.dyn_into::<Element>().ok()?.id().strip_prefix("cell-")?.parse().ok()
}

impl Board {
    /// `room` holds a window, which holds the grid.
    pub fn new(room: Element, grid: Grid) -> Option<Board> {
        let window = room.first_element_child()?;
        Some(Board {
            grid: window.first_element_child()?.unchecked_into(),
            window: window.unchecked_into(),
            room,
            camera: Camera::fit(grid, (0.0, 0.0), 1.0),
            cells: Vec::new(),
            faces: Vec::new(),
            wave: Vec::new(),
            pops: false,
            marks: Vec::new(),
            pressed: Vec::new(),
            cursor: Vec::new(),
        })
    }

    /// Fits `grid` into the room, and builds its cells afresh if it has another shape than before.
    pub fn fit(&mut self, grid: Grid) {
        // The window's border.
        const FRAME: i32 = 4;
        let _ = self.room.toggle_attribute_with_force("data-wide", 4 * grid.width > 5 * grid.height);
        let _ = self.room.toggle_attribute_with_force("data-vast", grid.area() > PLAIN_ABOVE);
        let room = [self.room.client_width(), self.room.client_height()].map(|side| f64::from(side - FRAME));
        let old = self.camera;
        self.camera = Camera::fit(grid, room.into(), leptos::prelude::window().device_pixel_ratio());
        if self.cells.is_empty() || (old.grid, old.is_turned) != (grid, self.camera.is_turned) {
            if old.grid != grid {
                self.faces.clear();
            }
            self.build();
        } else {
            self.camera.carry_on_from(old);
        }
        self.style(&self.grid, "--cell", self.camera.cell, "px");
        self.aim(|_| ());
    }

    fn build(&mut self) {
        let shown = self.camera.shown();
        let mut html = String::new();
        for row in 0..shown.height {
            html.push_str(r#"<div role="row">"#);
            for cell in (0..shown.width).map(|column| self.camera.cell_shown_at(column, row)) {
                let _ = write!(
                    html,
                    r#"<div role="gridcell" id="cell-{cell}" class="shut" aria-label="hidden"></div>"#
                );
            }
            html.push_str("</div>");
        }
        self.grid.set_inner_html(&html);
        let _ = self.grid.set_attribute("aria-colcount", &shown.width.to_string());
        let _ = self.grid.set_attribute("aria-rowcount", &shown.height.to_string());
        let children =
            |parent: &Element| successors(parent.first_element_child(), Element::next_element_sibling);
        let elements: Vec<Element> = children(&self.grid).flat_map(|row| children(&row)).collect();
        let places = (0..shown.area()).map(|cell| self.camera.place_of(cell));
        self.cells = places.map(|(column, row)| elements[shown.cell(column, row)].clone()).collect();
        self.faces.resize(self.cells.len(), Face::Hidden);
        self.wave.clear();
        self.pops = false;
        for cell in (0..self.cells.len()).filter(|&cell| self.faces[cell] != Face::Hidden) {
            self.paint(cell);
        }
        for (name, marks) in
            [("data-mark", &self.marks), ("data-pressed", &self.pressed), ("data-cursor", &self.cursor)]
        {
            replace(&self.cells, name, &[], marks);
        }
    }

    /// Changes the camera, and shows what it sees.
    pub fn aim(&mut self, change: impl FnOnce(&mut Camera)) {
        change(&mut self.camera);
        let Camera { offset: (x, y), zoom, .. } = self.camera;
        let (width, height) = self.camera.window();
        self.style(&self.window, "width", width, "px");
        self.style(&self.window, "height", height, "px");
        let transform = format!("translate({}px,{}px) scale({})", number(x), number(y), number(zoom));
        let _ = self.grid.style().set_property("transform", &transform);
    }

    fn style(&self, element: &HtmlElement, name: &str, value: f64, unit: &str) {
        let _ = element.style().set_property(name, &(number(value) + unit));
    }

    /// A point of the page as the camera counts it.
    pub fn locate(&self, (x, y): Point) -> Point {
        let frame = self.window.get_bounding_client_rect();
        (x - frame.left() - frame.width() / 2.0, y - frame.top() - frame.height() / 2.0)
    }

    /// The picture changes ring by ring, and at once where no ring covers it. Labels mostly go ahead.
    pub fn show(&mut self, game: &Minesweeper, rings: &[Vec<usize>]) {
        if self.camera.grid != game.grid() || self.cells.is_empty() {
            self.fit(game.grid());
        }
        let mut steps = vec![0; self.cells.len()];
        for (index, ring) in rings.iter().enumerate() {
            let step = index * WAVE_STEPS / rings.len().max(WAVE_STEPS);
            ring.iter().for_each(|&cell| steps[cell] = step);
        }
        let mut changed = 0;
        self.wave.resize(WAVE_STEPS, Vec::new());
        for (cell, step) in steps.into_iter().enumerate() {
            if std::mem::replace(&mut self.faces[cell], game.face(cell)) != game.face(cell) {
                if changed < MOST_LABELS {
                    self.label(cell);
                }
                self.wave[step].push(cell);
                changed += 1;
            }
        }
        if changed > 0 {
            self.pops = !rings.is_empty() && changed <= MOST_POPS && self.cells.len() <= PLAIN_ABOVE;
        }
        self.advance_wave();
    }

    /// Whether there is more to come.
    pub fn advance_wave(&mut self) -> bool {
        if !self.wave.is_empty() {
            self.wave.remove(0).into_iter().for_each(|cell| self.paint(cell));
        }
        self.wave.iter().any(|step| !step.is_empty())
    }

    fn label(&self, cell: usize) {
        let label = match self.faces[cell] {
            Face::Hidden => "hidden",
            Face::Flagged => "flagged",
            Face::Number(0) => "empty",
            Face::Number(number) => digit(number),
            Face::Mine => "mine",
            Face::Exploded => "mine, exploded",
            Face::WrongFlag => "flagged, wrongly",
        };
        let _ = self.cells[cell].set_attribute("aria-label", label);
    }

    fn paint(&self, cell: usize) {
        let (kind, detail, content) = match self.faces[cell] {
            Face::Hidden => ("shut", "", ""),
            Face::Flagged => ("shut flag", "", FLAG),
            Face::WrongFlag => ("shut flag wrong", "", FLAG),
            Face::Number(0) => ("open", "", ""),
            Face::Number(number) => ("open n", digit(number), digit(number)),
            Face::Mine => ("open mine", "", MINE),
            Face::Exploded => ("open mine blast", "", MINE),
        };
        self.label(cell);
        let element = &self.cells[cell];
        element.set_class_name(&[kind, detail, if self.pops { " pop" } else { "" }].concat());
        if content.starts_with('<') {
            element.set_inner_html(content);
        } else {
            element.set_text_content(Some(content));
        }
    }

    /// Where two marks fall on one cell, the later one shows.
    pub fn mark(&mut self, marks: Marks) {
        replace(&self.cells, "data-mark", &self.marks, &marks);
        self.marks = marks;
    }

    /// Sinks the hidden cells that letting go on `cell` would open.
    pub fn press(&mut self, cell: Option<usize>) {
        let reach = |cell: usize| usize::from(matches!(self.faces.get(cell), Some(Face::Number(_))));
        let cells =
            cell.into_iter().flat_map(|cell| self.camera.grid.within(cell, reach(cell)).chain([cell]));
        let pressed: Marks = cells
            .filter(|&cell| self.faces.get(cell) == Some(&Face::Hidden))
            .map(|cell| (cell, ""))
            .collect();
        replace(&self.cells, "data-pressed", &self.pressed, &pressed);
        self.pressed = pressed;
    }

    pub fn set_cursor(&mut self, cell: usize) {
        replace(&self.cells, "data-cursor", &self.cursor, &[(cell, "")]);
        self.cursor = vec![(cell, "")];
        let _ = self.grid.set_attribute("aria-activedescendant", &format!("cell-{cell}"));
    }
}

fn replace(cells: &[Element], name: &str, old: &[(usize, &str)], new: &[(usize, &str)]) {
    for element in old.iter().filter_map(|&(cell, _)| cells.get(cell)) {
        let _ = element.remove_attribute(name);
    }
    for &(cell, value) in new {
        let _ = cells.get(cell).map(|element| element.set_attribute(name, value));
    }
}

fn digit(number: u8) -> &'static str {
    &"012345678"[usize::from(number)..][..1]
}

/// For CSS, without the weight of float formatting.
fn number(value: f64) -> String {
    format!("{}e-4", (value * 1e4).round() as i32)
}
