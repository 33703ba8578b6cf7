//! The arcade's pages. `PAGES` and `markup` need no browser, so that the site builder can use them.

#[cfg(feature = "app")]
mod celebration;
#[cfg(feature = "app")]
mod export;
#[cfg(feature = "app")]
mod frame;
#[cfg(feature = "app")]
pub mod hub;
#[cfg(feature = "app")]
pub mod learn;
mod list;
pub mod markup;
#[cfg(feature = "app")]
mod pieces;
#[cfg(feature = "app")]
pub mod records;
#[cfg(feature = "app")]
mod reminder;
#[cfg(feature = "app")]
mod routes;
#[cfg(feature = "app")]
pub mod settings;
mod strip;
pub mod today;

pub use list::PAGES;
#[cfg(feature = "app")]
pub use {
    frame::NotFound,
    routes::{GameRoutes, hub_route, page_route, take_over},
};
