//! Minesweeper's page.

mod board;
mod keys;
mod pointer;
mod report;

use leptos::html::Div;
use leptos::prelude::*;

use super::camera::{Camera, Point};
use super::generator::Order;
use super::hint::{Hint, hint};
use super::rules::{Event, Face, Minesweeper, Move};
use super::worker::read_answer;
use crate::browser::{Engine, Timer, effect, on_resize};
use crate::play::{Game, Origin, Setup, Status};
use crate::shell::cabinet::{Cabinet, Change, Dealt, Figure, NoDeal, Parts, Table};
use crate::shell::controls::Action;
use crate::shell::{icons, notices};
use board::Board;

const FLAG_ICON: &str = "M7 20.5V4l11.5 4.7L7 13.5M4.5 20.5h6";
const ZOOM_ICON: &str = "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0m11.5 5L20 20M8 10.5h5M10.5 8v5";
const WAVE_STEP_MS: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Intent {
    /// Opens, or in flag mode flags. A long press does the other.
    Tap,
    LongPress,
    Open,
    Flag,
    Chord,
}

#[derive(Default)]
struct State {
    board: Option<Board>,
    cursor: usize,
    /// The cell under the mouse, if that has moved since the cursor did.
    hovered: Option<usize>,
    hint: Option<Hint>,
    /// While the first click's board is being made: the flags that were set before it.
    early_flags: Option<Vec<usize>>,
}

#[derive(Clone, Copy)]
struct Page {
    table: Table<Minesweeper>,
    state: StoredValue<State, LocalStorage>,
    note: RwSignal<String>,
    flag_mode: RwSignal<bool>,
    by_keys: RwSignal<bool>,
    can_zoom: RwSignal<bool>,
    is_zoomed: RwSignal<bool>,
    wave: Timer,
}

pub fn view(cabinet: Cabinet) -> AnyView {
    let engine = Engine::new("mines_worker");
    let own_table = StoredValue::new_local(None);
    let verdict = move |game: &Minesweeper| report::verdict(own_table.get_value(), game);
    let table = Table::new(cabinet, move |setup| deal(engine, setup), verdict);
    own_table.set_value(Some(table));
    let [flag_mode, by_keys, can_zoom, is_zoomed] = [false; 4].map(RwSignal::new);
    let (state, note, wave) =
        (StoredValue::new_local(State::default()), RwSignal::default(), Timer::default());
    let page = Page { table, state, note, flag_mode, by_keys, can_zoom, is_zoomed, wave };
    table.on_change(move |change| page.follow(change));
    cabinet.on_key(move |key| page.press_key(key));

    let room = NodeRef::<Div>::new();
    effect(move || {
        if let Some(room) = room.get() {
            untrack(|| page.mount(&room));
        }
    });
    let board = view! {
        <div
            class=move || if by_keys.get() { "mines-room by-keys" } else { "mines-room" }
            node_ref=room
            inner_html=r#"<div class="mines-window"><div class="mines-grid" role="grid" aria-label="Minefield" tabindex="0"></div></div>"#
        />
    };
    let zoom = Action::new(ZOOM_ICON, "Zoom", move || page.toggle_zoom())
        .pressed(move || is_zoomed.get())
        .unless(move || (!can_zoom.get()).then_some("The cells are large enough already."));
    let hint = Action::new(icons::HINT, "Hint", move || page.hint())
        .unless(move || (!cabinet.is_live()).then_some("The game is not being played just now."));
    let flag =
        Action::new(FLAG_ICON, "Flag", move || page.toggle_flag_mode()).pressed(move || flag_mode.get());
    cabinet.show(Parts {
        figures: vec![
            Figure::new("Mines", move || table.with(Minesweeper::unflagged).to_string()),
            cabinet.clock_figure(),
            cabinet.best_figure(),
        ],
        board: Some(board.into_any()),
        side: Some(view! { <p class="mines-note">{note}</p> }.into_any()),
        actions: vec![table.undo_action(), hint, flag, zoom],
        without_engine: vec![Action::new("", "Play a classic board", move || {
            cabinet.change_options(&[("board", "classic")]);
        })],
        ..Parts::default()
    })
}

/// The player's own game has no mines until a click names its start.
async fn deal(engine: Engine, Setup { origin, seed, options }: Setup) -> Result<Dealt, NoDeal> {
    let order = Order::of(&options);
    let classic = order.classic_deal(seed).map_err(|reason| NoDeal::Nonsense(reason.0))?;
    engine.cancel();
    let deal = if origin == Origin::Own && options.get("start") == "0" {
        order.unlaid_deal()
    } else if options.get("board") == "classic" {
        classic
    } else {
        let answer = engine.ask(&order.request(seed)).await?.ok_or(NoDeal::Cancelled)?;
        read_answer(&answer).map_err(|reason| NoDeal::Nonsense(reason.0 + " Try fewer mines."))?
    };
    Ok(Dealt { deal, seed })
}

impl Page {
    fn mount(self, room: &web_sys::Element) {
        self.state.write_value().board = Board::new(room.clone(), self.table.with(Minesweeper::grid));
        self.redraw(&[]);
        self.set_cursor(self.cursor());
        pointer::follow(room, self);
        on_resize(room, move || self.with_board(&mut |board| board.fit(board.camera.grid)));
    }

    fn with_board(self, change: &mut dyn FnMut(&mut Board)) {
        if let Some(board) = &mut self.state.write_value().board {
            change(board);
            for (signal, value) in
                [(self.can_zoom, board.camera.can_zoom()), (self.is_zoomed, board.camera.is_zoomed())]
            {
                if signal.get_untracked() != value {
                    signal.set(value);
                }
            }
        }
    }

    fn camera(self) -> Option<Camera> {
        Some(self.state.read_value().board.as_ref()?.camera)
    }

    fn aim(self, change: &dyn Fn(&mut Camera)) {
        self.with_board(&mut |board| board.aim(change));
    }

    /// Pans, then zooms around a point of the page.
    fn steer(self, by: Point, factor: f64, around: Point) {
        self.with_board(&mut |board| {
            let around = board.locate(around);
            board.aim(|camera| {
                camera.pan(by);
                camera.zoom_by(factor, around);
            });
        });
    }

    fn toggle_zoom(self) {
        let cursor = self.cursor();
        self.aim(&|camera| camera.toggle_zoom(cursor));
    }

    fn toggle_flag_mode(self) {
        self.flag_mode.set(!self.flag_mode.get_untracked());
    }

    fn cursor(self) -> usize {
        self.state.read_value().cursor
    }

    fn set_cursor(self, cell: usize) {
        self.state.write_value().cursor = cell;
        self.with_board(&mut |board| board.set_cursor(cell));
    }

    /// Moves the cursor, and the camera after it.
    fn go_to(self, cell: usize) {
        self.state.write_value().hovered = None;
        self.set_cursor(cell);
        self.aim(&|camera| camera.reveal(cell));
    }

    fn act(self, intent: Intent, cell: usize) {
        let cabinet = self.table.cabinet;
        let look =
            |game: &Minesweeper| (cell < game.grid().area()).then(|| (game.face(cell), game.start_cell()));
        let Some((face, start)) = self.table.with(look).filter(|_| cabinet.is_live()) else { return };
        self.set_cursor(cell);
        let flags = match intent {
            Intent::Tap => self.flag_mode.get_untracked() && start.is_some(),
            Intent::LongPress => !self.flag_mode.get_untracked(),
            other => other == Intent::Flag,
        };
        let step = match face {
            Face::Number(_) if intent != Intent::Flag => Move::Chord(cell),
            _ if intent == Intent::Chord => Move::Chord(cell),
            _ if flags => Move::Flag(cell),
            Face::Hidden if start.is_none() => return self.lay_mines(cell),
            _ => Move::Open(cell),
        };
        // Clicks that do nothing are part of quick play, so only a screen reader hears why.
        if let Err(reason) = self.table.play(step) {
            notices::announce(&reason.0);
        }
    }

    fn lay_mines(self, start: usize) {
        let flags = |game: &Minesweeper| {
            (0..game.grid().area()).filter(|&at| game.face(at) == Face::Flagged).collect()
        };
        self.state.write_value().early_flags = Some(self.table.with(flags));
        self.table.cabinet.amend_option("start", &(start + 1).to_string());
        self.table.cabinet.deal_again();
    }

    fn follow(self, change: Change<'_, Event>) {
        self.state.write_value().hint = None;
        let (grid, start, is_cleared) =
            self.table.with(|game| (game.grid(), game.start_cell(), game.clear_left() == 0));
        let mut rings = Vec::new();
        match change {
            Change::Played(events) => rings = self.table.with(|game| report::tell(game, events)),
            Change::Dealt => {
                self.set_cursor(start.unwrap_or(grid.centre()));
                let early_flags = self.state.write_value().early_flags.take();
                if let Some(start) = start.filter(|_| early_flags.is_none() && is_cleared) {
                    return drop(self.table.play_unasked(Move::Open(start)));
                }
                if let Some((start, flags)) = start.zip(early_flags) {
                    let flags = flags.into_iter().map(Move::Flag);
                    // A flag on a cell that the start has opened is refused, as it should be.
                    return [Move::Open(start)]
                        .into_iter()
                        .chain(flags)
                        .for_each(|step| drop(self.table.play(step)));
                }
            }
            Change::Jumped => {
                self.state.write_value().early_flags = None;
                let last = self.table.history(|history| history.moves().last().map(|step| step.cell()));
                self.set_cursor(last.or(start).unwrap_or(grid.centre()));
            }
            Change::Cleared => {}
        }
        self.redraw(&rings);
    }

    fn redraw(self, rings: &[Vec<usize>]) {
        self.table.with(|game| {
            self.with_board(&mut |board| {
                board.show(game, rings);
                board.mark(report::loss_marks(game));
            });
            let is_unlaid = game.start_cell().is_none() && self.table.cabinet.status() == Some(Status::Ready);
            self.note.set(
                if is_unlaid { "Start anywhere. The first cell is always safe." } else { "" }.to_owned(),
            );
            if game.status().is_over() && self.is_zoomed.get_untracked() {
                self.toggle_zoom();
            }
        });
        self.wave.every(WAVE_STEP_MS, move || {
            self.with_board(&mut |board| {
                if !board.advance_wave() {
                    self.wave.cancel();
                }
            });
        });
    }

    /// Shows the next step, or takes the one that is showing.
    fn hint(self) {
        let shown = self.state.write_value().hint.take();
        let moves = shown.map_or_else(Vec::new, |hint| self.table.with(|game| hint.moves(game)));
        if !moves.is_empty() {
            return moves.into_iter().for_each(|step| drop(self.table.play(step)));
        }
        if self.table.with(Minesweeper::start_cell).is_none() {
            return notices::notify("Open any cell. The first is always safe.");
        }
        let near = self.cursor();
        let Some(hint) = self.table.with(|game| hint(game, near)).filter(|_| self.table.cabinet.is_live())
        else {
            return;
        };
        self.table.cabinet.count_hint();
        self.go_to(hint.cell);
        self.with_board(&mut |board| board.mark(report::hint_marks(&hint)));
        if let Some((column, row)) = self.camera().map(|camera| camera.place_of(hint.cell)) {
            notices::announce(&format!("Row {}, column {}. {}", row + 1, column + 1, hint.sentence));
        }
        self.note.set(hint.sentence.clone());
        self.state.write_value().hint = Some(hint);
    }
}
