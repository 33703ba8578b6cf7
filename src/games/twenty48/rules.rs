//! Sliding, merging, rising and spawning.

use std::ops::RangeInclusive;

use crate::play::{Direction, Game, Notation, Options, Refusal, Rng, Status, TurnGame, Undo};

/// The cells along a board's side.
pub(super) const SIZES: RangeInclusive<usize> = 3..=6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Classic,
    Bubble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Stays with the tile as it moves. Of two that merge, the one that arrives keeps its id.
    pub id: u32,
    pub value: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Slide(Direction),
    KeepGoing,
}

/// The board after a slide or a rise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shift {
    pub cells: Vec<Option<Tile>>,
    /// Each tile that another merged into, with the cell where that happened.
    pub absorbed: Vec<(usize, Tile)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Slid(Direction, Shift),
    Rose(Shift),
    Spawned(usize, Tile),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    variant: Variant,
    size: usize,
    /// In reading order.
    cells: Vec<Option<Tile>>,
    /// Part of the state, so that a move that is undone and made again spawns the same tile.
    rng: Rng,
    next_id: u32,
    score: u32,
    slides: u32,
    is_going_on: bool,
}

impl Variant {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Bubble => "bubble",
        }
    }

    /// From `classic` or `bubble`.
    pub fn named(name: &str) -> Option<Variant> {
        [Self::Classic, Self::Bubble].into_iter().find(|variant| variant.name() == name)
    }

    /// As `classic 4 12345`: the variant, the size and the seed of the tiles.
    pub fn deal(self, options: &Options, seed: u32) -> String {
        format!("{} {} {seed}", self.name(), size_in(options))
    }
}

fn size_in(options: &Options) -> usize {
    options.number("size").map_or(4, |size| (size as usize).clamp(*SIZES.start(), *SIZES.end()))
}

impl Board {
    fn empty(variant: Variant, size: usize, seed: u32) -> Board {
        let (cells, rng) = (vec![None; size * size], Rng::new(seed));
        Board { variant, size, cells, rng, next_id: 0, score: 0, slides: 0, is_going_on: false }
    }

    #[cfg(test)]
    pub(super) fn of(variant: Variant, size: usize, values: &[u64]) -> Board {
        let mut board = Board::empty(variant, size, 1);
        for (cell, &value) in values.iter().enumerate().filter(|(_, value)| **value > 0) {
            board.place(cell, value);
        }
        board
    }

    pub(super) fn variant(&self) -> Variant {
        self.variant
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// The tile that wins. Nine cells cannot hold what it takes to make 2048.
    pub fn goal(&self) -> u64 {
        if self.size == 3 { 256 } else { 2048 }
    }

    pub fn cells(&self) -> &[Option<Tile>] {
        &self.cells
    }

    pub fn slides(&self) -> u32 {
        self.slides
    }

    /// Whether the player has chosen to play on after the win.
    #[cfg(feature = "app")]
    pub(super) fn is_going_on(&self) -> bool {
        self.is_going_on
    }

    pub fn highest(&self) -> u64 {
        self.cells.iter().flatten().map(|tile| tile.value).max().unwrap_or(0)
    }

    /// The cells of row or column `line`, starting at the side that tiles slide towards.
    fn line(&self, direction: Direction, line: usize) -> impl Iterator<Item = usize> + use<> {
        let size = self.size;
        (0..size).map(move |along| match direction {
            Direction::Left => line * size + along,
            Direction::Right => line * size + size - 1 - along,
            Direction::Up => along * size + line,
            Direction::Down => (size - 1 - along) * size + line,
        })
    }

    fn slid(&self, direction: Direction) -> Shift {
        let mut shift = Shift { cells: vec![None; self.cells.len()], absorbed: Vec::new() };
        for line in 0..self.size {
            let tiles = self.line(direction, line).filter_map(|cell| self.cells[cell]);
            for (cell, (tile, absorbed)) in self.line(direction, line).zip(merge_line(tiles)) {
                shift.cells[cell] = Some(tile);
                shift.absorbed.extend(absorbed.map(|absorbed| (cell, absorbed)));
            }
        }
        shift
    }

    pub(super) fn risen(&self) -> Shift {
        let mut shift = Shift { cells: self.cells.clone(), absorbed: Vec::new() };
        for cell in self.size..self.cells.len() {
            let above = cell - self.size;
            match (shift.cells[cell], shift.cells[above]) {
                (Some(_), None) => shift.cells.swap(cell, above),
                (Some(tile), Some(equal)) if tile.value == equal.value => {
                    shift.cells[above] = Some(tile.doubled());
                    shift.cells[cell] = None;
                    shift.absorbed.push((above, equal));
                }
                _ => {}
            }
        }
        shift
    }

    fn apply(&mut self, shift: &Shift) {
        self.cells.clone_from(&shift.cells);
        self.score = self.score.saturating_add(shift.points());
    }

    fn spawn(&mut self) -> Option<Event> {
        let free: Vec<usize> = (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()).collect();
        let cell = *self.rng.pick(&free)?;
        let value = if self.rng.chance(9, 10) { 2 } else { 4 };
        Some(Event::Spawned(cell, self.place(cell, value)))
    }

    fn place(&mut self, cell: usize, value: u64) -> Tile {
        self.next_id += 1;
        *self.cells[cell].insert(Tile { id: self.next_id, value })
    }

    pub fn is_stuck(&self) -> bool {
        self.cells.iter().all(Option::is_some)
            && [Direction::Left, Direction::Up].into_iter().all(|way| self.slid(way).absorbed.is_empty())
    }
}

impl Tile {
    fn doubled(self) -> Tile {
        Tile { value: self.value * 2, ..self }
    }
}

impl Shift {
    pub fn points(&self) -> u32 {
        u32::try_from(self.absorbed.iter().map(|(_, tile)| tile.value * 2).sum::<u64>()).unwrap_or(u32::MAX)
    }
}

/// Packs a line's tiles towards its start. Each comes with the tile that it absorbed, if any.
fn merge_line(tiles: impl Iterator<Item = Tile>) -> Vec<(Tile, Option<Tile>)> {
    let mut packed: Vec<(Tile, Option<Tile>)> = Vec::new();
    for tile in tiles {
        match packed.last_mut() {
            Some(last @ (_, None)) if last.0.value == tile.value => *last = (tile.doubled(), Some(last.0)),
            _ => packed.push((tile, None)),
        }
    }
    packed
}

impl Notation for Move {
    fn write(&self) -> String {
        match self {
            Self::Slide(direction) => direction.write(),
            Self::KeepGoing => "K".to_owned(),
        }
    }

    fn read(token: &str) -> Option<Self> {
        if token == "K" { Some(Self::KeepGoing) } else { Direction::read(token).map(Self::Slide) }
    }
}

impl Game for Board {
    type Move = Move;
    type Event = Event;

    fn status(&self) -> Status {
        match (self.has_won(), self.is_stuck()) {
            (true, is_stuck) if is_stuck || !self.is_going_on => Status::Won,
            (false, true) => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn has_won(&self) -> bool {
        self.highest() >= self.goal()
    }

    fn go_on(&self) -> Option<Move> {
        (self.has_won() && !self.is_going_on && !self.is_stuck()).then_some(Move::KeepGoing)
    }
}

impl TurnGame for Board {
    const UNDO: Undo = Undo::Assisted;

    fn blank(options: &Options) -> Self {
        Board::empty(Variant::Classic, size_in(options), 0)
    }

    fn start(deal: &str) -> Result<Self, Refusal> {
        let read = || {
            let [name, size, seed] = deal.split(' ').collect::<Vec<_>>()[..] else { return None };
            let variant = Variant::named(name)?;
            let size = size.parse().ok().filter(|size| SIZES.contains(size))?;
            Some(Board::empty(variant, size, seed.parse().ok()?))
        };
        let mut board = read().ok_or("That is not a deal of 2048.")?;
        board.spawn();
        board.spawn();
        Ok(board)
    }

    fn play(&mut self, step: &Move) -> Result<Vec<Event>, Refusal> {
        let &Move::Slide(direction) = step else {
            self.go_on().ok_or("There is no win to go on from.")?;
            self.is_going_on = true;
            return Ok(Vec::new());
        };
        if self.status().is_over() {
            return Err("The game is over.".into());
        }
        let slide = self.slid(direction);
        if slide.cells == self.cells {
            return Err("Nothing moves that way.".into());
        }
        self.apply(&slide);
        self.slides += 1;
        let mut events = vec![Event::Slid(direction, slide)];
        if self.variant == Variant::Bubble {
            let rise = self.risen();
            if rise.cells != self.cells {
                self.apply(&rise);
                events.push(Event::Rose(rise));
            }
        }
        events.extend(self.spawn());
        Ok(events)
    }

    /// Undo from just after `Keep going` takes back the winning slide, not only the choice.
    fn is_undo_stop(&self) -> bool {
        self.go_on().is_none()
    }
}
