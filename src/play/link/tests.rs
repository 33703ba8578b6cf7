use super::*;
use crate::play::testing::damaged;
use crate::play::{OptionSpec, Origin, Rng};

const TODAY: Day = Day(20_521);
const GAME: Entry = Entry {
    id: "game",
    options: &[OptionSpec::one_of("level", "Level", &[("easy", "Easy"), ("hard", "Hard")])],
    daily: &[("level", "hard")],
    custom: Some("puzzle"),
    ..Entry::PLAIN
};

fn fixed(origin: Origin, seed: u32, level: &str) -> Wanted {
    Wanted::Fixed(Setup { origin, seed, options: Options::from_pairs(&[("level", level)]) })
}

#[test]
fn links_that_make_sense() {
    for (query, wanted) in [
        ("", Wanted::Own(Options::default())),
        ("?level=hard", Wanted::Own(Options::from_pairs(&[("level", "hard")]))),
        ("seed=0", fixed(Origin::Seeded, 0, "easy")),
        ("seed=4294967295&level=hard&v=1", fixed(Origin::Seeded, u32::MAX, "hard")),
        ("Seed=%207+&amp;LEVEL=Hard&utm_source=x&fbclid=1&", fixed(Origin::Seeded, 7, "hard")),
        ("daily", Wanted::Today),
        ("daily=2026-03-09&level=easy", fixed(Origin::Daily(TODAY), TODAY.seed_for("game"), "hard")),
        ("puzzle=1%0A%C3%A9%", fixed(Origin::Custom("1\né%".into()), 0, "easy")),
        ("replay=best", Wanted::Replay(Replay::Best(Options::default()))),
        ("resume=77", Wanted::Resume(77)),
    ] {
        assert_eq!(Link::read(&GAME, query, TODAY), Link { wanted, beat: None, notices: vec![] }, "{query}");
    }
}

#[test]
fn a_link_that_ends_a_sentence_opens_the_same_game() {
    for query in
        ["?", "seed=5", "seed=5&level=hard", "daily", "daily=2026-03-09", "seed=5&beat=won-4", "seed=5&v=1"]
    {
        for ending in
            [".", ")", ").", ",", "!!", "?", "...", "%22", "%3E", "]", "**", "%E2%80%9D.", "%E3%80%82"]
        {
            let ended = format!("{query}{ending}");
            assert_eq!(Link::read(&GAME, &ended, TODAY), Link::read(&GAME, query, TODAY), "{ended}");
        }
    }
    let puzzle = Link::read(&GAME, "puzzle=1..", TODAY).wanted;
    assert_eq!(puzzle, fixed(Origin::Custom("1..".into()), 0, "easy"));
}

#[test]
fn a_review_names_a_replay_or_a_stored_game() {
    const COACHED: Entry = Entry { has_coach: true, ..GAME };
    let hard = Replay::Best(Options::from_pairs(&[("level", "hard")]));
    for (query, replay, review) in [
        ("review=last", Replay::Last, Reviewed::Replay),
        ("review=best&level=hard", hard, Reviewed::Replay),
        ("review=77", Replay::Last, Reviewed::Game(77)),
    ] {
        let link = Link { wanted: Wanted::Replay(replay), ..Link::default() };
        assert_eq!(Link::read_with_purpose(&COACHED, query, TODAY, false), (link, Purpose::Review(review)));
        assert_eq!(Link::read(&GAME, query, TODAY).notices.len(), 1);
    }
    let (link, review) = Link::read_with_purpose(&COACHED, "review=all", TODAY, false);
    assert_eq!((link.wanted, link.notices.len(), review), (Wanted::default(), 1, Purpose::Play));
}

#[test]
fn a_race_names_a_mode_or_a_deal() {
    let hard = Wanted::Own(Options::from_pairs(&[("level", "hard")]));
    for (query, wanted) in
        [("race=best&level=hard", hard), ("seed=7&race=best.", fixed(Origin::Seeded, 7, "easy"))]
    {
        let link = Link { wanted, ..Link::default() };
        assert_eq!(Link::read_with_purpose(&GAME, query, TODAY, false), (link, Purpose::RaceBest));
    }
}

#[test]
fn a_second_dealer_deals_beside_the_first() {
    const TWO_DEALERS: Entry = Entry { later_dealers: &[TODAY], ..GAME };
    for (query, dealer, written) in [
        ("seed=7", 1, "seed=7"),
        ("seed=7&v=1", 1, "seed=7"),
        ("v=2&level=hard&seed=7", 2, "seed=7&level=hard&v=2"),
        ("daily=2026-03-08&v=2", 1, "daily=2026-03-08"),
        ("daily=2026-03-09", 2, "daily=2026-03-09&v=2"),
    ] {
        let Wanted::Fixed(setup) = Link::read(&TWO_DEALERS, query, TODAY).wanted else { panic!("{query}") };
        assert_eq!((setup.dealer(), setup.query(&TWO_DEALERS).as_str()), (dealer, written));
    }
    assert_eq!(Setup::fresh(&TWO_DEALERS, Origin::Own, 7, &Options::default()).dealer(), 2);
    assert!(Link::read(&TWO_DEALERS, "seed=7&v=3", TODAY).notices[0].contains("cannot make that deal"));
}

#[test]
fn a_challenge_opens_the_daily_of_a_friend_who_is_a_day_ahead() {
    let link = Link::read(&GAME, "daily=2026-03-10&beat=won-4", TODAY);
    assert_eq!(link.wanted, Wanted::Fixed(Setup::daily(&GAME, TODAY.plus(1))));
    assert_eq!(link.beat.map(|challenge| challenge.value), Some(4));
    assert_eq!(Link::read(&GAME, "daily=2026-03-11&beat=won-4", TODAY).notices.len(), 1);
}

#[test]
fn nonsense_is_named_and_gives_an_ordinary_game() {
    for query in [
        "seed=-1",
        "seed=4294967296",
        "seed=1.5",
        "seed",
        "daily=2026-02-30",
        "daily=2023-12-31",
        "daily=2026-03-10",
        "level=brutal",
        "colour=red",
        "replay=all",
        "beat=lots",
        "race=worst",
        "v=2",
    ] {
        let link = Link::read(&GAME, query, TODAY);
        assert_eq!(link.wanted, Wanted::Own(Options::default()));
        assert!(matches!(&link.notices[..], [notice] if notice.contains(query)), "{link:?}");
    }
    assert!(Link::read(&GAME, &"a&".repeat(5000), TODAY).notices[0].contains("too long"));
}

#[test]
fn whatever_a_damaged_link_opens_has_a_link_of_its_own() {
    let mut rng = Rng::new(1);
    for query in ["seed=12345&level=hard", "daily=2025-11-30", "puzzle=a%20b%C3%A9&level=hard"].repeat(300) {
        if let Wanted::Fixed(setup) = Link::read(&GAME, &damaged(query, &mut rng), TODAY).wanted {
            assert_eq!(Link::read(&GAME, &setup.query(&GAME), TODAY).wanted, Wanted::Fixed(setup));
        }
    }
}
