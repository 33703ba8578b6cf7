//! The top bar.

use leptos::prelude::*;

use super::banner::Banner;
use super::help::open_help;
use crate::browser::settings::{self, SOUND};
use crate::components::{Button, Heading, icons};
use crate::drivers::use_session;
use crate::play::Status;

#[component]
pub fn Bar(subtitle: AnyView, children: Children) -> impl IntoView {
    let session = use_session();
    let is_muted = || settings::get(&SOUND) == "off";
    let toggle_sound = move || settings::set(&SOUND, if is_muted() { "on" } else { "off" });
    view! {
        <header class="bar">
            <div class="heading">
                <Heading title=session.entry.title sheet=super::next_daily::sheet_behind(session)>
                    {subtitle}
                    {session.replay().is_none().then(Banner)}
                </Heading>
            </div>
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
