//! The result card's ways to send it.

use leptos::prelude::*;

use super::name::NameButton;
use super::parcel::{Packed, Parcel, TOOLS, Tools};
use super::{Summary, delivery};
use crate::browser::{Tasks, Timer, notices, on_demand, player};
use crate::components::{Button, Icon, dialog, icons};
use crate::drivers::use_session;
use crate::progress::Finish;

/// How long a press waits for the `Tools`. Most browsers still count it as the player's doing by then.
const PATIENCE_MS: u32 = 3000;
const COPIED_MS: u32 = 2500;
const GETTING_READY: &str = "Getting the link ready…";

/// Browsers share and copy only during the tap, so the link is made as soon as the card shows.
#[derive(Clone, Copy)]
struct Sending {
    parcel: StoredValue<Parcel>,
    tools: RwSignal<Option<Tools>>,
    packed: Memo<Option<Packed>>,
    /// A press that came before the tools.
    waiting: StoredValue<Option<Action>>,
    patience: Timer,
    is_copied: RwSignal<bool>,
    copied_timer: Timer,
    tasks: Tasks,
}

type Action = fn(Sending, Packed);

impl Sending {
    fn new(parcel: Parcel) -> Sending {
        let (parcel, tools) = (StoredValue::new(parcel), RwSignal::new(None::<Tools>));
        // A long run is not packed again for each letter that is typed into the sheet.
        let name = Memo::new(|before: Option<&String>| {
            let is_typing = dialog::is_open();
            before.filter(|_| is_typing).cloned().unwrap_or_else(player::name)
        });
        let packed = Memo::new(move |_| {
            let (pack, name) = (tools.get()?.pack, name.get());
            Some(untrack(|| pack(&parcel.read_value(), &name)))
        });
        let (waiting, is_copied) = (StoredValue::new(None), RwSignal::new(false));
        let (patience, copied_timer, tasks) = Default::default();
        on_cleanup(|| notices::withdraw(GETTING_READY));
        let sending = Sending { parcel, tools, packed, waiting, patience, is_copied, copied_timer, tasks };
        sending.fetch_tools();
        sending
    }

    fn fetch_tools(self) {
        self.tasks.spawn(async move {
            if let Some(tools) = on_demand!(share_result: Tools, TOOLS)().await {
                self.tools.set(Some(tools));
            }
            self.stop_waiting();
        });
    }

    fn press(self, action: Action) {
        self.parcel.read_value().keep_for_answer();
        if let Some(packed) = self.packed.get_untracked() {
            return action(self, packed);
        }
        if self.waiting.write_value().replace(action).is_none() {
            notices::pin(GETTING_READY);
            self.patience.after(PATIENCE_MS, move || self.stop_waiting());
            self.fetch_tools();
        }
    }

    fn stop_waiting(self) {
        let Some(action) = self.waiting.write_value().take() else { return };
        notices::withdraw(GETTING_READY);
        let unpacked = || {
            let unpacked = self.parcel.read_value().unpacked(&player::name());
            unpacked.caveat.into_iter().for_each(notices::notify);
            unpacked
        };
        action(self, self.packed.get_untracked().unwrap_or_else(unpacked));
    }

    fn share(self, Packed { link, .. }: Packed) {
        let parcel = self.parcel.read_value();
        let picture = self.tools.get_untracked().and_then(|tools| (tools.draw)(&parcel));
        delivery::share(parcel.text(&link), picture);
    }

    fn copy(self, Packed { link, .. }: Packed) {
        let copying = delivery::copy_link(link);
        self.tasks.spawn(async move {
            if copying.await {
                self.is_copied.set(true);
                notices::announce("Link copied.");
                self.copied_timer.after(COPIED_MS, move || self.is_copied.set(false));
            }
        });
    }

    fn send_file(self, Packed { file, .. }: Packed) {
        if let Some(text) = file {
            delivery::send_file(
                format!("freeplay-{}-challenge.txt", self.parcel.read_value().session.entry.id),
                text,
            );
        }
    }
}

#[component]
pub fn SendButtons(summary: Summary, finish: Finish) -> impl IntoView {
    let session = use_session();
    let parcel = Parcel { session, game: expect_context(), smoother: use_context(), summary, finish };
    let sending = Sending::new(parcel);
    let is_reply = Memo::new(move |_| session.friend().is_some());
    let share = move || {
        let label = if is_reply.get() { "Send back" } else { "Share" };
        view! { <Button icon=icons::SHARE label on_press=move || sending.press(Sending::share) /> }
    };
    let caveat = move || {
        let Packed { file, caveat, .. } = sending.packed.get()?;
        let send = move || sending.press(Sending::send_file);
        Some(view! {
            <div class="caveat">
                <p>{caveat?}</p>
                {file.map(|_| view! { <Button icon=icons::FILE label="Send as a file" on_press=send /> })}
            </div>
        })
    };
    let is_copied = sending.is_copied;
    view! {
        <div class="buttons sending">
            {share}
            <button type="button" class="button copy" class:done=is_copied on:click=move |_| sending.press(Sending::copy)>
                {move || view! { <Icon path=if is_copied.get() { icons::CHECK } else { icons::LINK } /> }}
                <span>{move || if is_copied.get() { "Copied" } else { "Copy link" }}</span>
            </button>
            <NameButton />
        </div>
        {caveat}
    }
}
