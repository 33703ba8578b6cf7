use super::*;
use crate::play::Status::{Lost, Playing, Won};
use crate::play::{Entry, Outcome, Ranking, Rng};
use crate::progress::records::{Report, Stage};
use crate::progress::testing::report;

/// 9 March 2026. February is from 36 to 9 days before it.
const TODAY: Day = Day(20_521);
const FEBRUARY: i32 = -20;

static POINTS: Entry = Entry::PLAIN;
static TIMED: Entry = Entry { ranking: |_| Ranking::FastestWin, ..Entry::PLAIN };
static GUESSES: Entry = Entry { ranking: |_| Ranking::Fewest("guess", "guesses"), ..Entry::PLAIN };
static VEGAS: Entry = Entry { ranking: |_| Ranking::Winnings { stake: 52 }, ..Entry::PLAIN };
static FRIENDS: Entry = Entry { ranking: |_| Ranking::Unranked, ..Entry::PLAIN };

/// One game's stored values on one device.
#[derive(Clone)]
struct Player {
    entry: &'static Entry,
    device: u32,
    records: Records,
    months: Months,
    /// False under a release that has no months.
    keeps_months: bool,
    rng: Rng,
}

impl Player {
    fn new(entry: &'static Entry, device: u32) -> Player {
        let (records, months) = Default::default();
        Player { entry, device, records, months, keeps_months: true, rng: Rng::new(device) }
    }

    /// `value` is its score, its time and its count alike.
    fn game(&mut self, days: i32, status: Status, value: u32) -> Outcome {
        let (id, mode, day) = (self.rng.next_u32(), String::new(), TODAY.plus(days));
        Outcome { id, mode, daily: None, day, status, score: value, count: value, ms: value, assisted: false }
    }

    fn report(&mut self, outcome: &Outcome, stage: Option<Stage>) {
        let usual = report(outcome, ranking_of_mode(self.entry, ""));
        self.records.add(&Report { stage: stage.unwrap_or(usual.stage), ..usual }, self.device);
        if self.keeps_months {
            self.months.catch_up(&self.records);
        }
    }

    fn play(&mut self, days: i32, status: Status, values: impl IntoIterator<Item = u32>) -> &mut Player {
        for value in values {
            let outcome = self.game(days, status, value);
            self.report(&outcome, None);
        }
        self
    }

    fn import(&mut self, other: &Player) {
        self.months.catch_up(&self.records);
        self.months.merge(&other.months);
        self.months.catch_up(&other.records);
        self.records.merge(&other.records);
    }

    fn headway(&self) -> Headway {
        assert_eq!(Months::decode(&self.months.encode()).as_ref(), Ok(&self.months));
        self.months.clone().headway(self.entry, &self.records, TODAY).remove(0)
    }

    fn month_texts(&self) -> [String; 2] {
        let headway = self.headway();
        [headway.last_month(), headway.this_month()].map(|it| headway.month_text(it))
    }
}

/// From every game in full, without the code under test.
fn expected(games: &[Outcome], month: Month) -> Summary {
    let games: Vec<_> = games.iter().filter(|it| Month::of(it.day) == month).collect();
    let mut times: Vec<u64> =
        games.iter().filter(|it| it.status == Won && !it.assisted).map(|it| it.ms.into()).collect();
    times.sort();
    Summary {
        games: games.len() as u32,
        assisted: games.iter().filter(|it| it.assisted).count() as u32,
        results: times.len() as u32,
        median: times.get(times.len() / 2).map(|upper| Median(upper + times[(times.len() - 1) / 2])),
    }
}

fn play_at_random(player: &mut Player, days: i32, rng: &mut Rng) -> Outcome {
    let game = player.game(days, [Won, Won, Lost, Playing][rng.index(4)], 1 + rng.below(600_000));
    let game = Outcome { assisted: rng.chance(1, 5), ..game };
    player.report(&game, None);
    game
}

#[test]
fn every_month_is_exact_at_two_hundred_games_a_month() {
    let (mut player, mut rng) = (Player::new(&TIMED, 1), Rng::new(9));
    let games: Vec<_> = (0..1600).map(|it| play_at_random(&mut player, it / 7 - 228, &mut rng)).collect();
    for MonthFigures { month, summary, basis } in player.headway().months {
        assert_eq!((summary, basis), (expected(&games, month), Basis::All), "{}", month.in_words());
    }
    assert_eq!((player.headway().last_month().summary.games, player.months.closed.len()), (196, 3));
}

#[test]
fn devices_that_swap_backups_agree_and_count_each_game_once() {
    for seed in 0..3 {
        let (mut rng, mut games) = (Rng::new(seed), Vec::new());
        let mut players = [1, 2, 3].map(|device| Player::new(&TIMED, 10 * seed + device));
        for number in 0..500 {
            let player = rng.index(3);
            games.push(play_at_random(&mut players[player], number / 6 - 83, &mut rng));
            if rng.chance(1, 100) {
                let backup = players[rng.index(3)].clone();
                players[player].import(&backup);
                let once = players[player].months.clone();
                players[player].import(&backup);
                assert_eq!(players[player].months, once);
            }
        }
        for mut player in players.clone() {
            players.iter().for_each(|other| player.import(other));
            for MonthFigures { month, summary, basis } in player.headway().months {
                assert_eq!((summary, basis), (expected(&games, month), Basis::All));
            }
        }
    }
}

#[test]
fn an_old_backup_adds_nothing_to_a_month_that_has_been_summed_up() {
    let mut player = Player::new(&POINTS, 1);
    let backup = player.play(-300, Lost, 1..=3).clone();
    player.play(-300, Lost, 4..=5);
    (1..=8).for_each(|month| _ = player.play(30 * month - 290, Lost, [7]));
    let before = player.months.clone();
    player.import(&backup);
    assert_eq!(player.months, before);
    assert_eq!(player.headway().month_text(player.headway().months[13]), "3 (5 games)");
}

#[test]
fn a_game_counts_once_it_ends_and_in_the_month_that_it_did() {
    let mut player = Player::new(&POINTS, 1);
    let begun = player.game(FEBRUARY, Playing, 40);
    player.report(&begun, Some(Stage::Open));
    assert_eq!(player.headway().headline().0, "Under way");
    let phone = player.clone();
    player.report(&Outcome { day: TODAY, status: Lost, score: 900, ..begun }, None);
    player.import(&phone);
    assert_eq!(player.month_texts(), ["0 games", "900 (1 game)"]);
    // One that was given up counts, and so does a score of nothing.
    player.play(0, Playing, [100]).play(0, Lost, [0]);
    assert_eq!(player.month_texts()[1], "100 (3 games)");
}

#[test]
fn months_from_before_they_were_kept_say_what_they_rest_on() {
    let mut player = Player { keeps_months: false, ..Player::new(&POINTS, 1) };
    player.play(FEBRUARY, Lost, 1..=30);
    assert_eq!(player.headway().last_month().caveat(), None, "no line has been dropped");
    player.play(FEBRUARY, Lost, 31..=100).keeps_months = true;
    player.play(0, Lost, 1..=200);
    assert_eq!(player.month_texts(), ["76 (49 games still on record)", "100.5 (200 games)"]);
    let headway = player.headway();
    assert!(
        headway.last_month().caveat().unwrap().starts_with("February rests on the 49 games still on record")
    );
    assert_eq!(games_by_month(&[headway]).unwrap(), "200 games so far in March, at least 49 in February.");
}

#[test]
fn a_month_whose_lines_are_gone_rests_on_its_dailies() {
    let mut player = Player { keeps_months: false, ..Player::new(&GUESSES, 1) };
    for days in -36..-8 {
        let daily = Outcome { daily: Some(TODAY.plus(days)), ..player.game(days, Won, 4) };
        player.report(&daily, None);
    }
    player.play(0, Won, [3; 60]);
    assert_eq!(
        player.month_texts(),
        ["4 guesses (28 wins, dailies only)", "3 guesses (50 wins still on record)"]
    );
}

#[test]
fn play_in_a_tab_of_an_earlier_release_is_taken_in_or_said_to_be_missing() {
    for (unseen, text) in [(15, "1 (116 games)"), (80, "1 (150 games still on record)")] {
        let mut player = Player::new(&POINTS, 1);
        player.play(0, Lost, [1; 100]).keeps_months = false;
        player.play(0, Lost, vec![1; unseen]).keeps_months = true;
        assert_eq!(player.play(0, Lost, [1]).month_texts()[1], text);
    }
}

#[test]
fn endless_play_is_bounded_and_says_so() {
    let game = |id: u32| {
        let (day, mode) = (TODAY.plus(-(id as i32 / 400)), id as usize % 4);
        let (is_given_up, assisted, lower_is_better) = (false, false, false);
        Noted {
            id,
            mode,
            day,
            turn: id,
            status: Lost,
            is_given_up,
            assisted,
            lower_is_better,
            value: Some(5),
        }
    };
    let mut player = Player::new(&POINTS, 1);
    ["", "a", "b", "c"].iter().for_each(|name| _ = player.months.open_mode(name));
    player.months.games = (0..40_000).map(game).collect();
    let untrimmed = player.months.clone();
    player.months.trim();
    let trimmed = player.months.clone();
    player.months.merge(&untrimmed);
    assert!(player.months == trimmed && trimmed.encode().len() < 100_000);
    assert_eq!(player.month_texts(), ["5 (1000 games, the latest)", "5 (900 games)"]);
}

#[test]
fn better_is_the_way_that_the_ranking_says() {
    for (entry, rising, falling) in [
        (&POINTS, (Drift::Better, "Scoring higher"), (Drift::Worse, "Scoring lower lately")),
        (&VEGAS, (Drift::Better, "Scoring higher"), (Drift::Worse, "Scoring lower lately")),
        (&TIMED, (Drift::Worse, "Slower lately"), (Drift::Better, "Getting faster")),
        (&GUESSES, (Drift::Worse, "More guesses lately"), (Drift::Better, "Fewer guesses lately")),
    ] {
        for (values, (drift, words)) in [([1, 2, 3, 4, 5, 6], rising), ([6, 5, 4, 3, 2, 1], falling)] {
            let headway = Player::new(entry, 1).play(0, Won, values).headway();
            assert_eq!(headway.verdict(), Some((drift, words.to_owned())));
        }
    }
}

#[test]
fn a_trend_claims_no_more_than_the_games_show() {
    // 0 is a loss.
    for (values, words) in [
        (vec![6, 4, 2], "3 more wins for a trend"),
        (vec![6, 5, 0, 0, 4, 3, 2], "1 more win for a trend"),
        (vec![4; 12], "Holding steady"),
        (vec![5, 3, 6, 4, 5, 2], "No clear change"),
        ([[5].repeat(10), [0, 0, 3].repeat(10)].concat(), "Fewer guesses lately, but winning less often"),
        ([[0, 0, 4].repeat(10), [4].repeat(10)].concat(), "Winning more often"),
    ] {
        let mut player = Player::new(&GUESSES, 1);
        values.iter().for_each(|&value| _ = player.play(0, if value > 0 { Won } else { Lost }, [value]));
        assert_eq!(player.headway().verdict().unwrap().1, words, "{values:?}");
    }
}

#[test]
fn a_trend_gives_its_evidence() {
    let headway =
        Player::new(&GUESSES, 1).play(0, Won, [5; 3]).play(0, Lost, [6]).play(0, Won, [3; 3]).headway();
    assert_eq!(
        headway.evidence().unwrap(),
        "The median of your latest 3 wins is 3 guesses, against 5 guesses for the 3 before. They took 4 games, against 3."
    );
}

#[test]
fn luck_is_seldom_taken_for_a_trend() {
    let mut rng = Rng::new(3);
    let is_misled = |_: &u32| {
        let scores: Vec<u32> = (0..40).map(|_| 1 + rng.below(1000)).collect();
        Player::new(&POINTS, 1).play(0, Lost, scores).headway().verdict().unwrap().0 != Drift::Unclear
    };
    assert!((5..30).contains(&(0..200).filter(is_misled).count()));
}

#[test]
fn a_median_says_what_it_is_of_and_what_it_leaves_out() {
    let mut player = Player::new(&GUESSES, 1);
    let said = |player: &Player| {
        let (headway, (figure, meaning)) = (player.headway(), player.headway().headline());
        format!("{figure} {meaning}. {}", headway.left_out().unwrap_or_default())
    };
    assert_eq!(said(player.play(0, Lost, [6, 6])), "2 games lately, without a win. ");
    let helped = Outcome { assisted: true, ..player.game(0, Won, 1) };
    player.report(&helped, None);
    assert_eq!(said(&player), "3 games lately, without an unassisted win. ");
    assert_eq!(said(player.play(0, Won, [3])), "3 guesses from 1 win. Left out: 2 not won, 1 with help");
    assert_eq!(
        said(player.play(0, Won, [4])),
        "3.5 guesses median of 2 wins. Left out: 2 not won, 1 with help"
    );
    assert_eq!(said(player.play(0, Won, [5; 20])), "5 guesses median, last 20 wins. ");
    let unranked = Player::new(&FRIENDS, 1).play(0, Won, [9]).headway();
    assert_eq!((unranked.headline().1.as_str(), unranked.verdict()), ("lately, not ranked", None));
}

#[test]
fn this_month_is_compared_with_the_last() {
    for (entry, last, this, words) in [
        (&TIMED, vec![62_390; 5], vec![50_010; 5], "12.3 s faster than in February"),
        (&TIMED, vec![1000; 5], vec![66_000; 5], "1:05.0 slower than in February"),
        (&TIMED, vec![1001; 5], vec![1099; 5], "The same as in February"),
        (&GUESSES, vec![4; 5], vec![3, 4], "0.5 guesses fewer than in February (few wins)"),
        (&POINTS, vec![10; 5], vec![11; 5], "1 point higher than in February"),
        (&VEGAS, vec![20; 6], [5, 10].repeat(3), "$12.50 worse than in February"),
        (&POINTS, vec![], vec![1], "Nothing in February to compare with"),
        (&POINTS, vec![1], vec![], "None yet in March"),
    ] {
        assert_eq!(
            Player::new(entry, 1).play(FEBRUARY, Won, last).play(0, Won, this).headway().comparison(),
            words
        );
    }
    assert_eq!(Player::new(&VEGAS, 1).play(0, Lost, [5, 10]).headway().headline().0, "−$44.50");
    let long_ago = Player::new(&POINTS, 1).play(-1000, Lost, [8]).headway();
    assert_eq!(
        (long_ago.headline().0.as_str(), long_ago.comparison().as_str()),
        ("8", "Last played in June 2023")
    );
}

#[test]
fn slow_progress_shows_against_the_first_month_that_had_enough_games() {
    let mut player = Player::new(&POINTS, 1);
    player.play(-400, Lost, [1; 4]).play(-300, Lost, [10; 5]).play(0, Lost, [50; 19]);
    assert_eq!(player.headway().long_run(), None, "the latest twenty reach into that month");
    assert_eq!(player.play(0, Lost, [50]).headway().long_run().unwrap(), "40 points higher than in May 2025");
}

#[test]
fn january_follows_december() {
    let month = |date| Month::of(Day::parse(date).unwrap());
    assert_eq!(month("2026-01-31").plus(-1), month("2025-12-01"));
    assert_eq!(month("2026-01-01").plus(-1).in_words(), "December 2025");
}
