//! Who is ahead on the day, and the link that brings a friend's results.

use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::sheet::Sheet;
use crate::browser::{clock, effect, navigation, notices, store};
use crate::components::share::OpenChallengeButton;
use crate::components::{Button, Icon, dialog, icons};
use crate::games::catalog::GAMES;
use crate::play::text::counted;
use crate::progress::compared::{Friend, Score};
use crate::progress::my_dailies::sheet_address;
use crate::progress::sent::{DayReading, SentDay};

/// Keeps the results that the address carries, and leads on to their day. `None` if there are none.
pub fn receive_link() -> Option<()> {
    let DayReading { sent, fault } = SentDay::read(&use_location().hash.get_untracked(), GAMES);
    fault.inspect(|fault| notices::notify(fault));
    let sent = sent?;
    if let Err(why) = store::change(|progress| progress.receive_day(&sent, clock::moment())) {
        notices::notify(&why.0);
        return None;
    }
    let friend = if sent.sender.name.is_empty() { "a friend" } else { &sent.sender.name };
    notices::notify(&format!("{} from {friend}", counted(sent.results.len(), "result", "results")));
    // Or a reload would bring back a friend who has been removed.
    let day = sent.day;
    effect(move || untrack(|| navigation::redirect(&sheet_address(day, clock::today()))));
    Some(())
}

#[component]
pub fn Friends(sheet: Sheet) -> impl IntoView {
    let standing = move |friend: Friend| {
        let score = friend.score(&sheet.arcade.read(), sheet.day());
        view! { <Standing friend score /> }
    };
    let friends = move || sheet.friends.get().into_iter().map(standing).collect_view();
    let note = move || {
        let friends = sheet.friends.read();
        match friends.iter().flat_map(|friend| &friend.results).all(|(_, received)| received.is_checked) {
            _ if friends.is_empty() => {
                "Share your day with a friend. Open the link to theirs, and their results stand beside yours."
            }
            true => "Their moves were played through the rules here, and gave these results.",
            false => "Results that came without their moves are on your friend’s word.",
        }
    };
    view! {
        <section class="panel day-friends" aria-label="Friends">
            <h2>"Friends"</h2>
            <ul>{friends}</ul>
            <FriendsAhead sheet />
            <p class="aside">{note}</p>
            <OpenChallengeButton />
        </section>
    }
}

#[component]
fn Standing(friend: Friend, score: Score) -> impl IntoView {
    let Friend { sender, label, .. } = friend;
    let remove = move || {
        // Without a name, a friend cannot be told from one day to the next.
        let text = match sender.name.is_empty() {
            true => "Their results of this day will go. Yours stay.",
            false => "All the results that they sent you will go. Yours stay.",
        };
        let sender = sender.clone();
        dialog::confirm("Remove this friend?", text, "Remove", move || {
            store::change(|progress| progress.forget_friend(&sender));
        });
    };
    view! {
        <li>
            <i aria-hidden="true">{label.chars().next().map(String::from)}</i>
            <b><bdi>{label.clone()}</bdi></b>" "
            <span class="day-score">{score.text(&label)}</span>
            <Button class="round" icon=icons::CLOSE label="Remove" on_press=remove attr:aria-label=format!("Remove {label}") />
        </li>
    }
}

/// From today's sheet to tomorrow's, where a friend in a time zone that is ahead has begun it.
#[component]
fn FriendsAhead(sheet: Sheet) -> impl IntoView {
    move || {
        let tomorrow = sheet.is_today().then(|| sheet.day().plus(1))?;
        let friends = store::read(|progress| progress.friends_on(tomorrow));
        let who = match &friends[..] {
            [] => return None,
            [friend] => friend.label.clone(),
            several => format!("{} friends", several.len()),
        };
        Some(view! {
            <a class="button" href=sheet_address(tomorrow, sheet.day())>
                <span>"Tomorrow’s results from "<bdi>{who}</bdi></span><Icon path=icons::RIGHT />
            </a>
        })
    }
}
