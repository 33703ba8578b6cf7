//! What the arcade knows of a game without loading its code.

use super::{Day, OptionSpec, Options, Ranking, Scale, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Puzzles,
    Words,
    CardsAndBoard,
    Action,
}

impl Group {
    pub const ALL: [Group; 4] = [Self::Puzzles, Self::Words, Self::CardsAndBoard, Self::Action];

    pub fn title(self) -> &'static str {
        match self {
            Self::Puzzles => "Puzzles",
            Self::Words => "Words",
            Self::CardsAndBoard => "Cards and board",
            Self::Action => "Action",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Tomato,
    Amber,
    Leaf,
    Teal,
    Sky,
    Violet,
    Rose,
}

impl Accent {
    /// The name of its CSS custom property, and its value in `data-accent`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tomato => "tomato",
            Self::Amber => "amber",
            Self::Leaf => "leaf",
            Self::Teal => "teal",
            Self::Sky => "sky",
            Self::Violet => "violet",
            Self::Rose => "rose",
        }
    }
}

/// How to play, as plain paragraphs. The first four are the lines under its pictures, and the rest are details.
pub type Help = &'static [&'static str];

/// A game's bulky texts. They stay out of its `Entry`, which every page downloads.
#[derive(Clone, Copy, Debug)]
pub struct Poster {
    /// The inside of a 120×72 SVG, drawn on the accent colour. See `style/art.css`.
    pub art: &'static str,
    pub help: Help,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The address without its slash. Storage keys and daily seeds depend on it too.
    pub id: &'static str,
    pub title: &'static str,
    /// One short line for the shelf.
    pub blurb: &'static str,
    pub group: Group,
    pub accent: Accent,
    /// The name of its file in `style/games`, without `.css`.
    pub stylesheet: &'static str,
    /// The name of its web worker's binary.
    pub worker: Option<&'static str>,
    /// Files under `public/` that it fetches.
    pub assets: &'static [&'static str],
    /// `(keys, what they do)`, with a space between keys. One that goes by its place is named as `KeyW`.
    pub keys: &'static [(&'static str, &'static str)],
    /// Choices that shape a game. They go into links, and changing one starts a new game.
    pub options: &'static [OptionSpec],
    /// Choices of look and handling, which leave the game as it is.
    pub preferences: &'static [OptionSpec],
    /// The daily's options, where they are not the defaults.
    pub daily: &'static [(&'static str, &'static str)],
    /// Whether the bare address opens today's puzzle. The player's own game is then at `?practice`.
    pub opens_daily: bool,
    /// Whether its games can be reviewed. `games/coaches.rs` names the coach.
    pub has_coach: bool,
    /// Whether it has lessons. `games/courses.rs` names the course.
    pub has_course: bool,
    /// The link parameter that carries a deal of the player's own making.
    pub custom: Option<&'static str>,
    /// What such a deal is called.
    pub custom_name: &'static str,
    /// Whether such a deal counts as a game played.
    pub records_custom: bool,
    /// For each dealer after the first, from version 2 on: the date of the first daily that it deals.
    pub later_dealers: &'static [Day],
    pub ranking: fn(&Options) -> Ranking,
    /// Whether its times are given to the hundredth of a second, and not to the tenth.
    pub times_in_hundredths: bool,
}

impl PartialEq for Entry {
    fn eq(&self, other: &Entry) -> bool {
        self.id == other.id
    }
}

impl Eq for Entry {}

impl Entry {
    /// The base that each game's `about.rs` fills in. The catalog adds the id and the title.
    pub const PLAIN: Entry = Entry {
        id: "",
        title: "",
        blurb: "",
        group: Group::Puzzles,
        accent: Accent::Amber,
        stylesheet: "",
        worker: None,
        assets: &[],
        keys: &[],
        options: &[],
        preferences: &[],
        daily: &[],
        opens_daily: false,
        has_coach: false,
        has_course: false,
        custom: None,
        custom_name: "Custom game",
        records_custom: true,
        later_dealers: &[],
        ranking: |_| Ranking::HighScore,
        times_in_hundredths: false,
    };

    pub fn scale(&self, ranking: Ranking) -> Scale {
        // A snake wins at a set length. An `Entry` cannot say so: it is built by hand, and so takes no new field.
        Scale { ranking, in_hundredths: self.times_in_hundredths, wins_score_alike: self.id == "snake" }
    }

    /// The address of the player's own game, relative to the site's root.
    pub fn home(&self) -> String {
        format!("{}/{}", self.id, if self.opens_daily { "?practice" } else { "" })
    }

    pub fn daily_options(&self) -> Options {
        Options::from_pairs(self.daily).completed(self.options)
    }

    /// The version of the dealer that deals the player's own games.
    pub fn newest_dealer(&self) -> u32 {
        1 + self.later_dealers.len() as u32
    }

    pub fn dealer_of_daily(&self, day: Day) -> u32 {
        1 + self.later_dealers.iter().filter(|&&first| first <= day).count() as u32
    }

    /// The key under which games with these options are ranked together, as `level=hard&draw=3`.
    pub fn mode(&self, options: &Options) -> String {
        Vec::from_iter(self.mode_parts(options).map(|(spec, value)| format!("{}={value}", spec.key)))
            .join("&")
    }

    /// The options that a mode stands for, with defaults for the rest.
    pub fn mode_options(&self, mode: &str) -> Options {
        let pairs: Vec<(&str, &str)> = mode.split('&').filter_map(|part| part.split_once('=')).collect();
        Options::from_pairs(&pairs).completed(self.options)
    }

    /// As `Hard · Draw 3`. Empty for a game with one mode. A default goes unsaid if it is the least of a range, or
    /// if the game's usual mode has no name.
    pub fn mode_label(&self, options: &Options) -> String {
        let is_usual_unnamed = self.options.first().is_some_and(|spec| spec.default == OptionSpec::STANDARD);
        let telling = self.mode_parts(options).filter(|&(spec, value)| {
            let is_least = matches!(spec.values, Values::Between(least, _) if value.parse() == Ok(least));
            value != spec.default || !(is_least || is_usual_unnamed)
        });
        Vec::from_iter(telling.map(|(spec, value)| spec.describe(value))).join(" · ")
    }

    fn mode_parts<'a>(&self, options: &'a Options) -> impl Iterator<Item = (&'static OptionSpec, &'a str)> {
        (self.options.iter().filter(|spec| spec.splits_records))
            .filter_map(|spec| Some((spec, options.find(spec.key)?)))
            .filter(|&(_, value)| value != OptionSpec::STANDARD)
    }
}
