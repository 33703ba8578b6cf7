//! The Today page: every game's daily, the arcade's streak and the calendar.

pub mod calendar;
pub mod sheet;
#[cfg(feature = "app")]
pub(super) mod view;
