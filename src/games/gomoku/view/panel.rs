//! The panel by the board: who plays, whose turn it is, and what the engine is doing.

use leptos::prelude::*;

use super::{Job, Page};
use crate::games::gomoku::board::{Rule, Stone, write_points};
use crate::games::gomoku::rules::Gomoku;
use crate::shell::controls::{button, group, live};
use crate::shell::{icons, markup};

const DOTS: &str = r#"<span class="gomoku-dots" aria-hidden="true"><i></i><i></i><i></i></span>"#;

#[derive(Clone, Copy, PartialEq)]
enum Controls {
    Players,
    Retry,
    OpenReview,
    Review,
}

impl Page {
    pub(super) fn panel(self) -> AnyView {
        // Built afresh only when their kind changes, so that they keep the focus and a drag.
        let kind = Memo::new(move |_| self.controls());
        let controls = live(move || {
            let kind = kind.get();
            Some(untrack(|| match kind {
                Controls::Players => markup_of("gomoku-players", self, Page::players),
                Controls::Retry => button("primary", icons::RESTART, "Retry", move || {
                    untrack(|| self.start(self.thoughts.with(|now| now.job)));
                }),
                Controls::OpenReview => self.review_action().view(""),
                Controls::Review => self.review_controls(),
            }))
        });
        let line = markup_of("gomoku-line", self, Page::line);
        group("gomoku-panel", vec![line, controls, markup_of("gomoku-moves spoken", self, Page::moves)])
    }

    fn controls(self) -> Controls {
        let (thoughts, cabinet) = (self.thoughts.read(), self.table.cabinet);
        if thoughts.failure.is_some() {
            Controls::Retry
        } else if thoughts.step.is_some() {
            Controls::Review
        } else if cabinet.is_over() && !cabinet.is_watching() {
            Controls::OpenReview
        } else {
            Controls::Players
        }
    }

    fn line(self) -> String {
        let (thoughts, game) = (self.thoughts.get(), self.table.with(Gomoku::clone));
        if let Some(failure) = &thoughts.failure {
            return format!(r#"<p role="alert">{}</p>"#, markup::escape(failure));
        }
        let text = match (thoughts.job, thoughts.hint) {
            _ if thoughts.step.is_some() => self.comment(),
            _ if game.is_over() => super::verdict(&game).title,
            (Job::Move, _) => "The computer is thinking".to_owned(),
            (Job::Hint, _) => "The master is thinking".to_owned(),
            (_, Some(point)) => format!("The master would play {}", point.name()),
            _ => {
                let is_yours = game.computer.is_some() && !self.table.cabinet.is_watching();
                let turn = if is_yours {
                    "Your move".to_owned()
                } else {
                    format!("{} to move", game.mover().name())
                };
                turn + if game.rule == Rule::ExactlyFive { " · exactly five wins" } else { "" }
            }
        };
        format!("<p>{text}{}</p>", if thoughts.job == Job::None { "" } else { DOTS })
    }

    fn players(self) -> String {
        let player = |game: &Gomoku, stone: Stone| {
            let name = match game.computer {
                Some(computer) if computer.stone == stone => "Computer",
                Some(_) => "You",
                None => stone.name(),
            };
            let (colour, is_on) =
                (stone.name().to_ascii_lowercase(), game.winner().unwrap_or(game.mover()) == stone);
            format!(
                r#"<div aria-current="{is_on}"><i class="{colour}" role="img" aria-label="{colour}"></i>{name}</div>"#
            )
        };
        self.table.with(|game| player(game, Stone::Black) + &player(game, Stone::White))
    }

    /// The whole game in words, for those who cannot see the canvas.
    fn moves(self) -> String {
        format!(
            "Moves, black first: {}",
            self.table.with(|game| write_points(game.stones())).to_ascii_uppercase()
        )
    }
}

fn markup_of(class: &'static str, page: Page, html: fn(Page) -> String) -> AnyView {
    view! { <div class=class inner_html=move || html(page) /> }.into_any()
}
