//! Hangman's page.

mod art;
mod board;
mod commentary;
mod drawing;
mod friend;
mod notes;
mod preferences;

use leptos::prelude::*;

use super::about::POSTER;
use super::dealer::{Category, deal_for};
use super::portrait::portrait;
use super::rules::{Hangman, Letter, MISSES_ALLOWED};
use crate::browser::{Key, notices, on_demand, store};
use crate::components::cabinet::{
    Actions, Cabinet, Figure, Figures, MoreOptions, Pad, ResultActions, scorecard,
};
use crate::components::letter_keys::{LetterKeys, Press, Purpose};
use crate::components::share::{Summary, Worth};
use crate::components::{Button, GameCode, dialog, icons, sides};
use crate::drivers::{Change, Dealt, NoDeal, Session, TurnDriver, use_session};
use crate::play::{Origin, Setup};
use crate::progress::referee;
use board::Board;
use friend::WordSetter;
use preferences::Preferences;

const FRIEND_ICON: &str = "M4 20l1-4.5L16 4.5l3.5 3.5L8.5 19zM13.5 7l3.5 3.5";

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_turns::<Hangman>,
    course: None,
};

#[component]
fn Page() -> impl IntoView {
    let session = use_session();
    let preferences = Memo::new(move |_| Preferences::read(session));
    let driver = TurnDriver::<Hangman>::new(move |setup| std::future::ready(deal(session, setup)));
    sides::offer(on_demand!(hangman_sides, || sides::sheet(portrait)));
    scorecard::offer(driver, on_demand!(hangman_scorecard, || scorecard::with_moves(notes::notes)));
    driver.on_change(move |change| {
        if let Change::Played(&[event]) = change {
            driver.with(|game| commentary::react(game, event, preferences.get()));
        }
    });

    let guess = move |press: Press| {
        if let Press::Letter(letter) = press
            && let Some(Err(refusal)) = Letter::new(letter).map(|letter| driver.play(letter))
        {
            notices::announce(&refusal.0);
        }
    };
    let on_key = move |key: Key| key.letter().map(Press::Letter).map(guess).is_some();
    let mark = move |letter: char| {
        let is_right = driver.with(|game| game.verdict(Letter::new(letter)?))?;
        Some(if is_right { "right" } else { "wrong" })
    };
    let hint = move || {
        if let Some(letter) = driver.with(Hangman::hint) {
            session.count_hint();
            guess(Press::Letter(letter.char()));
        }
    };
    let obstacle = move || (!session.is_live()).then_some("There is no letter left to find.");
    let is_from_friend = move || matches!(session.setup().origin, Origin::Custom(_));
    let setter = on_demand!(hangman_friend, || view! { <WordSetter /> });
    let set_word = move || session.with_code(setter, "The form", |setter| dialog::open("Set a word", setter));

    view! {
        <Cabinet driver on_key summary=move || driver.with(|game| summary(session, game))>
            <Figures slot>
                <Figure label="Misses" value=move || format!("{}/{MISSES_ALLOWED}", driver.with(Hangman::misses)) />
                <Figure label="Streak" value=move || streaks(session).0.to_string() />
                <Figure label="Best streak" value=move || streaks(session).1.to_string() />
            </Figures>
            <Board driver preferences />
            <Pad slot><LetterKeys purpose=Purpose::Picking mark on_press=guess /></Pad>
            <Actions slot has_hint=true><Button icon=icons::HINT label="Hint" on_press=hint obstacle /></Actions>
            <MoreOptions slot>
                <div class="buttons"><Button icon=FRIEND_ICON label="Set a word for a friend" on_press=set_word /></div>
            </MoreOptions>
            <ResultActions slot>
                {move || is_from_friend().then(|| view! { <Button icon=FRIEND_ICON label="Set a word" on_press=set_word /> })}
            </ResultActions>
        </Cabinet>
    }
}

fn deal(session: Session, mut setup: Setup) -> Result<Dealt, NoDeal> {
    if setup.origin == Origin::Own {
        let category = Category::of(&setup.options);
        let key = format!("met.{}", category.name());
        // Read afresh, as another tab may have dealt since.
        let mut met = store::with(|progress| progress.preferences(session.entry)).get(&key).to_owned();
        setup.seed = category.list(setup.dealer()).fresh_seed(setup.seed, &mut met);
        if !session.is_following() {
            session.set_preference(&key, &met);
        }
    }
    let deal = deal_for(&setup).map_err(|refusal| NoDeal::Nonsense(refusal.0))?;
    Ok(Dealt { deal, seed: setup.seed })
}

/// The current and the best, in which a friend's word has no part. Reactive, since the records change only when the status does.
fn streaks(session: Session) -> (u32, u32) {
    session.status();
    let mode = session.entry.mode(&session.setup().options);
    let totals = store::read(|progress| progress.records(session.entry)).totals(&mode);
    (totals.streak, totals.best_streak)
}

fn summary(session: Session, game: &Hangman) -> Summary {
    let title = match game.misses() {
        MISSES_ALLOWED => "Out of guesses",
        _ if session.is_assisted() => "Found, with help",
        0 => "Flawless",
        misses if misses + 1 == MISSES_ALLOWED => "Just in time",
        _ => "You got it",
    };
    let misses = format!("{}/{MISSES_ALLOWED}", game.misses());
    let beads: String = game.guesses().map(|(_, is_right)| if is_right { '🟣' } else { '⚫' }).collect();
    let (mut share, mut facts) = (format!("{misses} misses\n{beads}"), vec![("Misses", misses)]);
    if game.friends_clue().is_none() {
        let (streak, best) = streaks(session);
        share = format!("{} · {share}", game.category().label());
        facts.extend([("Streak", streak.to_string()), ("Best streak", best.to_string())]);
    }
    let stop = if game.word().ends_with(['.', '!', '?']) { "" } else { "." };
    Summary {
        title: title.to_owned(),
        line: format!("The word was {}{stop}", game.word()),
        share,
        facts,
        worth: if game.misses() == 0 { Worth::Feat } else { Worth::AsStatus },
        word: game.word().to_owned(),
        delay_ms: 600,
        ..Summary::default()
    }
}
