//! The top bar.

use leptos::prelude::*;

use super::banner::Banner;
use super::help::open_help;
use crate::browser::settings::{self, SOUND};
use crate::components::{Button, Heading, LinkButton, icons};
use crate::drivers::use_session;
use crate::play::Status;

const SHELF: &str = "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z";

#[component]
pub fn Bar(subtitle: AnyView, children: Children) -> impl IntoView {
    let session = use_session();
    let is_muted = || settings::get(&SOUND) == "off";
    let toggle_sound = move || settings::set(&SOUND, if is_muted() { "on" } else { "off" });
    let sheet = super::next_daily::sheet_behind(session);
    let hub = || view! { <LinkButton class="round to-hub" href="./" icon=SHELF label="All games" /> };
    view! {
        <header class="bar">
            <div class="heading">
                <Heading title=session.entry.title sheet>
                    {subtitle}
                    {session.replay().is_none().then(Banner)}
                </Heading>
            </div>
            {move || sheet.read().is_some().then(hub)}
            <Button class="round" icon=icons::HELP label="How to play" on_press=open_help />
            <Button class="round mute" icon=icons::SOUND label="Mute" on_press=toggle_sound pressed=is_muted />
            {children()}
        </header>
    }
}

#[component]
pub fn PauseButton() -> impl IntoView {
    let session = use_session();
    view! {
        <Button
            class="round"
            icon=icons::PAUSE
            label="Pause"
            on_press=move || session.toggle_pause()
            pressed=move || session.is_paused()
            obstacle=move || (session.status() != Some(Status::Playing)).then_some("There is no game running to pause.")
        />
    }
}
