//! Hints, and the note that tells the player when a game is stuck or lost.

use leptos::prelude::*;

use super::felt::Felt;
use crate::browser::{Engine, Timer};
use crate::games::solitaire::pile::journey;
use crate::games::solitaire::table::{Event, Move, Table};
use crate::games::solitaire::{Hint, advice};
use crate::play::History;
use crate::shell::cabinet::Change;
use crate::shell::controls::{Action, button, live};
use crate::shell::icons;

/// Most hints come sooner, and need no word of waiting.
const PATIENCE_MS: u32 = 250;

/// The solver's last line. Hints keep to it, which is why following them never goes in circles.
struct Line {
    start: Table,
    moves: Vec<Move>,
    wins: bool,
}

#[derive(Clone, Copy)]
enum Remedy {
    AskSolver,
    GoBack(usize),
}

#[derive(Clone, Copy)]
pub struct Hints {
    felt: Felt,
    engine: Engine,
    line: StoredValue<Option<Line>>,
    note: RwSignal<(String, Option<Remedy>)>,
    patience: Timer,
}

impl Hints {
    pub fn new(felt: Felt, engine: Engine) -> Hints {
        let (line, note) = (StoredValue::new(None), RwSignal::default());
        let hints = Hints { felt, engine, line, note, patience: Timer::default() };
        felt.game.on_change(move |change| hints.follow(&change));
        hints
    }

    pub fn action(self) -> Action {
        let obstacle = move || (!self.felt.is_open()).then_some("There is no move to make just now.");
        Action::new(icons::HINT, "Hint", move || self.ask()).unless(obstacle)
    }

    pub fn view(self) -> AnyView {
        let remedy = live(move || {
            Some(match self.note.read().1? {
                Remedy::AskSolver => button("primary", icons::HINT, "Find a way back", move || self.ask()),
                Remedy::GoBack(count) => {
                    button("primary", icons::UNDO, "Go back", move || self.felt.game.rewind(count))
                }
            })
        });
        let words = move || self.note.read().0.clone();
        let class =
            move || if self.note.read().0.is_empty() { "solitaire-note empty" } else { "solitaire-note" };
        view! { <div class=class><p role="status">{words}</p>{remedy}</div> }.into_any()
    }

    pub fn ask(self) {
        let game = self.felt.game;
        if self.show_line() {
            return game.cabinet.count_hint();
        }
        let start = self.felt.table();
        let answer =
            self.engine.ask(&format!("hint {}/{}", game.deal_text(), game.history(History::moves_text)));
        self.patience.after(PATIENCE_MS, move || self.tell("Looking for a way to win…", None));
        game.cabinet.spawn(async move {
            let hint = match answer.await {
                Ok(Some(answer)) if self.felt.table() == start => Hint::read(&answer),
                Ok(_) => return,
                Err(_) => None,
            };
            self.patience.cancel();
            self.receive(start, hint);
        });
    }

    fn receive(self, start: Table, hint: Option<Hint>) {
        let wins = matches!(hint, Some(Hint::Winning(_)));
        if hint.is_some() {
            self.felt.game.cabinet.count_hint();
        }
        match hint {
            Some(Hint::Winning(moves) | Hint::Guess(moves)) => {
                self.line.set_value(Some(Line { start, moves, wins }));
                self.show_line();
            }
            Some(Hint::LostSince(count)) => {
                let ago = self.felt.game.history(|history| history.moves().len()).saturating_sub(count);
                let moves = if ago == 1 { "move" } else { "moves" };
                let text =
                    format!("This game can no longer be won. A win was still there {ago} {moves} ago.");
                self.tell(&text, Some(Remedy::GoBack(count)));
            }
            Some(Hint::Lost) => self.tell("This game cannot be won, and the solver finds no way back.", None),
            None => self.tell("The solver could not be reached. Try the hint again.", None),
        }
    }

    /// Shows the next move, if the position is on the line.
    fn show_line(self) -> bool {
        let next = self.line.with_value(|line| line.as_ref()?.next(&self.felt.table()));
        next.map(|(step, text)| {
            self.felt.change(&|it| it.hinted = Some(step));
            self.tell(&text, None);
        })
        .is_some()
    }

    fn follow(self, change: &Change<'_, Event>) {
        let was_drawing = self.felt.handling().hinted == Some(Move::Draw);
        self.felt.change(&|it| it.hinted = None);
        self.patience.cancel();
        self.tell("", None);
        // The engine also deals, and that job must go on.
        if matches!(change, Change::Cleared) {
            return;
        }
        self.engine.cancel();
        // One hint lasts through the draws, up to the card that they are for.
        if was_drawing && matches!(change, Change::Played([Event::Drew(_) | Event::Redealt])) {
            self.show_line();
        } else if self.felt.is_open() && advice::is_stuck(&self.felt.table()) {
            self.tell("No useful move is left.", Some(Remedy::AskSolver));
        }
    }

    fn tell(self, text: &str, remedy: Option<Remedy>) {
        self.note.set((text.to_owned(), remedy));
    }
}

impl Line {
    /// The move that follows `position`, and the words for it.
    fn next(&self, position: &Table) -> Option<(Move, String)> {
        let mut table = self.start.clone();
        let mut latest = None;
        for (index, &step) in self.moves.iter().enumerate() {
            latest = (table == *position).then_some(index).or(latest);
            table.play(step).ok()?;
        }
        let ahead = &self.moves[latest?..];
        let mut table = position.clone();
        let (card, to) = ahead.iter().find_map(|&step| match table.play(step) {
            Ok((Event::Moved { card, to, .. }, _)) => Some((card, to)),
            _ => None,
        })?;
        let doubt = if self.wins { "" } else { "The solver cannot tell if this game can be won. " };
        let text = match ahead[0] {
            Move::Draw => format!("{doubt}Draw until the {} is on top.", card.name()),
            Move::Shift(..) => format!("{doubt}Move the {}.", journey(card, to)),
        };
        Some((ahead[0], text))
    }
}
