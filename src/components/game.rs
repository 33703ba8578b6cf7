//! What arrives with a game's file of code.

use leptos::prelude::AnyView;

use crate::play::Poster;
use crate::play::course::Course;
use crate::progress::Referee;

/// It is in the context of the game's page.
#[derive(Clone, Copy)]
pub struct GameCode {
    pub page: fn() -> AnyView,
    pub poster: Poster,
    /// For checking a backup's saves, and a rival's run.
    pub referee: Referee,
    pub course: Option<&'static Course>,
}
