//! What a game says of its ending.

/// It goes on the result card. All but `line` is shared too, so that must spoil nothing.
#[derive(Clone, Default)]
pub struct Summary {
    pub title: String,
    /// One sentence, or nothing.
    pub line: String,
    /// `(label, value)`.
    pub facts: Vec<(&'static str, String)>,
    /// Lines for the shared text, in place of the facts.
    pub share: String,
    /// How long the card waits for the last move's animation.
    pub delay_ms: u32,
}
