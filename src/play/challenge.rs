//! The sender's result in a shared link, and how a friend's compares. Nothing signs it.

use std::cmp::Ordering;

use super::text::noting_help;
use super::{Entry, Outcome, Ranking, Scale, Setup, Status};

const DEAD_HEAT: &str = "A dead heat.";

/// Whose result the player is up against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent<'a> {
    /// By name, which may be empty.
    Friend(&'a str),
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    OwnBest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub status: Status,
    /// What the game ranks by, or 0 where a result that is not a win has no rank.
    pub value: u32,
    pub assisted: bool,
}

impl Challenge {
    pub const PARAMETER: &'static str = "beat";

    /// `None` if the game is not ranked.
    pub fn of(outcome: &Outcome, ranking: Ranking) -> Option<Challenge> {
        (ranking != Ranking::Unranked).then(|| Challenge {
            status: if outcome.status.is_over() { outcome.status } else { Status::Lost },
            value: outcome.value(ranking).unwrap_or(0),
            assisted: outcome.assisted,
        })
    }

    /// As `won-95400` or `lost-1280-assisted`.
    pub fn write(&self) -> String {
        format!("{}-{}{}", self.status.name(), self.value, if self.assisted { "-assisted" } else { "" })
    }

    /// Of the deal with this result to beat, relative to the site's root.
    pub(crate) fn address(&self, entry: &Entry, setup: &Setup) -> String {
        format!("{}&{}={}", setup.address(entry), Self::PARAMETER, self.write())
    }

    /// Takes any case, and the punctuation of a sentence that a chat app made part of the link.
    pub fn read(text: &str) -> Option<Challenge> {
        let text = text.trim_matches(|letter: char| !letter.is_ascii_alphanumeric()).to_ascii_lowercase();
        let plain = text.strip_suffix("-assisted");
        let (status, value) = plain.unwrap_or(&text).split_once('-')?;
        let status = Status::named(status).filter(|status| status.is_over())?;
        Some(Challenge { status, value: value.parse().ok()?, assisted: plain.is_some() })
    }

    /// The result as a player reads it, as `4 guesses` or `No win`.
    pub fn text(&self, scale: impl Into<Scale>) -> String {
        let scale = scale.into();
        match (self.standing(scale), self.status) {
            ((Status::Won, _), _) => scale.text(self.value),
            (_, Status::Drawn) => "A draw".to_owned(),
            _ => "No win".to_owned(),
        }
    }

    /// As `text`, and `4 guesses (assisted)` where it had help.
    pub(crate) fn text_in_full(&self, scale: Scale) -> String {
        noting_help(self.text(scale), self.assisted)
    }

    /// What there is to do, for the banner above the board.
    pub fn goal(&self, scale: impl Into<Scale>) -> String {
        let scale = scale.into();
        match self.standing(scale) {
            (_, 0) if scale.ranking == Ranking::HighScore => "Score where your friend did not".to_owned(),
            (Status::Won, _) => {
                let verb = if self.may_be_perfect(scale) { "Match" } else { "Beat" };
                format!("{verb} {}", self.text_in_full(scale))
            }
            _ => "Win where your friend did not".to_owned(),
        }
    }

    /// `Greater` if this result is the better, with a sentence that says by how much.
    pub fn against(&self, theirs: &Challenge, scale: impl Into<Scale>) -> (Ordering, String) {
        self.against_whom(theirs, Opponent::Friend(""), scale.into())
    }

    /// As `against`, where it is known whose result `theirs` is.
    pub(crate) fn against_whom(
        &self,
        theirs: &Challenge,
        opponent: Opponent,
        scale: Scale,
    ) -> (Ordering, String) {
        let (order, margin) = (self.order(theirs, scale), self.margin(theirs, scale));
        let sentence = match (order, opponent) {
            (Ordering::Greater, Opponent::Friend("")) => format!("You beat your friend{margin}."),
            (Ordering::Greater, Opponent::Friend(name)) => format!("You beat {name}{margin}."),
            (Ordering::Greater, Opponent::OwnBest) => format!("You beat your best{margin}."),
            (Ordering::Less, Opponent::Friend("")) => format!("Your friend wins{margin}."),
            (Ordering::Less, Opponent::Friend(name)) => format!("{name} wins{margin}."),
            (Ordering::Less, Opponent::OwnBest) => format!("Your best stands{margin}."),
            (Ordering::Equal, Opponent::Friend(_)) => DEAD_HEAT.to_owned(),
            (Ordering::Equal, Opponent::OwnBest) => "You matched your best.".to_owned(),
        };
        (order, sentence)
    }

    /// How the two compare, in a message to the friend who sent `theirs`. `name` may be empty.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn reply_to(&self, theirs: &Challenge, name: &str, scale: Scale) -> String {
        let (friend, wins) = if name.is_empty() { ("You", "win") } else { (name, "wins") };
        let side = |name: &str, result: &Challenge| format!("{name}: {}", result.text_in_full(scale));
        let margin = self.margin(theirs, scale);
        let verdict = match self.order(theirs, scale) {
            Ordering::Greater => format!("I win{margin}."),
            Ordering::Less => format!("{friend} {wins}{margin}."),
            Ordering::Equal => DEAD_HEAT.to_owned(),
        };
        format!("{} · {}\n{verdict}", side(friend, theirs), side("Me", self))
    }

    /// `Greater` if this result is the better.
    pub(crate) fn order(&self, theirs: &Challenge, scale: Scale) -> Ordering {
        let merit = |result: &Challenge| {
            let (status, value) = result.standing(scale);
            (
                status == Status::Won,
                status == Status::Drawn,
                if scale.ranking.is_by_score() { value } else { !value },
            )
        };
        merit(self).cmp(&merit(theirs))
    }

    /// As ` by 2 guesses`. Empty between a win and a result that is none.
    fn margin(&self, theirs: &Challenge, scale: Scale) -> String {
        let ((our_status, our_value), (their_status, their_value)) =
            (self.standing(scale), theirs.standing(scale));
        let gap = our_value.abs_diff(their_value);
        match scale.ranking {
            _ if our_status != their_status => String::new(),
            Ranking::FastestWin if gap < 60_000 => format!(" by {}{} s", gap / 1000, scale.fraction(gap)),
            Ranking::Winnings { .. } => format!(" by ${gap}"),
            _ => format!(" by {}", scale.text(gap)),
        }
    }

    /// Whether the rules may allow nothing better. To match such a result is always possible.
    fn may_be_perfect(&self, scale: Scale) -> bool {
        let is_won = self.status == Status::Won;
        match scale.ranking {
            Ranking::GUESSES => self.value <= 1,
            // A row takes five, and no fewer where an opening's stones are of no use to it.
            Ranking::STONES => self.value <= 5,
            Ranking::Fewest(..) => self.value == 0,
            Ranking::FastestWin => scale.as_shown(self.value) == 0,
            // A win has every card home.
            Ranking::Winnings { .. } => is_won,
            Ranking::HighScore | Ranking::Unranked => is_won && scale.wins_score_alike,
        }
    }

    /// The status and the value that are compared. A score counts however the game ended, and times
    /// are compared as they are shown.
    fn standing(&self, scale: Scale) -> (Status, u32) {
        match scale.ranking {
            _ if scale.ranking.is_by_score() => (Status::Won, self.value),
            _ if self.status != Status::Won => (self.status, 0),
            Ranking::FastestWin => (Status::Won, scale.as_shown(self.value)),
            _ => (Status::Won, self.value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_reads_back_from_its_link() {
        for text in ["won-95400", "lost-1280-assisted", "drawn-0", "won-4294967295"] {
            assert_eq!(Challenge::read(text).map(|challenge| challenge.write()).as_deref(), Some(text));
        }
        assert_eq!(Challenge::read(" WON-4)."), Challenge::read("won-4"));
    }

    #[test]
    fn nonsense_is_refused() {
        for text in
            ["", "won", "won-", "won--4", "playing-4", "won-4-x", "won-4294967296", "won-1.5", "<b>-4"]
        {
            assert_eq!(Challenge::read(text), None, "{text}");
        }
    }

    #[test]
    fn a_game_that_shows_hundredths_is_decided_by_them() {
        let scale = Scale { in_hundredths: true, ..Ranking::FastestWin.into() };
        let [ours, close, theirs] =
            ["won-61010", "won-61019", "won-61090"].map(|it| Challenge::read(it).unwrap());
        assert_eq!(ours.against(&theirs, scale).1, "You beat your friend by 0.08 s.");
        assert_eq!(ours.against(&close, scale).1, "A dead heat.");
        assert_eq!(theirs.goal(scale), "Beat 1:01.09");
    }

    #[test]
    fn results_compare_as_their_game_ranks() {
        let guesses = Ranking::Fewest("guess", "guesses");
        for (ranking, ours, theirs, sentence) in [
            (Ranking::HighScore, "lost-900", "won-700", "You beat your friend by 200."),
            (Ranking::Winnings { stake: 52 }, "lost-15", "lost-60", "Your friend wins by $45."),
            (Ranking::HighScore, "lost-0", "lost-0", "A dead heat."),
            (Ranking::FastestWin, "won-61000", "won-58540", "Your friend wins by 2.5 s."),
            (Ranking::FastestWin, "won-1000", "won-91000", "You beat your friend by 1:30.0."),
            (Ranking::FastestWin, "won-61010", "won-61090", "A dead heat."),
            (Ranking::FastestWin, "lost-0", "won-61090", "Your friend wins."),
            (guesses, "won-3", "won-4", "You beat your friend by 1 guess."),
            (guesses, "won-6", "lost-0", "You beat your friend."),
            (guesses, "drawn-0", "lost-0", "You beat your friend."),
            (guesses, "lost-0", "lost-3", "A dead heat."),
        ] {
            let (ours, theirs) = (Challenge::read(ours).unwrap(), Challenge::read(theirs).unwrap());
            let (order, text) = ours.against(&theirs, ranking);
            assert_eq!(text, sentence);
            assert_eq!(theirs.against(&ours, ranking).0, order.reverse());
        }
    }

    #[test]
    fn the_words_say_whose_result_it_is() {
        let scale = Scale::from(Ranking::HighScore);
        let [low, high] = ["lost-700", "lost-900"].map(|it| Challenge::read(it).unwrap());
        for (ours, theirs, opponent, sentence) in [
            (high, low, Opponent::Friend("Ana"), "You beat Ana by 200."),
            (low, high, Opponent::Friend("Ana"), "Ana wins by 200."),
            (low, low, Opponent::Friend("Ana"), "A dead heat."),
            (high, low, Opponent::OwnBest, "You beat your best by 200."),
            (low, high, Opponent::OwnBest, "Your best stands by 200."),
            (low, low, Opponent::OwnBest, "You matched your best."),
        ] {
            assert_eq!(ours.against_whom(&theirs, opponent, scale).1, sentence);
        }
    }

    #[test]
    fn a_reply_gives_both_results_as_the_one_who_sends_it_would() {
        for (ours, theirs, name, reply) in [
            ("won-2", "won-4", "Ana", "Ana: 4 guesses · Me: 2 guesses\nI win by 2 guesses."),
            (
                "won-5",
                "won-4-assisted",
                "Ana",
                "Ana: 4 guesses (assisted) · Me: 5 guesses\nAna wins by 1 guess.",
            ),
            ("lost-0", "won-4", "", "You: 4 guesses · Me: No win\nYou win."),
            ("won-4", "won-4", "", "You: 4 guesses · Me: 4 guesses\nA dead heat."),
        ] {
            let (ours, theirs) = (Challenge::read(ours).unwrap(), Challenge::read(theirs).unwrap());
            assert_eq!(ours.reply_to(&theirs, name, Ranking::Fewest("guess", "guesses").into()), reply);
        }
    }
}
