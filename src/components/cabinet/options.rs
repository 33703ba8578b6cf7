//! A game's options and preferences.

use leptos::prelude::*;

use crate::browser::{clock, store};
use crate::components::{Choice, LinkButton, dialog, icons};
use crate::drivers::use_session;
use crate::play::{OptionSpec, Origin};

/// In context: what the game adds to the sheet.
#[derive(Clone)]
pub struct MoreOptionsView(pub Option<ChildrenFn>);

/// The options that start a new game. A wide screen shows them beside the board, not in the sheet.
#[component]
pub fn GameOptions() -> impl IntoView {
    let offered = use_session().entry.options.iter().filter(|spec| spec.offered);
    view! { <div class="options">{offered.map(|spec| view! { <GameOption spec /> }).collect_view()}</div> }
}

#[component]
fn GameOption(spec: &'static OptionSpec) -> impl IntoView {
    let session = use_session();
    let pick = move |value: String| {
        let opens_fields = |other: &OptionSpec| other.offered && other.only_when == Some((spec.key, &value));
        if spec.only_when.is_none() && !session.entry.options.iter().any(opens_fields) {
            dialog::close();
        }
        session.change_options(&[(spec.key, &value)]);
    };
    view! {
        <Show when=move || spec.applies(&session.setup().options)>
            <Choice spec value=move || session.chosen_options().get(spec.key).to_owned() on_pick=pick />
        </Show>
    }
}

#[component]
pub fn OptionsSheet() -> impl IntoView {
    let session = use_session();
    let (entry, setup) = (session.entry, session.setup());
    let preferences = entry.preferences.iter().filter(|spec| spec.offered).map(|spec| {
        let pick = move |value: String| session.set_preference(spec.key, &value);
        view! { <Choice spec value=move || session.preference(spec.key) on_pick=pick /> }
    });
    let own = if entry.opens_daily { "Practice" } else { "My own game" };
    let has_replay = store::with(|progress| progress.has_last_replay(entry));
    let links = [
        (
            setup.day() != Some(clock::today()),
            format!("{}/?daily", entry.id),
            icons::CALENDAR,
            "Today’s daily",
        ),
        (setup.origin != Origin::Own, entry.home(), icons::PLAY, own),
        (has_replay, format!("{}/?replay=last", entry.id), icons::RESTART, "Watch last game"),
    ];
    let links = links
        .into_iter()
        .filter(|link| link.0)
        .map(|(_, href, icon, label)| view! { <LinkButton href icon label /> });
    view! {
        <GameOptions />
        {preferences.collect_view()}
        {expect_context::<MoreOptionsView>().0.map(|more| more())}
        <div class="buttons">{links.collect_view()}</div>
    }
}
