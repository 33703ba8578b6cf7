//! The frame around every game. `style/cabinet.css` arranges it.

mod actions;
mod banner;
mod bar;
mod comparison;
mod cue;
mod ending;
mod figures;
mod gamepad;
mod help;
mod input;
mod key_hints;
mod lesson;
mod lesson_link;
mod meanings;
mod mode;
mod next_daily;
mod options;
mod pace;
mod playing;
mod proof;
mod result;
mod review;
mod rival;
pub mod scorecard;
mod watching;

use leptos::prelude::*;

pub use actions::{RedoButton, ReviewButton, UndoButton};
use bar::{Bar, PauseButton};
pub use cue::ModeCue;
pub use ending::{Card, use_card};
pub use figures::{Best, Clock, Figure, Score};
pub use input::{focus_board, on_looking_away, on_shortcuts};
use key_hints::KeyRows;
pub use key_hints::{Caps, KeyHints, KeyRow};
use lesson::{LessonActions, LessonPanel};
pub use lesson_link::LessonLink;
use mode::Mode;
pub use options::{Objection, OwnControl};
use pace::Pace;
use playing::{Console, Overlay};
pub use result::{ResultActions, ResultExtra};
use review::{ReviewPanel, ReviewParts};
pub use rival::{RaceBestButton, WatchRivalButton};
use watching::Transport;

use super::OnDemand;
use super::dialog::DialogOutlet;
use super::share::Summary;
use crate::browser::{Key, keep_awake, key_caps, on_demand};
use crate::drivers::{AnyDriver, PracticeDeal, use_session};
use crate::play::gamepad::Layout;
use crate::play::measure::Measures;
use crate::play::text::joined;

/// The row above the board.
#[slot]
pub struct Figures {
    children: Children,
}

/// Controls under the thumbs.
#[slot]
pub struct Pad {
    #[prop(optional)]
    touch_only: bool,
    children: Children,
}

/// A panel under the board on a phone, and beside it elsewhere.
#[slot]
pub struct Side {
    children: Children,
}

/// Buttons that stand between `New game` and `Options`.
#[slot]
pub struct Actions {
    /// Whether the game gives hints, whose cost the player is then told.
    #[prop(optional)]
    has_hint: bool,
    children: Children,
}

/// More for the options sheet, after the entry's options and preferences.
#[slot]
pub struct MoreOptions {
    children: ChildrenFn,
}

/// More for a review, below the coach's findings.
#[slot]
pub struct ReviewExtra {
    children: ChildrenFn,
}

/// What is offered beside `Retry` when a deal could not be made.
#[slot]
pub struct WithoutDeal {
    children: ChildrenFn,
}

/// Opens the game that the address asks for. Its children are the board, which sits centred in a size
/// container: `cqw`, `cqh` and `cqmin` measure the room that it has. A game's stylesheet can set
/// `--aspect` on its `[data-game]` to its board's width over height.
#[component]
pub fn Cabinet(
    #[prop(into)] driver: AnyDriver,
    /// What the result card says, once the game has ended.
    #[prop(into)]
    summary: Callback<(), Summary>,
    /// Whether a turn-based game is played against the clock, and so can be paused.
    #[prop(optional)]
    timed: bool,
    /// Says whether it used the key. It gets none while the game is paused or a dialog is open, and
    /// none that is held with Ctrl, Cmd or Alt.
    #[prop(into)]
    on_key: Callback<Key, bool>,
    #[prop(optional, into)] on_key_up: Option<Callback<Key>>,
    /// For a game that a gamepad can play. Its buttons reach `on_key` and `on_key_up` as keys.
    #[prop(optional)]
    gamepad: Option<&'static Layout>,
    /// Which of nine places a gamepad points at, or `None` while none is in hand.
    #[prop(optional, into)]
    on_aim: Option<Callback<Option<usize>>>,
    /// For a game whose keys the player can change. Otherwise the help lists its entry's.
    #[prop(optional, into)]
    keys: Option<Signal<Vec<KeyRow>>>,
    /// For a game in which some options do not go together.
    #[prop(optional)]
    objection: Option<Objection>,
    /// For a game that is practised on another deal than it was played on.
    #[prop(optional)]
    practice_deal: Option<PracticeDeal>,
    /// For a game whose rules give `counts`. They follow the summary's facts on the card.
    #[prop(optional)]
    measures: Measures,
    figures: Figures,
    #[prop(optional)] pad: Option<Pad>,
    #[prop(optional)] side: Option<Side>,
    #[prop(optional)] actions: Option<Actions>,
    #[prop(optional)] more_options: Option<MoreOptions>,
    #[prop(optional)] without_deal: Option<WithoutDeal>,
    #[prop(optional)] result_extra: Option<ResultExtra>,
    #[prop(optional)] result_actions: Option<ResultActions>,
    #[prop(optional)] review_extra: Option<ReviewExtra>,
    children: Children,
) -> impl IntoView {
    let (session, card) = (use_session(), use_card());
    let entry = session.entry;
    session.install(driver, timed);
    input::keep_focus_on_board(session, card);
    keep_awake(move || session.holds_attention());
    key_caps::ask_the_browser();
    provide_context(keys.map_or_else(|| KeyRows::of(entry), KeyRows));
    provide_context(objection);
    let game_keys = input::GameKeys { session, on_key, on_key_up };
    if let Some(layout) = gamepad {
        gamepad::accept(layout, game_keys, on_aim);
    }

    // The one place that tells play from watching, from a review and from a lesson.
    let is_replay = session.replay().is_some();
    let has_hint = actions.as_ref().is_some_and(|slot| slot.has_hint);
    let titled = move |title: &str| {
        let title = title.to_owned();
        view! { <p>{move || joined(&[&title, &entry.mode_label(&session.setup().options)], " · ")}</p> }
            .into_any()
    };
    let (subtitle, pause, overlay, console) = if let Some(address) = session.lesson() {
        input::play_by_keys(session, card, game_keys);
        provide_context(LessonActions(StoredValue::new_local(actions.map(|slot| slot.children))));
        let code = on_demand!(lesson, || view! { <LessonPanel /> });
        let subtitle = view! { <p>{format!("Lesson · {}", address.lesson.title)}</p> }.into_any();
        (subtitle, None, None, view! { <OnDemand code what="The lesson" /> }.into_any())
    } else if session.is_review() {
        input::play_by_keys(session, card, game_keys);
        provide_context(ReviewParts { practice_deal, extra: review_extra.map(|slot| slot.children) });
        let code = on_demand!(review, || view! { <ReviewPanel /> });
        let console = view! {
            <OnDemand code what="The review" />
            <div class="actions">{actions.map(|slot| (slot.children)())}</div>
        };
        (titled("Review"), None, None, console.into_any())
    } else if is_replay {
        let code = on_demand!(replay, || view! { <Transport /> });
        let rival = session.watched().and_then(|watched| watched.rival);
        let title = rival.map_or("Replay".to_owned(), |rival| rival.name_of_game());
        (titled(&title), None, None, view! { <OnDemand code what="The replay" /> }.into_any())
    } else {
        input::play_by_keys(session, card, game_keys);
        card.follow(session, summary);
        provide_context(result::Additions { extra: result_extra, actions: result_actions, measures });
        (
            view! { <Mode /> }.into_any(),
            Some(move || session.can_pause().then(|| view! { <PauseButton /> })),
            Some(view! { <Overlay without_deal=without_deal.map(|slot| slot.children) /> }),
            view! { <Console has_hint actions=actions.map(|slot| slot.children) more_options=more_options.map(|slot| slot.children) /> }
                .into_any(),
        )
    };
    let status = move || {
        session.status().map(|it| if session.is_paused() && !it.is_over() { "paused" } else { it.name() })
    };
    let pad = pad.map(|Pad { touch_only, children }| {
        view! { <div class=if touch_only { "pad for-touch" } else { "pad always" }>{children()}</div> }
    });
    view! {
        <DialogOutlet />
        <main
            class="cabinet"
            class:watching=move || is_replay && !session.has_player()
            class:reviewing=session.is_review()
            class:learning=session.is_lesson()
            class:ended=move || card.is_shown()
            data-game=entry.id
            data-accent=entry.accent.name()
            data-score=move || session.ranking().net(session.score()).to_string()
            data-status=status
        >
            <Bar subtitle>{pause}</Bar>
            <dl class="figures">{(figures.children)()}</dl>
            <Pace />
            <div class="stage" role="application" aria-label=format!("{} board", entry.title) tabindex="0">
                {children()}
                {overlay}
            </div>
            {pad}
            <div class="console">
                {side.map(|Side { children }| view! { <div class="side">{children()}</div> })}
                {console}
            </div>
        </main>
    }
}
