//! The Today page: a day's sheet with the player's set, friends' results, the other dailies and the calendar.
//! `month` and `words` need no browser.

pub mod month;
mod words;

#[cfg(feature = "app")]
mod calendar;
#[cfg(feature = "app")]
mod chooser;
#[cfg(feature = "app")]
mod friends;
#[cfg(feature = "app")]
mod my_dailies;
#[cfg(feature = "app")]
mod page;
#[cfg(feature = "app")]
mod sheet;
#[cfg(feature = "app")]
mod tickets;

#[cfg(feature = "app")]
pub use page::TodayPage;
