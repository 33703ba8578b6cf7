//! How much an ending deserves, which sets the result card's look, its burst and its tune.

use crate::play::{Origin, Setup, Status};

/// A win with more hints and undos than this is only a finish.
const MOST_HELPS: u32 = 3;

/// `(option, value, what the ribbon says)`, in whichever game has it. The hardest come first.
const HARD_LEVELS: [(&str, &str, &str); 8] = [
    ("level", "master", "Master level"),
    ("level", "expert", "Expert level"),
    ("level", "hard", "Hard level"),
    ("board", "hard", "Hard board"),
    ("deals", "hard", "Hard deal"),
    ("bot", "fast", "Strongest bot"),
    ("bot", "sharp", "Strong bot"),
    ("rows", "100", "Deepest dig"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Loss,
    Draw,
    /// Nothing to cheer, and nothing to regret.
    Finish,
    /// One of a win, a best that was beaten, and a hard level or a feat.
    Win,
    /// More than one of those.
    Great,
}

/// What a game knows of its ending that the status does not tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Worth {
    #[default]
    AsStatus,
    /// It is never cheered, as nothing was at stake.
    Pastime,
    /// It ran its course, neither won nor lost.
    Score,
    /// It is a win, whatever the status.
    Win,
    /// A rare win, which the title names.
    Feat,
    /// It was played the hard way, by this name.
    Hard(&'static str),
}

/// All that bears on the grade.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    pub status: Status,
    pub worth: Worth,
    pub hard_level: Option<&'static str>,
    /// Whether it earned one of its game's `Measures::feats`.
    pub has_feat: bool,
    /// From 1, if it is in its top ten.
    pub rank: Option<u32>,
    /// The best of the other games of its mode.
    pub other_best: Option<u32>,
    pub beat_friend: bool,
    pub help: Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Unaided,
    /// So many hints, and undos that are not free.
    Taken(u32),
    KnewDeal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit {
    pub grade: Grade,
    /// A helped game has none: it is ranked apart, and not praised for that.
    pub rank: Option<u32>,
    pub beaten_best: Option<u32>,
    pub hard_level: Option<&'static str>,
}

impl Grade {
    /// The spelling in `data-grade`.
    pub fn name(self) -> &'static str {
        ["loss", "draw", "finish", "win", "great"][self as usize]
    }
}

impl Merit {
    pub fn of(showing: Showing) -> Merit {
        let Showing { status, worth, help, .. } = showing;
        let is_win = match worth {
            Worth::AsStatus | Worth::Hard(_) => status == Status::Won,
            Worth::Pastime | Worth::Score => false,
            Worth::Win | Worth::Feat => true,
        };
        let is_earned = worth != Worth::Pastime
            && match help {
                Help::Unaided => true,
                Help::Taken(count) => count <= MOST_HELPS,
                Help::KnewDeal => false,
            };
        let rank = showing.rank.filter(|_| help == Help::Unaided);
        let is_best = rank == Some(1);
        let beaten_best = showing.other_best.filter(|_| is_best && is_earned);
        let is_own_win = is_win && help == Help::Unaided;
        let hard_level = if let Worth::Hard(name) = worth { Some(name) } else { showing.hard_level };
        let is_rare = is_own_win && (hard_level.is_some() || showing.has_feat || worth == Worth::Feat);

        let honours = [is_earned && (is_win || showing.beat_friend), beaten_best.is_some(), is_rare];
        let grade = match honours.into_iter().filter(|&is_had| is_had).count() {
            0 if is_win || is_best || matches!(worth, Worth::Pastime | Worth::Score) => Grade::Finish,
            0 if status == Status::Drawn => Grade::Draw,
            0 => Grade::Loss,
            1 => Grade::Win,
            _ => Grade::Great,
        };
        Merit { grade, rank, beaten_best, hard_level: hard_level.filter(|_| is_own_win) }
    }

    pub fn has_medal(self) -> bool {
        self.grade == Grade::Great || self.beaten_best.is_some()
    }

    /// Where it stands among the player's results.
    pub fn place(self) -> Option<String> {
        Some(match self.rank? {
            1 => "New best".to_owned(),
            rank => format!("No. {rank} in your top ten"),
        })
    }
}

/// A deal of the player's own making has no level, whatever its options say.
pub fn hard_level(setup: &Setup) -> Option<&'static str> {
    let (.., name) = HARD_LEVELS.into_iter().find(|&(key, value, _)| setup.options.get(key) == value)?;
    (!matches!(setup.origin, Origin::Custom(_))).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::catalog::GAMES;
    use crate::play::{Options, Values};

    const WON: Showing = Showing {
        status: Status::Won,
        worth: Worth::AsStatus,
        hard_level: None,
        has_feat: false,
        rank: None,
        other_best: None,
        beat_friend: false,
        help: Help::Unaided,
    };
    const LOST: Showing = Showing { status: Status::Lost, ..WON };
    const WON_BEST: Showing = Showing { rank: Some(1), other_best: Some(40), ..WON };
    const EXPERT: Showing = Showing { hard_level: Some("Expert level"), ..WON };

    #[test]
    fn an_ending_is_graded_by_what_it_took() {
        for (showing, grade) in [
            (LOST, Grade::Loss),
            (Showing { status: Status::Lost, ..EXPERT }, Grade::Loss),
            (Showing { worth: Worth::Hard("Hard mode"), ..LOST }, Grade::Loss),
            (Showing { has_feat: true, ..LOST }, Grade::Loss),
            (Showing { rank: Some(2), other_best: Some(40), ..LOST }, Grade::Loss),
            (Showing { status: Status::Drawn, ..WON }, Grade::Draw),
            (Showing { rank: Some(1), ..LOST }, Grade::Finish),
            (Showing { worth: Worth::Score, ..WON }, Grade::Finish),
            (Showing { worth: Worth::Score, ..LOST }, Grade::Finish),
            (Showing { worth: Worth::Pastime, beat_friend: true, ..WON_BEST }, Grade::Finish),
            (Showing { help: Help::Taken(4), ..WON_BEST }, Grade::Finish),
            (Showing { help: Help::KnewDeal, ..EXPERT }, Grade::Finish),
            (WON, Grade::Win),
            (Showing { rank: Some(1), ..WON }, Grade::Win),
            (Showing { help: Help::Taken(3), ..EXPERT }, Grade::Win),
            (Showing { status: Status::Lost, ..WON_BEST }, Grade::Win),
            (Showing { worth: Worth::Score, ..WON_BEST }, Grade::Win),
            (Showing { worth: Worth::Win, ..LOST }, Grade::Win),
            (Showing { beat_friend: true, ..LOST }, Grade::Win),
            (Showing { beat_friend: true, ..WON }, Grade::Win),
            (WON_BEST, Grade::Great),
            (EXPERT, Grade::Great),
            (Showing { has_feat: true, ..WON }, Grade::Great),
            (Showing { worth: Worth::Feat, ..LOST }, Grade::Great),
            (Showing { worth: Worth::Hard("Hard mode"), ..WON }, Grade::Great),
        ] {
            assert_eq!(Merit::of(showing).grade, grade, "{showing:?}");
        }
    }

    #[test]
    fn a_helped_game_has_no_place_no_ribbon_and_no_medal() {
        let unaided = Showing { hard_level: EXPERT.hard_level, ..WON_BEST };
        let praise = |it: Merit| (it.place(), it.beaten_best, it.hard_level, it.has_medal());
        assert_eq!(praise(Merit::of(unaided)), (Some("New best".into()), Some(40), EXPERT.hard_level, true));
        for help in [Help::Taken(1), Help::Taken(63), Help::KnewDeal] {
            assert_eq!(praise(Merit::of(Showing { help, ..unaided })), (None, None, None, false));
        }
    }

    #[test]
    fn these_are_the_hard_levels_of_the_catalog() {
        let mut hard = Vec::new();
        for entry in GAMES {
            for spec in entry.options {
                let Values::OneOf(values) = spec.values else { continue };
                for (value, _) in values {
                    let setup =
                        Setup { options: Options::from_pairs(&[(spec.key, value)]), ..Setup::default() };
                    hard.extend(hard_level(&setup).map(|_| format!("{} {value}", entry.id)));
                    assert_eq!(hard_level(&Setup { origin: Origin::Custom(String::new()), ..setup }), None);
                }
            }
        }
        hard.sort();
        assert_eq!(
            hard.join(", "),
            "gomoku hard, gomoku master, minesweeper expert, minesweeper hard, solitaire hard, sudoku expert, \
             sudoku hard, tetris 100, tetris fast, tetris sharp"
        );
    }
}
