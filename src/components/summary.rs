//! What a game says of its ending.

use super::merit::Worth;

/// `(label, value)`.
pub type Fact = (&'static str, String);

/// It goes on the result card. The title and the facts are shared too, so they must spoil nothing.
#[derive(Clone, Default)]
pub struct Summary {
    pub title: String,
    /// One sentence, or nothing.
    pub line: String,
    /// The card's large figure, where that is not the first of the facts.
    pub headline: Option<Fact>,
    pub facts: Vec<Fact>,
    /// `(term, meaning)`, for those on the card that a newcomer would not know.
    pub terms: Vec<(&'static str, &'static str)>,
    pub worth: Worth,
    /// The word that was found, whose letters fly in the burst.
    pub word: String,
    /// What `Play again` is called, where a button beside it keeps the deal.
    pub new_deal: Option<&'static str>,
    /// Lines for the shared text, in place of the facts.
    pub share: String,
    /// How long the card waits for the last move's animation.
    pub delay_ms: u32,
}

impl Summary {
    /// The card's large figure, and the facts that go below it.
    pub fn headline_and_rest(&self) -> (Option<Fact>, Vec<Fact>) {
        let mut facts = self.headline.iter().chain(&self.facts).cloned();
        (facts.next(), facts.collect())
    }

    /// Without the facts that tell a friend nothing: those that have no value, and the noughts of a game that
    /// was not won. The first is the result itself, and stays.
    pub fn to_share(&self, is_won: bool) -> Summary {
        let is_nought = |value: &str| value.trim_matches(['0', '.', '%']).is_empty();
        let mut facts = self.facts.clone();
        let rest = facts.split_off(facts.len().min(1));
        facts.extend(rest.into_iter().filter(|(_, value)| value != "–" && (is_won || !is_nought(value))));
        Summary { facts, ..self.clone() }
    }

    /// What follows the title in the shared text.
    pub fn body(&self) -> String {
        match self.share.as_str() {
            "" => {
                Vec::from_iter(self.facts.iter().map(|(label, value)| format!("{label} {value}"))).join(" · ")
            }
            share => share.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_shared_has_no_empty_figures() {
        let facts =
            [("Score", "0"), ("Lines", "0"), ("Won", "0%"), ("Rate", "0.00"), ("Aim", "–"), ("Level", "10")];
        let summary = Summary {
            facts: facts.map(|(label, value)| (label, value.to_owned())).to_vec(),
            ..Summary::default()
        };
        assert_eq!(summary.to_share(false).body(), "Score 0 · Level 10");
        assert_eq!(summary.to_share(true).body(), "Score 0 · Lines 0 · Won 0% · Rate 0.00 · Level 10");
        assert_eq!(Summary::default().to_share(false).body(), "");
        assert_eq!(Summary { share: "X/6".to_owned(), ..summary }.to_share(false).body(), "X/6");
    }
}
