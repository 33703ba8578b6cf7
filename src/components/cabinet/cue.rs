//! The cue that shows a newcomer the goal and the first move. `style/cue.css` places and moves it.

use leptos::html::Div;
use leptos::prelude::*;

use super::gamepad::use_legend;
use super::key_hints::{Caps, KeyRows};
use crate::browser::{Timer, effect, store};
use crate::drivers::{Session, use_session};
use crate::play::{Cue, Gesture, Options, Phrase, Place, Status};

/// Among the game's preferences.
const SEEN: (&str, &str) = ("cue", "seen");
/// A screen reader misses what a live region says as the page opens.
const SPEAK_AFTER_MS: u32 = 600;

const HAND: &str = r#"<path class="cream" d="M19 17a3 3 0 0 1 6 0v8c1-2 4.5-1.5 5 1 1.5-1.5 4.5-.5 4.5 2 2-1 4.5 0 4.5 3v4c0 5-3 9-9 9h-2c-4 0-6-2-8-5l-5-7c-2-3 1.5-5.5 4-2.5z"/>"#;
const ARROW: &str = r#"<path class="cream" d="M22 17v21l5.5-5 3.5 8 4.5-2-3.5-7.5h7z"/>"#;
const RING: &str = r#"<circle class="ring" cx="22" cy="17" r="8"/>"#;
const FOUR_WAYS: &str = r#"<path d="M9 13l-4 4 4 4M35 13l4 4-4 4M18 8l4-4 4 4"/>"#;
const SIDEWAYS: &str = r#"<path d="M9 13l-4 4 4 4M35 13l4 4-4 4M5 17h34"/>"#;

/// In context, where some options have a cue of their own. That of a value of the option `mode` shows until
/// the first move in that mode, also to a player who knows the game.
#[derive(Clone, Copy)]
pub struct ModeCue(pub fn(&Options) -> Option<&'static Cue>);

/// The game's cue, for as long as it is to show. The first move puts it away for good.
pub fn cue_for_newcomer(session: Session) -> Memo<Option<&'static Cue>> {
    let (usual, of_mode) = (expect_context::<Option<&'static Cue>>(), use_context::<ModeCue>());
    let has_played = move || store::with(|progress| progress.has_played(session.entry));
    let is_new = RwSignal::new(untrack(|| session.preference(SEEN.0)) != SEEN.1 && !has_played());
    let own_cue = move || of_mode.and_then(|ModeCue(cue_for)| cue_for(&session.setup().options));
    let unseen_mode = move || {
        let key = format!("{}.{}", SEEN.0, own_cue().and(session.setup().options.find("mode"))?);
        (session.preference(&key) != SEEN.1).then_some(key)
    };
    effect(move || {
        if let Some(key) = unseen_mode().filter(|_| session.is_begun() && !session.is_following()) {
            session.set_preference(&key, SEEN.1);
        }
    });
    effect(move || {
        if is_new.get() && session.is_begun() {
            is_new.set(false);
            if !session.is_following() {
                session.set_preference(SEEN.0, SEEN.1);
            }
        }
    });
    Memo::new(move |_| {
        let is_running = session.is_real_time() && session.status() != Some(Status::Ready);
        let is_due = is_new.get() || unseen_mode().is_some();
        // It makes way for a hint.
        own_cue().or(usual).filter(|_| is_due && session.is_live() && !is_running && !session.is_assisted())
    })
}

#[component]
pub fn FirstCue(cue: Memo<Option<&'static Cue>>) -> impl IntoView {
    let session = use_session();
    let (card, spoken, timer) = (NodeRef::<Div>::new(), RwSignal::new(String::new()), Timer::default());
    effect(move || {
        if let Some(card) = card.get() {
            spoken.set(String::new());
            // What is rendered has only the words for the device in hand.
            let speak = move || spoken.set(card.inner_text().replace('\n', ". "));
            timer.after(SPEAK_AFTER_MS, move || {
                if cue.get_untracked().is_some() {
                    speak()
                }
            });
        }
    });
    let legend = use_legend();
    let show = move |cue: &'static Cue| {
        view! {
            <div class="cue" class:prompt=cue.place == Place::Middle data-place=place_name(cue.place) aria-hidden="true" node_ref=card>
                <div class="gestures" inner_html=gestures(cue) />
                <div>
                    <b>{cue.goal}</b>
                    <span class="for-touch">{cue.touch.1}</span>
                    <span class="for-keys">{cue.desk_phrases().map(phrase).collect_view()}</span>
                    <span class="for-gamepad">{move || legend().map(|it| it.cue)}</span>
                </div>
                {session.is_real_time().then(|| view! { <div class="start"><StartPrompt /></div> })}
            </div>
        }
    };
    view! {
        {move || cue.get().map(show)}
        <div class="spoken" aria-live="polite">{move || cue.get().map(|_| spoken.get())}</div>
    }
}

#[component]
pub fn StartPrompt() -> impl IntoView {
    let legend = use_legend();
    view! {
        <span class="for-touch">"Tap to start"</span>
        <span class="for-keys">"Press " <kbd>"Space"</kbd> " to start"</span>
        {move || legend().map(|it| view! { <span class="for-gamepad">"Press " <kbd>{it.start}</kbd> " to start"</span> })}
    }
}

fn phrase(phrase: Phrase) -> AnyView {
    let KeyRows(rows) = expect_context();
    match phrase {
        Phrase::Words(words) => words.into_any(),
        Phrase::KeysFor(meaning) => {
            let row = move || rows.get().into_iter().find(|row| row.1 == meaning);
            (move || row().map(|(keys, _)| view! { <Caps keys /> })).into_any()
        }
    }
}

fn place_name(place: Place) -> &'static str {
    match place {
        Place::High => "high",
        Place::Middle => "middle",
        Place::Low => "low",
        Place::Foot => "foot",
        Place::Aside => "aside",
    }
}

/// The pictures for both kinds of device, as HTML.
fn gestures(cue: &Cue) -> String {
    let draw = |device: &str, gesture| {
        let (name, trace, pointer) = match gesture {
            Gesture::Tap => ("tap", RING, HAND),
            Gesture::Swipe => ("swipe", FOUR_WAYS, HAND),
            Gesture::Drag => ("drag", SIDEWAYS, HAND),
            Gesture::Click => ("tap", RING, ARROW),
        };
        format!(r#"<svg class="art {device} {name}" viewBox="0 0 44 46">{trace}{pointer}</svg>"#)
    };
    draw("for-touch", cue.touch.0) + &cue.desk.0.map(|gesture| draw("for-keys", gesture)).unwrap_or_default()
}
