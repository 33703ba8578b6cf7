//! The only home of listeners, timers, storage, audio, the frame loop and workers.
//!
//! Whatever is registered here belongs to the current reactive owner and ends with it, so set these
//! up while a view is being built, not in a callback.

pub mod assets;
pub mod audio;
mod canvas;
pub mod clock;
pub mod crash;
pub mod effects;
pub mod files;
mod frames;
pub mod gamepads;
pub mod key_caps;
mod keys;
mod lasting;
mod listeners;
pub mod navigation;
pub mod notices;
mod on_demand;
pub mod outbox;
mod palette;
mod paste;
pub mod patience;
mod pen;
pub mod player;
mod pointer;
pub mod settings;
mod storage;
pub mod store;
pub mod taps;
mod tasks;
pub mod theme;
mod timers;
pub mod trail;
mod wake_lock;
mod worker;

pub(crate) use on_demand::on_demand;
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
