//! The page of both variants.

mod board;
mod commentary;
mod gamepad;
mod hints;
mod notes;
mod scene;

use leptos::prelude::*;

use super::about::{BUBBLE_POSTER, CLASSIC_CUE, CLASSIC_POSTER};
use super::portrait::portrait;
use super::rules::{self, Move, Variant};
use crate::browser::notices::announce;
use crate::browser::{Key, on_demand, on_swipe};
use crate::components::cabinet::{
    Actions, Best, Cabinet, Figure, Figures, ModeCue, RedoButton, Score, Side, UndoButton, scorecard,
};
use crate::components::share::{Summary, Worth};
use crate::components::{Button, GameCode, OnDemand, icons, sides};
use crate::drivers::{Dealt, Session, TurnDriver, use_session};
use crate::play::{Cue, Game, Setup, clock_text};
use crate::progress::referee;
use board::Board;
use hints::HintPanel;

pub const CLASSIC: GameCode = GameCode {
    page: || view! { <Page variant=Variant::Classic /> }.into_any(),
    poster: CLASSIC_POSTER,
    referee: referee::of_turns::<rules::Board>,
    course: None,
};

pub const BUBBLE: GameCode = GameCode {
    page: || view! { <Page variant=Variant::Bubble /> }.into_any(),
    poster: BUBBLE_POSTER,
    ..CLASSIC
};

const SMALL_CUE: Cue = Cue { goal: "Merge equal numbers to make 256", ..CLASSIC_CUE };

/// What the page shares with the hints, whose code comes later.
#[derive(Clone, Copy)]
struct Hints {
    driver: TurnDriver<rules::Board>,
    /// Whether the player has asked about the position as it stands.
    is_wanted: RwSignal<bool>,
}

#[component]
fn Page(variant: Variant) -> impl IntoView {
    let session = use_session();
    let driver = TurnDriver::<rules::Board>::new(move |Setup { seed, options, .. }| async move {
        Ok(Dealt { deal: variant.deal(&options, seed), seed })
    });
    sides::offer(on_demand!(twenty48_sides, || sides::sheet(portrait)));
    scorecard::offer(driver, on_demand!(twenty48_scorecard, || scorecard::with_moves(notes::notes)));
    commentary::follow(driver);
    let is_small = Memo::new(move |_| driver.with(rules::Board::size) == 3);
    provide_context(ModeCue(|options| (options.get("size") == "3").then_some(&SMALL_CUE)));

    let slide = move |direction| {
        if session.is_live()
            && let Err(refusal) = driver.play(Move::Slide(direction))
        {
            announce(&refusal.0);
        }
    };
    on_swipe(false, slide);

    let is_wanted = RwSignal::new(false);
    provide_context(Hints { driver, is_wanted });
    driver.on_change(move |_| is_wanted.set(false));
    let was_ever_wanted = Memo::new(move |before| is_wanted.get() || before == Some(&true));
    let hint = move || {
        if session.is_live() && !is_wanted.get_untracked() {
            is_wanted.set(true);
        }
    };
    let obstacle = move || (!session.is_live()).then_some("There is no move to make just now.");
    let panel = on_demand!(twenty48_hints, || view! { <HintPanel /> });
    let on_key = move |key: Key| {
        key.direction().map(slide).or_else(|| (key.letter() == Some('H')).then(hint)).is_some()
    };

    view! {
        <Cabinet driver gamepad=&gamepad::LAYOUT on_key summary=move || driver.with(|board| summary(session, board))>
            <Figures slot>
                <Score />
                <Best />
                <Figure label="Moves" value=move || driver.with(rules::Board::slides).to_string() />
                {move || is_small.get().then(|| view! { <Figure label="Goal" value=move || driver.with(rules::Board::goal).to_string() /> })}
            </Figures>
            <Board driver variant />
            <Side slot>{move || was_ever_wanted.get().then(|| view! { <OnDemand code=panel what="Hints" /> })}</Side>
            <Actions slot has_hint=true>
                <UndoButton />
                <RedoButton />
                <Button icon=icons::HINT label="Hint" on_press=hint obstacle />
            </Actions>
        </Cabinet>
    }
}

fn summary(session: Session, board: &rules::Board) -> Summary {
    let is_past_its_win = board.is_going_on() && board.highest() == board.goal();
    Summary {
        title: if board.highest() < board.goal() || is_past_its_win {
            "No more moves".to_owned()
        } else {
            format!("You made {}", board.highest())
        },
        line: if board.has_won() && !is_past_its_win && board.is_stuck() {
            "There are no more moves."
        } else {
            ""
        }
        .to_owned(),
        facts: vec![
            ("Score", board.score().to_string()),
            ("Top tile", board.highest().to_string()),
            ("Moves", board.slides().to_string()),
            ("Time", clock_text(session.tally().ms)),
        ],
        // The win was cheered when its tile was made. Doubling that is a feat.
        worth: match board.highest() / board.goal() {
            1 if is_past_its_win => Worth::Score,
            0 | 1 => Worth::AsStatus,
            _ => Worth::Feat,
        },
        delay_ms: 250,
        ..Summary::default()
    }
}
