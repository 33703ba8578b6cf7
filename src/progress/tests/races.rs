//! Racing the player's own best, and a challenge to a deal that they have finished.

use super::rules::referee_of;
use super::{Device, Tab, game};
use crate::play::{Link, Origin, Status, Wanted};
use crate::progress::{Arrival, Opening, Save};

fn wanted(device: &Device, address: &str) -> Wanted {
    let (id, query) = address.split_once('/').unwrap();
    Link::read(game(id), query, device.now().day).wanted
}

/// Follows `Race my best` from a tab, in the mode of its game. Gives the race's own address.
fn race(tab: &mut Tab) -> String {
    let mode = tab.save().mode(tab.entry);
    let mut address = tab.progress.race_address(tab.entry, &mode).unwrap();
    loop {
        match tab.progress.open_race(tab.entry, &wanted(&tab.device, &address), Arrival::Visit).unwrap() {
            Opening::Go(next) => address = next,
            opening => {
                tab.show(opening, true);
                assert!(!tab.hear(), "another game took the place of the race");
                return address;
            }
        }
    }
}

fn rival(tab: &mut Tab, raced: &str) -> Option<Save> {
    let game = tab.save().clone();
    tab.progress.best_to_race(tab.entry, &game, raced, referee_of(tab.entry))
}

/// Opens a challenge as a page does, and says whether that was on a finished game.
fn challenge(tab: &mut Tab, address: &str) -> bool {
    let Wanted::Fixed(setup) = wanted(&tab.device, address) else { panic!("{address} fixes no deal") };
    let opening = tab.progress.open_finished(tab.entry, &setup, Arrival::Visit);
    opening.map(|opening| tab.show(opening, true)).is_some()
}

#[test]
fn a_race_is_a_new_try_on_the_deal_of_the_best() {
    for address in ["2048/", "2048/?seed=5&size=3", "2048/?daily", "minesweeper/?seed=3", "gomoku/"] {
        let mut tab = Device::new(1).open(address);
        let best = tab.finish(true).save().clone();
        assert!(race(&mut tab).ends_with("&race=best"), "{address}");
        assert_eq!((&tab.save().deal, tab.save().is_begun()), (&best.deal, false), "{address}");
        assert_eq!(rival(&mut tab, "").map(|it| it.moves), Some(best.moves), "{address}");
    }
}

#[test]
fn there_is_no_race_without_a_best_or_for_a_known_word() {
    let device = Device::new(1);
    assert_eq!(device.page().race_address(game("2048"), "size=4"), None);
    assert_eq!(device.page().open_race(game("2048"), &Wanted::default(), Arrival::Visit), None);
    let mut tab = device.open("wordle/?seed=1");
    let mode = tab.finish(true).save().mode(game("wordle"));
    assert!(tab.progress.has_best_replay(tab.entry, &mode));
    assert_eq!(tab.progress.race_address(tab.entry, &mode), None);
}

#[test]
fn a_best_that_is_beaten_in_mid_race_stays_the_rival_and_in_the_top_ten() {
    let device = Device::new(1);
    let mut tab = device.open("2048/");
    let first = tab.advance(12, true).pause().save().score;
    let address = race(&mut tab);
    let raced = rival(&mut tab, "").unwrap().text();
    let second = tab.advance(40, true).pause().save().score;

    let mut tab = Tab::open(&device, &address, Arrival::Reload);
    assert_eq!((tab.save().score, rival(&mut tab, &raced).map(|it| it.score)), (second, Some(first)));
    assert_eq!(rival(&mut tab, "not a save"), None);
    let top: Vec<u32> = device.records("2048").top("size=4", false).iter().map(|it| it.value).collect();
    assert_eq!(top, [second, first]);

    assert_eq!(tab.progress.race_address(tab.entry, "size=4"), None);
    let last = tab.finish(false).save().score;
    race(&mut tab);
    assert_eq!((tab.save().score, rival(&mut tab, &raced).map(|it| it.score)), (0, Some(last)));
    assert_eq!(device.unfinished(), ["2048: 4×4: 12 moves"]);
}

#[test]
fn a_race_in_progress_is_taken_up_again() {
    let mut tab = Device::new(1).open("2048/");
    tab.finish(false);
    race(&mut tab);
    let moves = tab.advance(5, true).pause().save().moves.clone();
    race(&mut tab);
    assert_eq!(tab.save().moves, moves);
}

#[test]
fn a_puzzle_that_is_raced_is_assisted_however_long_ago_it_was_solved() {
    let device = Device::new(1);
    let mut tab = device.open("minesweeper/?seed=3");
    let best = tab.advance(1, true).think(9000).finish(true).save().clone();
    for seed in 0..200 {
        let mut other = best.clone();
        other.seed = 1000 + seed;
        tab.progress.learn_deal(tab.entry, &other);
    }
    assert!(!device.records("minesweeper").knows_deal(best.deal_fingerprint()));
    race(&mut tab);
    let outcome = tab.finish(true).card().outcome;
    assert_eq!((outcome.assisted, outcome.ms < best.tally.ms), (true, true));
    assert_eq!(device.records("minesweeper").best(&outcome.mode), Some(best.tally.ms));
}

#[test]
fn an_answer_to_the_players_own_game_opens_on_its_result_and_counts_nothing_twice() {
    for id in ["2048", "snake", "hangman"] {
        let device = Device::new(1);
        let mut tab = device.open(&format!("{id}/"));
        let (card, address) = (tab.finish(false).card(), tab.setup().address(game(id)));
        let records = device.records(id);
        assert!(challenge(tab.new_game(), &address), "{id}");
        assert_eq!((&tab.card().outcome, &tab.save().origin), (&card.outcome, &Origin::Seeded), "{id}");
        assert_eq!(Tab::open(&device, &address, Arrival::Reload).card().outcome, card.outcome, "{id}");
        assert!(device.records(id) == records && device.unfinished().is_empty(), "{id}");
    }
}

#[test]
fn an_answer_finds_the_game_that_was_sent_although_others_have_followed() {
    for id in ["2048", "snake", "hangman", "minesweeper"] {
        let device = Device::new(1);
        let mut tab = device.open(&format!("{id}/"));
        let sent = tab.finish(false).save().clone();
        tab.progress.keep_for_answer(tab.entry, sent.clone());
        tab.new_game().finish(true).new_game().finish(false);
        let address = sent.setup(game(id)).address(game(id));
        // A finished puzzle shows under its link by itself.
        if !challenge(&mut tab, &address) {
            tab = device.open(&address);
        }
        assert_eq!((tab.save().id, &tab.save().moves), (sent.id, &sent.moves), "{id}");
        assert_eq!(device.records(id).totals(&sent.mode(game(id))).played, 3, "{id}");
    }
}

#[test]
fn an_answer_to_a_win_that_can_go_on_stays_on_that_win() {
    let near_the_win = include_str!("../../../tests/fixtures/saves/2048.json");
    let mut tab = Device::with(&[("save:2048", near_the_win)]).open("2048/");
    let address = tab.finish(true).setup().address(game("2048"));
    assert!(tab.save().is_in_progress() && challenge(&mut tab, &address));
    assert!(!tab.hear());
    assert_eq!(tab.position().status, Status::Won);
}

#[test]
fn the_best_is_raced_from_the_result_that_an_answer_opened() {
    let mut tab = Device::new(1).open("2048/");
    let address = tab.finish(false).setup().address(game("2048"));
    assert!(challenge(&mut tab, &address));
    race(&mut tab);
    assert!(!tab.save().is_begun() && rival(&mut tab, "").is_some());
}

#[test]
fn a_challenge_to_a_finished_daily_opens_on_the_try_that_stands() {
    let device = Device::new(1);
    let mut tab = device.open("snake/?daily");
    let (first, address) = (tab.finish(false).save().attempt(), tab.setup().address(game("snake")));
    tab.restart().run("U", 500).finish(false).restart();
    assert!(challenge(&mut tab, &address));
    assert_eq!(tab.save().attempt(), first);
}

#[test]
fn a_challenge_leaves_a_game_in_progress_and_another_deal_alone() {
    let mut tab = Device::new(1).open("2048/?seed=1");
    tab.finish(false).restart().advance(3, true);
    assert!(!challenge(&mut tab, "2048/?seed=1"));
    assert!(!challenge(&mut tab, "2048/?seed=2"));
    assert!(!challenge(&mut tab, "2048/?seed=1&size=5"));
}
