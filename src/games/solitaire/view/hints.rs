//! Hints, and the note that tells the player when a game is stuck or lost, or its stock is spent.

use leptos::prelude::*;

use super::controller::Controller;
use super::vegas::CashOutButton;
use crate::browser::{Timer, WorkerLink, effect};
use crate::components::cabinet::ReviewButton;
use crate::components::{Button, icons};
use crate::drivers::Change;
use crate::games::solitaire::table::{Event, Move, Scoring, Table};
use crate::games::solitaire::{Hint, advice, reasons};
use crate::play::text::counted;
use crate::play::{History, Notation};

/// Most hints come sooner, and need no word of waiting.
const PATIENCE_MS: u32 = 250;

/// The solver's last line. Hints keep to it, which is why following them never goes in circles.
struct Line {
    start: Table,
    moves: Vec<Move>,
    /// What is said ahead of each move of a line that may not win.
    caveat: &'static str,
}

#[derive(Clone, Copy)]
enum Remedy {
    AskSolver,
    GoBack(usize),
    CashOut,
}

#[derive(Clone, Copy)]
pub struct Hints {
    controller: Controller,
    worker: WorkerLink,
    line: StoredValue<Option<Line>>,
    note: RwSignal<(String, Option<Remedy>)>,
    patience: Timer,
}

#[component]
pub fn HintButton(hints: Hints) -> impl IntoView {
    let obstacle = move || (!hints.controller.is_open()).then_some("There is no move to make just now.");
    view! { <Button icon=icons::HINT label="Hint" on_press=move || hints.ask() obstacle /> }
}

#[component]
pub fn HintNote(hints: Hints) -> impl IntoView {
    let Hints { controller, note, .. } = hints;
    let remedy = move || {
        let (remedy, is_vegas) = (note.read().1?, untrack(|| hints.is_vegas()));
        let way_back = match remedy {
            Remedy::AskSolver => Some((icons::HINT, "Find a way back")),
            Remedy::GoBack(_) => Some((icons::UNDO, "Go back")),
            Remedy::CashOut => None,
        };
        let on_press = move || match remedy {
            Remedy::GoBack(count) => controller.driver.rewind(count),
            _ => hints.ask(),
        };
        let other = match remedy {
            _ if !is_vegas => controller.driver.session.replay().is_none().then(ReviewButton).into_any(),
            Remedy::GoBack(_) => {
                view! { <Button icon=icons::PLAY label="Play on" on_press=move || hints.play_on() /> }
                    .into_any()
            }
            _ => view! { <CashOutButton controller /> }.into_any(),
        };
        Some((way_back.map(|(icon, label)| view! { <Button class="primary" icon label on_press /> }), other))
    };
    view! {
        <div class="solitaire-note" class:empty=move || note.read().0.is_empty()>
            <p role="status">{move || note.read().0.clone()}</p>
            {remedy}
        </div>
    }
}

impl Hints {
    pub fn new(controller: Controller, worker: WorkerLink) -> Hints {
        let (line, note) = (StoredValue::new(None), RwSignal::default());
        let hints = Hints { controller, worker, line, note, patience: Timer::default() };
        controller.driver.on_change(move |change| hints.follow(&change));
        effect(move || {
            let better = Move::read(&controller.driver.session.pointing().better);
            if !controller.driver.session.has_player() {
                controller.change(|it| it.hinted = better);
            }
        });
        hints
    }

    pub fn ask(self) {
        let driver = self.controller.driver;
        if self.show_line() {
            return driver.session.count_hint();
        }
        self.consult("hint", Hints::receive);
    }

    /// In Vegas, a game that is lost is still played for the cards that can go up.
    fn play_on(self) {
        self.consult("salvage", |hints, start, hint| match hint {
            Hint::Guess(moves) => {
                hints.keep_to(Line { start, moves, caveat: "No win is left, but more cards can go up. " })
            }
            _ => hints.tell("The coach finds no more cards to send up.", Some(Remedy::CashOut)),
        });
    }

    fn consult(self, question: &str, receive: fn(Hints, Table, Hint)) {
        let (driver, start) = (self.controller.driver, self.controller.table());
        let game = format!("{}/{}", driver.deal_text(), driver.history(History::moves_text));
        let answer = self.worker.ask(&format!("{question} {game}"));
        self.patience.after(PATIENCE_MS, move || self.tell("Looking for a way to win…", None));
        driver.session.spawn(async move {
            let hint = match answer.await {
                Ok(Some(answer)) if self.controller.table() == start => Hint::read(&answer),
                Ok(_) => return,
                Err(_) => None,
            };
            self.patience.cancel();
            match hint {
                Some(hint) => receive(self, start, hint),
                None => self.tell("The coach could not be reached. Try the hint again.", None),
            }
        });
    }

    fn receive(self, start: Table, hint: Hint) {
        self.controller.driver.session.count_hint();
        match hint {
            Hint::Winning(moves) => self.keep_to(Line { start, moves, caveat: "" }),
            Hint::Guess(moves) => {
                self.keep_to(Line { start, moves, caveat: "The coach cannot tell if this game can be won. " })
            }
            Hint::LostSince(count) => {
                let ago =
                    self.controller.driver.history(|history| history.moves().len()).saturating_sub(count);
                let ago = counted(ago, "move", "moves");
                let text = format!("This game can no longer be won. A win was still there {ago} ago.");
                self.tell(&text, Some(Remedy::GoBack(count)));
            }
            Hint::Lost if self.is_vegas() => self.play_on(),
            Hint::Lost => self.tell("This game cannot be won, and the coach finds no way back.", None),
        }
    }

    fn keep_to(self, line: Line) {
        self.line.set_value(Some(line));
        self.show_line();
    }

    fn is_vegas(self) -> bool {
        self.controller.driver.with(|game| game.table().variant().scoring == Scoring::Vegas)
    }

    /// Shows the next move, if the position is on the line.
    fn show_line(self) -> bool {
        let next = self.line.with_value(|line| line.as_ref()?.next(&self.controller.table()));
        next.map(|(step, text)| {
            self.controller.change(|it| it.hinted = Some(step));
            self.tell(&text, None);
        })
        .is_some()
    }

    fn follow(self, change: &Change<'_, Event>) {
        let was_drawing = self.controller.scene().hinted == Some(Move::Draw);
        self.controller.change(|it| it.hinted = None);
        self.patience.cancel();
        self.tell("", None);
        // The worker also deals, and that job must go on.
        if matches!(change, Change::Cleared) {
            return;
        }
        self.worker.cancel();
        // One hint lasts through the draws, up to the card that they are for.
        let was_drawn = matches!(change, Change::Played([Event::Drew(_) | Event::Redealt]));
        if was_drawing && was_drawn {
            self.show_line();
        } else if self.controller.is_open() && advice::is_stuck(&self.controller.table()) {
            self.tell("No useful move is left.", Some(Remedy::AskSolver));
        } else if self.controller.is_open() && was_drawn && self.controller.table().is_stock_spent() {
            self.tell("That was the last pass.", Some(Remedy::CashOut));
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
        Some((ahead[0], format!("{}{}", self.caveat, reasons::advice(position, ahead)?)))
    }
}
