//! Results that friends have sent: by name, bounded, apart from the records, and the first to make way.

use super::{Device, TODAY, game};
use crate::play::challenge::Challenge;
use crate::play::{Origin, Rng, Setup};
use crate::progress::friends::Received;
use crate::progress::sent::{Sender, SentRun};
use crate::progress::{Room, Tally};

const BACKUP: &str = include_str!("../../../tests/fixtures/backup-friends.json");

fn deal(seed: u32) -> Setup {
    Setup::fresh(game("snake"), Origin::Seeded, seed, &Default::default())
}

fn claimed(name: &str, score: u32) -> Received {
    let result = Challenge::read(&format!("lost-{score}")).unwrap();
    Received::new(Sender { name: name.to_owned(), mark: 10_000 + score }, result)
}

/// It packs to about two characters a turn.
fn run(turns: usize) -> SentRun {
    let mut rng = Rng::new(1);
    let turns: Vec<String> = (0..turns).map(|_| format!("{}:L", rng.below(2000))).collect();
    SentRun { rules: 1, moves: turns.join(" "), ticks: 900, tally: Tally::default() }
}

fn checked(name: &str, score: u32, turns: usize) -> Received {
    let Received { sender, result, .. } = claimed(name, score);
    Received::checked(sender, result, &run(turns))
}

fn receive(device: &Device, seed: u32, received: Received) -> bool {
    device.page().receive(game("snake"), &deal(seed), received, device.now())
}

/// As `Ana 30 checked run`.
fn listed(device: &Device, seed: u32) -> Vec<String> {
    let line = |it: Received| {
        let (checked, run) =
            (if it.is_checked { " checked" } else { "" }, if it.has_run() { " run" } else { "" });
        format!("{} {}{checked}{run}", it.sender.name, it.result.value)
    };
    device.page().received(game("snake"), &deal(seed)).into_iter().map(line).collect()
}

#[test]
fn each_friends_best_stands_beside_its_deal_and_outside_the_records() {
    let device = Device::new(1);
    for (name, score) in [("Ana", 30), ("Bo", 50), ("ana", 70), ("", 10), ("", 20), ("Ana", 40)] {
        assert!(receive(&device, 1, claimed(name, score)));
    }
    assert_eq!(listed(&device, 1), ["ana 70", "Bo 50", " 20", " 10"]);
    assert_eq!(listed(&device, 2), [""; 0]);
    let own_game = Setup { origin: Origin::Own, ..deal(1) };
    assert_eq!(device.page().last_received(game("snake"), &own_game).unwrap().result.value, 40);
    assert_eq!(device.names_under(""), ["friends:snake"]);
    device.page().forget_friend(&claimed("ANA", 0).sender);
    assert_eq!(listed(&device, 1), ["Bo 50", " 20", " 10"]);
}

#[test]
fn the_same_result_again_loses_neither_its_check_nor_its_run() {
    let device = Device::new(1);
    for received in [claimed("Ana", 30), checked("Ana", 30, 9), claimed("Ana", 30)] {
        receive(&device, 1, received);
    }
    assert_eq!(listed(&device, 1), ["Ana 30 checked run"]);
    receive(&device, 1, claimed("Bo", 50));
    assert_eq!(device.page().last_received(game("snake"), &deal(1)).unwrap().run(), Some(run(9)));
}

#[test]
fn a_players_own_link_makes_no_friend_here_or_where_their_backup_is() {
    let (phone, laptop, friend) = (Device::new(1), Device::new(2), Device::new(3));
    phone.open("snake/?seed=1").finish(false);
    laptop.import(&phone.export()).unwrap();
    let mut own = claimed("Ana", 30);
    own.sender = phone.page().sender(game("snake"), &deal(1), "Ana");
    assert_eq!(
        [&phone, &laptop, &friend].map(|device| receive(device, 1, own.clone())),
        [false, false, true]
    );
    let mark = |id, day| phone.page().sender(game(id), &Setup::daily(game(id), day), "").mark;
    assert_eq!(mark("snake", TODAY), mark("hangman", TODAY));
    assert_ne!(mark("snake", TODAY), mark("snake", TODAY.plus(1)));
}

#[test]
fn the_oldest_runs_go_first_and_then_the_oldest_results() {
    let device = Device::new(1);
    for seed in 0..=200 {
        receive(&device, seed, if seed < 195 { claimed("Ana", 30) } else { checked("Ana", 30, 2500) });
    }
    let kept = [0, 1, 195, 199, 200].map(|seed| listed(&device, seed).concat());
    assert_eq!(kept, ["", "Ana 30", "Ana 30 checked", "Ana 30 checked run", "Ana 30 checked run"]);
    assert!(device.used() < 36_000, "{}", device.used());
    receive(&device, 7, checked("Bo", 50, 15_000));
    assert_eq!(listed(&device, 7), ["Bo 50 checked run", "Ana 30"]);
}

#[test]
fn in_full_storage_they_take_nobodys_room_and_are_the_first_to_make_way() {
    let device = Device::new(1);
    device.open("snake/?seed=1").finish(false);
    let own = device.contents();
    device.fill();
    let mut page = device.page();
    assert!(!page.receive(game("snake"), &deal(1), checked("Ana", 30, 2000), device.now()));
    assert!(page.take_troubles().is_empty() && !page.is_short_of_room() && device.contents() == own);
    device.quota.set(device.used() + 500);
    assert!(receive(&device, 1, checked("Ana", 30, 2000)));
    assert_eq!(listed(&device, 1), ["Ana 30 checked"]);

    device.quota.set(usize::MAX);
    receive(&device, 1, checked("Ana", 30, 2000));
    device.fill();
    device.open("2048/").play("L");
    assert_eq!((listed(&device, 1), device.unfinished().len()), (vec![], 1));
    assert!(own.keys().all(|name| device.contents().contains_key(name)));
}

#[test]
fn they_travel_in_backups_and_merge_alike_in_either_order() {
    let (one, other) = (Device::new(1), Device::new(2));
    receive(&one, 1, checked("Ana", 30, 9));
    receive(&one, 2, claimed("Zoë 李", 10));
    other.wait(5000);
    receive(&other, 1, claimed("Ana", 30));
    receive(&other, 1, claimed("Bo", 50));
    let (ones, others) = (one.export(), other.export());
    one.import(&others).unwrap();
    other.import(&ones).unwrap();
    assert_eq!(one.contents(), other.contents());
    assert_eq!([listed(&one, 1), listed(&one, 2)].concat(), ["Bo 50", "Ana 30 checked run", "Zoë 李 10"]);
    assert!(!one.page().lacks_some_of(&super::device::checked(others.as_bytes()).unwrap()));
    assert_eq!(one.page().backup(TODAY).contents(), ["3 results from friends"]);
    one.page().clear(Room::Spare);
    other.page().erase_all();
    assert_eq!((one.used(), other.used()), (0, 0));
}

#[test]
fn two_tabs_keep_each_others_results() {
    let device = Device::new(1);
    let (mut one, mut other) = (device.page(), device.page());
    one.receive(game("snake"), &deal(1), claimed("Ana", 30), device.now());
    other.receive(game("snake"), &deal(1), claimed("Bo", 50), device.now());
    assert_eq!(one.received(game("snake"), &deal(1)).len(), 2);
    assert_eq!(one.last_received(game("snake"), &deal(1)).unwrap().sender.name, "Bo");
}

#[test]
fn version_1_of_their_format_opens() {
    let device = Device::new(1);
    device.import(BACKUP).unwrap();
    assert_eq!(listed(&device, 1), ["Ana Maria 100 checked run", " 20"]);
    let (entry, Received { result, .. }) = (game("snake"), claimed("", 100));
    let run = device.page().received(entry, &deal(1))[0].run().unwrap();
    assert_eq!(run.check(entry, &deal(1), "", super::rules::referee_of(entry), result).unwrap().score, 100);
}
