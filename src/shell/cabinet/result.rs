//! The result card.

use leptos::prelude::*;

use super::{Cabinet, Verdict, put};
use crate::browser::Timer;
use crate::browser::audio::{self, Tone, scale};
use crate::play::Status;
use crate::play::text::counted;
use crate::progress::Finish;
use crate::progress::arcade::daily_text;
use crate::shell::controls::{Action, button, group, live};
use crate::shell::{icons, notices, share};

/// So that a last frantic tap does not restart the game.
const DEAF_MS: u32 = 500;

#[derive(Clone)]
pub struct Ending {
    pub verdict: Verdict,
    pub(crate) finish: Finish,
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
    pub(super) fn end(self) {
        let Some(ending) = self.set_ending() else { return };
        let card = self.inner().result;
        card.timer.after(ending.verdict.delay_ms, move || {
            card.raise();
            let badge = badge(&ending.finish).unwrap_or_default();
            let Verdict { title, line, .. } = &ending.verdict;
            let stop = if title.ends_with('!') { "" } else { "." };
            notices::announce(&format!("{title}{stop} {line} {badge}"));
            play_jingle(self.status());
        });
    }

    /// Raises the card for a game that ended earlier.
    pub(super) fn show_ending(self) {
        self.set_ending();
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

    fn set_ending(self) -> Option<Ending> {
        let finish = self.tell(|sitting, progress, _| sitting.finish(progress))?;
        let ending = Ending { verdict: self.driver()?.verdict(), finish };
        let card = self.inner().result;
        card.clear();
        card.ending.set(Some(ending.clone()));
        Some(ending)
    }

    fn can_go_on(self) -> bool {
        self.driver().is_some_and(|driver| driver.can_go_on())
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
        let badges: Vec<AnyView> = [("badge", badge(&ending.finish)), ("badge quiet", self.help_taken())]
            .into_iter()
            .filter_map(|(class, text)| Some(view! { <span class=class>{text?}</span> }.into_any()))
            .collect();
        let facts: Vec<AnyView> = facts
            .into_iter()
            .map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> }.into_any())
            .collect();

        let comparison = self.comparison(&ending.finish.outcome);
        let standing = ending.finish.standing_daily.map(|daily| {
            let result = daily_text(self.entry, &daily);
            view! { <p class="standing">"This was another try. Your daily result stands: " <b>{result}</b></p> }
        });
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
                {standing}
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
        let counts = [(tally.undos, "undo", "undos"), (tally.hints, "hint", "hints")];
        let mut help: Vec<String> = counts
            .into_iter()
            .filter(|(count, ..)| *count > 0)
            .map(|(count, one, many)| counted(count, one, many))
            .collect();
        if self.tell(|sitting, _, _| sitting.save().knew_deal()) == Some(true) {
            help.insert(0, "seen before".to_owned());
        }
        let prefix = if self.is_assisted() { "Assisted: " } else { "" };
        (!help.is_empty()).then(|| [prefix, &help.join(", ")].concat())
    }
}

fn badge(Finish { outcome, rank, .. }: &Finish) -> Option<String> {
    Some(match ((*rank)?, outcome.assisted) {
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
