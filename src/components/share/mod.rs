//! Sending a result or a link to a friend, and opening a challenge that came as a file.

mod art;
mod delivery;
mod file;
mod name;
mod parcel;
mod picture;
mod sending;

pub use super::merit::Worth;
pub use super::summary::Summary;
pub use delivery::{share_deal, share_text};
pub use file::OpenChallengeButton;
pub use name::{NameButton, NameField};
pub use sending::SendButtons;
