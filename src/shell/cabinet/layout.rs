//! The cabinet's markup. `style/cabinet.css` arranges it.

use leptos::prelude::*;

use super::{Cabinet, Figure, Pad, Parts};
use crate::play::Status;
use crate::play::text::joined;
use crate::shell::controls::{Action, Content, button, group, html, live};
use crate::shell::{icons, markup, settings};

const READY: &str = r#"<span class="for-touch">Tap to start</span><span class="for-keys">Press <kbd>Space</kbd> to start</span>"#;

impl Cabinet {
    /// Opens the game that the address asks for, and gives the page. Call it last.
    pub fn show(self, parts: Parts) -> AnyView {
        let Parts { figures, board, pad, side, actions, more_options, without_engine } = parts;
        self.open(self.inner().arrival);
        self.announce_challenge();
        self.take_input();

        let pad = pad.map(|pad| match pad {
            Pad::Touch(pad) => group("pad for-touch", vec![pad]),
            Pad::Always(pad) => group("pad always", vec![pad]),
        });
        let mut console: Vec<AnyView> = side.map(|side| group("side", vec![side])).into_iter().collect();
        if self.is_watching() {
            console.push(self.transport());
        } else {
            console.extend([self.result_view(), self.actions(actions, more_options), self.options_view()]);
            console.push(html("hints", markup::key_hints(self.entry)));
        }
        let card = self.inner().result;
        let class = move || match (self.is_watching(), card.is_shown()) {
            (true, _) => "cabinet watching",
            (_, true) => "cabinet ended",
            _ => "cabinet",
        };
        let status = move || {
            self.status()
                .map(|status| if self.is_paused() && !status.is_over() { "paused" } else { status.name() })
        };
        view! {
            <main
                class=class
                data-game=self.entry.id
                data-accent=self.entry.accent.name()
                data-score=move || self.score().to_string()
                data-status=status
            >
                {self.bar()}
                <dl class="figures">{figures.into_iter().map(figure).collect::<Vec<_>>()}</dl>
                <div class="stage" role="application" aria-label=format!("{} board", self.entry.title) tabindex="0">
                    {board}
                    {live(move || self.overlay(&without_engine))}
                </div>
                {pad}
                {group("console", console)}
            </main>
        }
        .into_any()
    }

    fn bar(self) -> AnyView {
        let is_muted = || settings::get(&settings::SOUND) == "off";
        let toggle_sound = move || settings::set(&settings::SOUND, if is_muted() { "on" } else { "off" });
        let mut buttons = vec![
            button("round", icons::HELP, "How to play", move || self.open_help()),
            Action::new(icons::SOUND, "Mute", toggle_sound).pressed(is_muted).view("round mute"),
        ];
        if self.can_pause() && !self.is_watching() {
            let pause = Action::new(icons::PAUSE, "Pause", move || self.toggle_pause())
                .pressed(move || self.is_paused())
                .unless(move || {
                    (self.status() != Some(Status::Playing)).then_some("There is no game running to pause.")
                });
            buttons.push(pause.view("round"));
        }
        let subtitle = Memo::new(move |_| {
            self.challenge().map_or_else(|| self.subtitle(), |it| it.goal(self.ranking()))
        });
        let class = if self.challenge().is_some() { "heading challenged" } else { "heading" };
        let heading = live(move || Some(html(class, markup::heading(self.entry.title, &subtitle.get()))));
        view! { <header class="bar">{heading}{buttons}</header> }.into_any()
    }

    /// Which game this is, as `Daily · 9 March 2026` or `Seed 7 · Hard`.
    pub fn subtitle(self) -> String {
        let setup = self.setup();
        match self.inner().is_another_try.get() {
            _ if self.is_watching() => joined(&["Replay", &self.entry.mode_label(&setup.options)], " · "),
            true => setup.label(self.entry) + " · Another try",
            false => setup.label(self.entry),
        }
    }

    fn actions(self, own: Vec<Action>, more_options: Option<Content>) -> AnyView {
        let mut buttons = vec![button("", icons::NEW, "New game", move || self.new_game())];
        buttons.extend(own.into_iter().map(|action| action.view("")));
        buttons.push(button("", icons::OPTIONS, "Options", move || self.open_options(more_options.clone())));
        buttons.push(self.result_button());
        group("actions", buttons)
    }

    fn overlay(self, without_engine: &[Action]) -> Option<AnyView> {
        if let Some(trouble) = self.inner().trouble.get() {
            let mut buttons = vec![button("primary", icons::RESTART, "Retry", move || self.deal_again())];
            buttons.extend(without_engine.iter().map(|action| action.clone().view("")));
            let message = view! { <p role="alert">{trouble}</p> }.into_any();
            return Some(group("overlay", vec![group("panel", vec![message, group("buttons", buttons)])]));
        }
        if self.is_watching() {
            return None;
        }
        let is_real_time = self.hooks().is_real_time;
        if self.is_paused() {
            let resume = button("primary", icons::PLAY, "Resume", move || self.set_paused(false));
            let note = Some(self.inner().pause_note.get()).filter(|note| !note.is_empty());
            let note = note.map_or_else(String::new, |note| format!("<p>{note}</p>"));
            let panel = group("panel", vec![html("", format!("<h2>Paused</h2>{note}")), resume]);
            // A puzzle is hidden while its clock stands still.
            return Some(group(if is_real_time { "overlay" } else { "overlay veil" }, vec![panel]));
        }
        (is_real_time && self.status() == Some(Status::Ready)).then(|| html("prompt", READY.to_owned()))
    }
}

fn figure(Figure { label, value }: Figure) -> AnyView {
    let value = StoredValue::new_local(value);
    view! { <div><dt>{label}</dt><dd>{move || value.get_value()()}</dd></div> }.into_any()
}
