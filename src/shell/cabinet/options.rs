//! A game's options and preferences, and its help.

use leptos::prelude::*;

use super::Cabinet;
use crate::browser::clock;
use crate::play::{OptionSpec, Options, Origin, Setup};
use crate::shell::controls::{Content, choice, group, html, live};
use crate::shell::{dialog, icons, markup, store};

impl Cabinet {
    /// The options that start a new game. A wide screen shows them beside the board, not in the sheet.
    pub(super) fn options_view(self) -> AnyView {
        let rows = self.entry.options.iter().filter(|spec| spec.offered).map(|spec| {
            let applies = Memo::new(move |_| spec.applies(&self.setup().options));
            let current = move || self.chosen_options().get(spec.key).to_owned();
            live(move || applies.get().then(|| choice(spec, current, move |value| self.pick(spec, value))))
        });
        group("options", rows.collect())
    }

    /// A pasted puzzle has no options of its own.
    fn chosen_options(self) -> Options {
        match self.setup() {
            Setup { origin: Origin::Custom(_), .. } => store::read(|it| it.remembered_options(self.entry)),
            setup => setup.options,
        }
    }

    fn pick(self, spec: &OptionSpec, value: &str) {
        let is_part_of_a_form = spec.only_when.is_some()
            || self
                .entry
                .options
                .iter()
                .any(|other| other.offered && other.only_when == Some((spec.key, value)));
        if !is_part_of_a_form {
            dialog::close();
        }
        self.change_options(&[(spec.key, value)]);
    }

    pub(super) fn open_options(self, more: Option<Content>) {
        dialog::open("Options", move || {
            let mut rows = vec![self.options_view()];
            rows.extend(self.entry.preferences.iter().filter(|spec| spec.offered).map(|spec| {
                choice(
                    spec,
                    move || self.preference(spec.key),
                    move |value| self.set_preference(spec.key, value),
                )
            }));
            rows.extend(more.as_ref().map(|more| more()));
            rows.push(html("buttons", self.links()));
            rows.into_any()
        });
    }

    fn links(self) -> String {
        let link = |address: &str, icon, label| {
            format!(r#"<a class="button" href="{address}">{}<span>{label}</span></a>"#, icons::svg(icon))
        };
        let id = self.entry.id;
        let mut links = String::new();
        if self.setup().day() != Some(clock::today()) {
            links += &link(&format!("{id}/?daily"), icons::CALENDAR, "Today’s daily");
        }
        if self.setup().origin != Origin::Own {
            links += &link(
                &self.entry.home(),
                icons::PLAY,
                if self.entry.opens_daily { "Practice" } else { "My own game" },
            );
        }
        if store::with(|progress| progress.has_last_replay(self.entry)) {
            links += &link(&format!("{id}/?replay=last"), icons::RESTART, "Watch last game");
        }
        links
    }

    pub(super) fn open_help(self) {
        dialog::open("How to play", move || {
            html("help", markup::help(self.inner().help) + &markup::key_hints(self.entry))
        });
    }
}
