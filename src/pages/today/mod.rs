//! The Today page: every game's daily, the arcade's streak and the calendar. `month` needs no browser.

pub mod month;

#[cfg(feature = "app")]
mod banner;
#[cfg(feature = "app")]
mod calendar;
#[cfg(feature = "app")]
mod page;
#[cfg(feature = "app")]
mod sheet;
#[cfg(feature = "app")]
mod tickets;

#[cfg(feature = "app")]
pub use page::TodayPage;
