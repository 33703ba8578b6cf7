//! The result card.

use leptos::prelude::*;

use super::{Cabinet, Verdict, put};
use crate::browser::Timer;
use crate::browser::audio::{self, Tone, scale};
use crate::play::records::Standing;
use crate::play::{Outcome, Ranking, Status};
use crate::shell::controls::{Action, button, group, live};
use crate::shell::{icons, notices, share};

/// So that a last frantic tap does not restart the game.
const DEAF_MS: u32 = 500;

#[derive(Clone)]
pub struct Ending {
    pub verdict: Verdict,
    pub outcome: Outcome,
    pub standing: Standing,
}

#[derive(Clone, Copy)]
pub(super) struct Card {
    ending: RwSignal<Option<Ending>, LocalStorage>,
    is_shown: RwSignal<bool>,
    is_listening: RwSignal<bool>,
    timer: Timer,
}

impl Default for Card {
    fn default() -> Self {
        Card {
            ending: RwSignal::new_local(None),
            is_shown: RwSignal::new(false),
            is_listening: RwSignal::new(false),
            timer: Timer::default(),
        }
    }
}

impl Card {
    pub fn clear(self) {
        if self.ending.read_untracked().is_some() {
            self.timer.cancel();
            self.ending.set(None);
            put(self.is_listening, false);
            self.dismiss();
        }
    }

    pub fn dismiss(self) {
        put(self.is_shown, false);
    }

    pub fn is_shown(self) -> bool {
        self.is_shown.get()
    }

    pub fn is_listening(self) -> bool {
        self.is_listening.get()
    }

    fn raise(self) {
        self.is_shown.set(true);
        self.timer.after(DEAF_MS, move || self.is_listening.set(true));
    }
}

impl Cabinet {
    /// Raises the card for a game that has just ended.
    pub(super) fn end(self, standing: Standing) {
        let Some(ending) = self.set_ending(standing) else { return };
        let card = self.inner().result;
        card.timer.after(ending.verdict.delay_ms, move || {
            card.raise();
            let badge = badge(&ending, self.ranking()).unwrap_or_default();
            let Verdict { title, line, .. } = &ending.verdict;
            let stop = if title.ends_with('!') { "" } else { "." };
            notices::announce(&format!("{title}{stop} {line} {badge}"));
            play_jingle(self.status());
        });
    }

    /// Raises the card for a game that ended earlier.
    pub(super) fn show_ending(self) {
        self.set_ending(Standing::default());
        self.inner().result.raise();
    }

    /// Puts the card away, as a game does that offers a look at the final board.
    pub fn dismiss_result(self) {
        self.inner().result.dismiss();
    }

    /// Does what the card's first button does, if the card takes input yet, and says whether it did.
    pub fn try_carry_on(self) -> bool {
        let is_listening = self.inner().result.is_listening() && !self.is_watching();
        if is_listening {
            self.carry_on();
        }
        is_listening
    }

    fn set_ending(self, standing: Standing) -> Option<Ending> {
        let ending = Ending { verdict: self.driver()?.verdict(), outcome: self.outcome(), standing };
        let card = self.inner().result;
        card.clear();
        card.ending.set(Some(ending.clone()));
        Some(ending)
    }

    fn can_go_on(self) -> bool {
        self.driver().is_some_and(|driver| driver.standpoint().can_go_on)
    }

    /// What the card's first button does, and Space or Enter.
    pub(super) fn carry_on(self) {
        if self.can_go_on() {
            self.drive(|driver| driver.go_on());
        } else {
            self.play_again();
        }
    }

    /// Brings back a card that was dismissed.
    pub(super) fn result_button(self) -> AnyView {
        let card = self.inner().result;
        live(move || {
            let is_dismissed = card.is_listening() && !card.is_shown();
            is_dismissed.then(|| button("primary", icons::TROPHY, "Result", move || card.is_shown.set(true)))
        })
    }

    pub(super) fn result_view(self) -> AnyView {
        let card = self.inner().result;
        live(move || {
            let ending = card.ending.get().filter(|_| card.is_shown())?;
            Some(untrack(|| self.card_view(ending)))
        })
    }

    fn card_view(self, ending: Ending) -> AnyView {
        let card = self.inner().result;
        let Verdict { title, line, facts, extra, actions, .. } = ending.verdict.clone();
        let badges: Vec<AnyView> =
            [("badge", badge(&ending, self.ranking())), ("badge quiet", self.help_taken())]
                .into_iter()
                .filter_map(|(class, text)| Some(view! { <span class=class>{text?}</span> }.into_any()))
                .collect();
        let facts: Vec<AnyView> = facts
            .into_iter()
            .map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> }.into_any())
            .collect();

        let comparison = self.comparison(&ending.outcome);
        let (icon, label) =
            if self.can_go_on() { (icons::PLAY, "Keep going") } else { (icons::RESTART, "Play again") };
        let mut buttons = vec![button("primary", icon, label, move || self.carry_on())];
        buttons.extend(actions.into_iter().map(|action: Action| action.view("")));
        buttons.push(share::result_button(self, ending));
        view! {
            <section class=move || if card.is_listening() { "result" } else { "result deaf" } aria-label="Result">
                <header>
                    <h2>{title}</h2>
                    {group("badges", badges)}
                    {button("round", icons::CLOSE, "Dismiss result", move || card.dismiss())}
                </header>
                <p>{line}</p>
                {comparison}
                <dl class="facts">{facts}</dl>
                {extra.map(|extra| extra())}
                {group("buttons", buttons)}
            </section>
        }
        .into_any()
    }

    fn help_taken(self) -> Option<String> {
        let tally = self.tally();
        let counts: Vec<String> = [
            (tally.undos, Ranking::Fewest("undo", "undos")),
            (tally.hints, Ranking::Fewest("hint", "hints")),
        ]
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, unit)| unit.text(count))
        .collect();
        let prefix = if self.is_assisted() { "Assisted: " } else { "" };
        (!counts.is_empty()).then(|| [prefix, &counts.join(", ")].concat())
    }
}

fn badge(Ending { outcome, standing, .. }: &Ending, ranking: Ranking) -> Option<String> {
    if ranking == Ranking::HighScore && outcome.score == 0 {
        return None;
    }
    Some(match (standing.rank?, outcome.assisted) {
        (1, false) => "New best".to_owned(),
        (1, true) => "New assisted best".to_owned(),
        (rank, _) => format!("No. {rank} in your top ten"),
    })
}

fn play_jingle(status: Option<Status>) {
    let steps: &[u32] = match status {
        Some(Status::Won) => &[5, 7, 8, 10],
        Some(Status::Drawn) => &[4, 4],
        _ => &[3, 2, 0],
    };
    for (place, &step) in (0..).zip(steps) {
        audio::play(&[Tone::wood(scale(step), 260).after(120 + place * 110)]);
    }
}
