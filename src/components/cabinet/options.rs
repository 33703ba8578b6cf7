//! A game's options and preferences.

use std::cell::Cell;

use leptos::prelude::*;

use super::RaceBestButton;
use super::help::CourseLink;
use super::input::focus_board;
use crate::browser::{View, clock, on_demand, settings, sleep, store};
use crate::components::{Choice, LinkButton, OnDemand, dialog, icons};
use crate::drivers::{Session, use_session};
use crate::play::{OptionSpec, Options, Origin, Values};

const WAYS: &str = "More ways to play";
/// Long enough for a page that is being left to go.
const LEAVING_MS: u32 = 200;
/// And for the next to be built.
const ARRIVING_MS: f64 = 1500.0;

thread_local! {
    /// A change of options under a link leads to a new page, on which the sheet is then to open again.
    /// This is the game, and when that was.
    static CHOOSING: Cell<Option<(&'static str, f64)>> = const { Cell::new(None) };
}

/// In context: what the game adds to the sheet.
#[derive(Clone)]
pub struct MoreOptionsView(pub Option<ChildrenFn>);

/// In context, if the game gives it: the key of an option, and what stands in place of its usual control.
#[derive(Clone, Copy)]
pub struct OwnControl(pub &'static str, pub View);

/// If these options do not go together: the key of the one to mend, and why.
pub type Objection = fn(&Options) -> Option<(&'static str, String)>;

/// Numbers that were typed and cannot be dealt yet, with the objection to them.
type Pending = RwSignal<(Options, Option<(&'static str, String)>)>;

/// The options that start a new game.
#[component]
fn GameOptions() -> impl IntoView {
    let (session, pending) = (use_session(), Pending::default());
    let offered = session.entry.options.iter().filter(|spec| spec.offered);
    view! { <div class="options">{offered.map(|spec| view! { <GameOption spec pending /> }).collect_view()}</div> }
}

#[component]
fn GameOption(spec: &'static OptionSpec, pending: Pending) -> impl IntoView {
    let (session, objection) = (use_session(), expect_context::<Option<Objection>>());
    let specs = session.entry.options;
    let pick = move |value: String| {
        let (mut changes, mut options) = (pending.get_untracked().0, session.chosen_options());
        changes.set(spec.key, &value);
        changes.iter().for_each(|(key, value)| options.set(key, value));
        // Only a field that shows can say what is wrong.
        let shows = |key: &str| specs.iter().any(|it| it.key == key && it.applies(&session.setup().options));
        if let Some(fault) =
            objection.and_then(|objection| objection(&options)).filter(|fault| shows(fault.0))
        {
            return pending.set((changes, Some(fault)));
        }
        pending.set(Default::default());
        let opens_fields = |other: &OptionSpec| other.offered && other.only_when == Some((spec.key, &value));
        if spec.only_when.is_none() && !specs.iter().any(opens_fields) {
            dialog::close();
        } else {
            keep_open(session);
        }
        session.change_options(&Vec::from_iter(changes.iter()));
    };
    let is_last_field = specs.iter().rfind(|it| it.offered && matches!(it.values, Values::Between(..)));
    let is_last_field = is_last_field.is_some_and(|last| last.key == spec.key);
    let return_to_board = move || {
        if pending.read_untracked().1.is_none() && is_last_field {
            CHOOSING.set(None);
            dialog::close();
            focus_board();
        }
    };
    let value = move || {
        pending
            .read()
            .0
            .find(spec.key)
            .map_or_else(|| session.chosen_options().get(spec.key).to_owned(), str::to_owned)
    };
    let fault = move || pending.get().1.filter(|fault| fault.0 == spec.key).map(|fault| fault.1);
    let control = move || match use_context() {
        Some(OwnControl(key, control)) if key == spec.key => control(),
        _ => {
            view! { <Choice spec value on_pick=pick on_enter=return_to_board fault=Signal::derive(fault) /> }
                .into_any()
        }
    };
    view! { <Show when=move || spec.applies(&session.setup().options)>{control()}</Show> }
}

fn keep_open(session: Session) {
    CHOOSING.set(Some((session.entry.id, clock::now())));
    session.spawn(async {
        sleep(LEAVING_MS).await;
        CHOOSING.set(None);
    });
}

/// Opens the sheet if the last page was left in the middle of choosing.
pub fn go_on_choosing(session: Session) {
    if CHOOSING.take().is_some_and(|(id, at)| id == session.entry.id && clock::now() - at < ARRIVING_MS) {
        open_options();
    }
}

pub fn open_options() {
    let code = on_demand!(options_sheet, || view! { <OptionsSheet /> });
    dialog::open("Options", move || view! { <OnDemand code what="The options" /> });
}

#[component]
fn OptionsSheet() -> impl IntoView {
    let session = use_session();
    let (entry, setup) = (session.entry, session.setup());
    let preferences = entry.preferences.iter().filter(|spec| spec.offered).map(|spec| {
        let pick = move |value: String| session.set_preference(spec.key, &value);
        view! { <Choice spec value=move || session.preference(spec.key) on_pick=pick /> }
    });
    let own = if entry.opens_daily { "Practice" } else { "Regular game" };
    let has_no_choices = !entry.options.iter().chain(entry.preferences).any(|spec| spec.offered);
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
        {has_no_choices.then(|| view! { <ArcadeSettings /> })}
        {expect_context::<MoreOptionsView>().0.map(|more| more())}
        <div class="choice" role="group" aria-label=WAYS>
            <span aria-hidden="true">{WAYS}</span>
            <div class="buttons">{links.collect_view()}<RaceBestButton /><CourseLink /></div>
        </div>
    }
}

/// Those that show in play, for a game that has no choices of its own.
#[component]
fn ArcadeSettings() -> impl IntoView {
    let choice = |spec: &'static OptionSpec| {
        let pick = move |value: String| settings::set(spec, &value);
        view! { <Choice spec value=move || settings::get(spec) on_pick=pick /> }
    };
    [&settings::THEME, &settings::SOUND, &settings::VIBRATION, &settings::MOTION].map(choice).collect_view()
}
