//! The Records page.

mod charts;
pub mod panels;
#[cfg(feature = "app")]
pub(super) mod view;
