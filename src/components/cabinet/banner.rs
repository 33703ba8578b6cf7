//! The line in the top bar that greets a challenge, and says whether its result was checked.

use leptos::prelude::*;

use super::proof::Proof;
use super::rival::RivalSheet;
use crate::browser::on_demand;
use crate::components::{OnDemand, dialog};
use crate::drivers::{Rival, Who, use_session};
use crate::play::{Group, Origin};

#[component]
pub fn Banner() -> impl IntoView {
    let session = use_session();
    let is_friends_word = Memo::new(move |_| {
        session.entry.group == Group::Words && matches!(session.setup().origin, Origin::Custom(_))
    });
    let has_rival = Memo::new(move |_| session.rival().is_some());
    move || match (has_rival.get(), is_friends_word.get()) {
        (true, _) => view! { <RivalBanner /> }.into_any(),
        (_, true) => {
            let words = words(&session.sender_name(), "challenges you", "Find their word".to_owned());
            view! { <div class="challenged"><span>{words}</span></div> }.into_any()
        }
        _ => ().into_any(),
    }
}

#[component]
fn RivalBanner() -> impl IntoView {
    let session = use_session();
    let open = move |_| {
        let code = on_demand!(rival_sheet, || view! { <RivalSheet /> });
        dialog::open("Challenge", move || view! { <OnDemand code what="The challenge" /> });
    };
    let content = move || {
        let Rival { who, name, result, check, .. } = session.rival()?;
        let goal = result.goal(session.scale());
        Some(match who {
            Who::OwnBest => (words("Racing your best", "", goal), None),
            Who::Friend => (words(&name, "challenges you", goal), Some(view! { <Proof check /> })),
        })
    };
    view! { <button type="button" class="challenged" aria-haspopup="dialog" on:click=open><span>{content}</span></button> }
}

fn words(name: &str, verb: &'static str, goal: String) -> AnyView {
    let name = if name.is_empty() { "A friend" } else { name }.to_owned();
    view! { <span class="greeting"><b><bdi>{name}</bdi>" "{verb}</b>" "<span>{goal}</span></span>" " }
        .into_any()
}
