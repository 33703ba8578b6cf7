//! Everything around the games: the router, the hub, the cabinet and the other pages.
//!
//! `icons`, `markup` and the list in `pages` need no browser, so that the site builder can use them.

#[cfg(feature = "app")]
pub mod cabinet;
#[cfg(feature = "app")]
mod continue_list;
#[cfg(feature = "app")]
pub mod controls;
#[cfg(feature = "app")]
pub mod dialog;
#[cfg(feature = "app")]
pub mod effects;
#[cfg(feature = "app")]
mod hub;
pub mod icons;
#[cfg(feature = "app")]
pub mod letter_keys;
pub mod markup;
#[cfg(feature = "app")]
pub mod notices;
#[cfg(feature = "app")]
pub mod on_demand;
pub mod pages;
#[cfg(feature = "app")]
pub mod router;
#[cfg(feature = "app")]
pub mod settings;
#[cfg(feature = "app")]
pub mod share;
#[cfg(feature = "app")]
pub(crate) mod store;
pub mod strip;

#[cfg(feature = "app")]
pub use router::start;
