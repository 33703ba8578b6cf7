//! A finished turn-based game beside its rival's. Each game says what to draw, in its `portrait.rs`.

mod sheet;

use leptos::prelude::*;

use super::{Button, dialog};
use crate::browser::{Code, View, assets};
use crate::drivers::use_session;
use crate::play::portrait::Portray;
use crate::play::{History, TurnGame};
use crate::progress::referee;

const TITLE: &str = "Side by side";
const WHAT: &str = "The comparison";
const ICON: &str = "M4 5.5h6.5v13H4zM13.5 5.5H20v13h-6.5z";
const STYLESHEET: Code<()> =
    || Box::pin(async { assets::load_stylesheet("style/sides.css").await.then_some(()) });

/// In context: the code of the game's sheet.
#[derive(Clone, Copy)]
struct Offer(Code<View>);

/// A game's `Page` calls it with `on_demand!(<id>_sides, || sides::sheet(portrait))`.
pub fn offer(code: Code<View>) {
    provide_context(Offer(code));
}

pub fn sheet<G: TurnGame>(portray: Portray<G>) -> AnyView {
    sheet::draw(&|entry, [own, rival]| {
        let load = |save| -> Option<History<G>> { referee::history(entry, save).ok() };
        let (own, rival) = (load(own)?, load(rival)?);
        Some([portray(&own, &rival), portray(&rival, &own)])
    })
}

/// For the result card. It shows only where there are two games to compare.
#[component]
pub fn SidesButton() -> impl IntoView {
    let (session, offer) = (use_session(), use_context::<Offer>());
    move || {
        let (Offer(code), _) = offer.zip(session.rival_to_see())?;
        let show = move |sheet: View| {
            // The player can have played on while the code was on its way.
            if untrack(|| session.rival_to_see()).is_some() {
                session.note_rival_seen();
                dialog::open(TITLE, sheet);
            }
        };
        let open = move || session.with_code(STYLESHEET, WHAT, move |()| session.with_code(code, WHAT, show));
        Some(view! {
            <Button icon=ICON label=TITLE on_press=open />
            {session.seeing_is_help().then(|| view! { <p><small>"If you look, more play on this deal counts as assisted."</small></p> })}
        })
    }
}
