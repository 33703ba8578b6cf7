//! The only home of listeners, timers, storage, audio, the frame loop and workers.
//!
//! Whatever is registered here belongs to the current reactive owner and ends with it, so set these
//! up while a view is being built, not in a callback.

mod serve;
pub use serve::{serve, serve_timed};

#[cfg(feature = "app")]
pub mod assets;
#[cfg(feature = "app")]
pub mod audio;
#[cfg(feature = "app")]
mod canvas;
#[cfg(feature = "app")]
pub mod clock;
#[cfg(feature = "app")]
pub mod crash;
#[cfg(feature = "app")]
pub mod effects;
#[cfg(feature = "app")]
pub mod files;
#[cfg(feature = "app")]
mod frames;
#[cfg(feature = "app")]
pub mod gamepads;
#[cfg(feature = "app")]
pub mod key_caps;
#[cfg(feature = "app")]
mod keys;
#[cfg(feature = "app")]
mod lasting;
#[cfg(feature = "app")]
mod listeners;
#[cfg(feature = "app")]
pub mod navigation;
#[cfg(feature = "app")]
pub mod notices;
#[cfg(feature = "app")]
mod on_demand;
#[cfg(feature = "app")]
pub mod outbox;
#[cfg(feature = "app")]
mod palette;
#[cfg(feature = "app")]
mod paste;
#[cfg(feature = "app")]
pub mod patience;
#[cfg(feature = "app")]
mod pen;
#[cfg(feature = "app")]
pub mod player;
#[cfg(feature = "app")]
mod pointer;
#[cfg(feature = "app")]
pub mod settings;
#[cfg(feature = "app")]
mod storage;
#[cfg(feature = "app")]
pub mod store;
#[cfg(feature = "app")]
pub mod taps;
#[cfg(feature = "app")]
mod tasks;
#[cfg(feature = "app")]
pub mod theme;
#[cfg(feature = "app")]
mod timers;
#[cfg(feature = "app")]
pub mod trail;
#[cfg(feature = "app")]
mod wake_lock;
#[cfg(feature = "app")]
mod worker;

#[cfg(feature = "app")]
pub(crate) use on_demand::on_demand;
#[cfg(feature = "app")]
pub use {
    canvas::Surface,
    frames::FrameLoop,
    keys::Key,
    lasting::lasting,
    listeners::{listen, on_media_change, on_resize},
    on_demand::{Code, View},
    palette::Palette,
    paste::on_paste,
    pen::Pen,
    pointer::{claim_drags, is_on_open_ground, is_within, on_swipe},
    tasks::{Later, Tasks, effect},
    timers::{Timer, sleep},
    wake_lock::keep_awake,
    worker::WorkerLink,
};
