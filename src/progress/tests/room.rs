//! Storage that fills up, and values that cannot be read.

use super::{Device, TODAY, game};
use crate::play::Status;
use crate::progress::{Room, Storage, Trouble, Unreadable};

/// Finished runs of about 40 kB each, with a best replay, a last one, and a game in progress.
fn crowded() -> Device {
    let device = Device::new(1);
    for seed in 0..4 {
        let mut tab = device.open(&format!("brick-breaker/?seed={seed}"));
        (0..8000).for_each(|_| _ = tab.run("20", 0));
        tab.finish(false);
    }
    device.open("2048/").advance(30, true).pause();
    device
}

#[test]
fn finished_runs_make_way_for_a_wordle() {
    let device = crowded();
    device.fill();
    let mut tab = device.open("wordle/");
    tab.finish(true);
    assert_eq!(tab.progress.take_troubles(), []);
    assert_eq!(device.open("wordle/").position().status, Status::Won);
    assert!(device.records("wordle").finished_daily(TODAY).is_some());
    assert_eq!(device.names_under("game:brick-breaker").len(), 3);
    assert_eq!((device.names_under("best:brick").len(), device.unfinished().len()), (1, 1));
}

#[test]
fn when_nothing_can_make_way_the_player_is_asked_and_nothing_is_lost_meanwhile() {
    let device = crowded();
    device.page().clear(Room::Spare);
    device.fill();
    let before = device.contents();
    let mut tab = device.open("wordle/");
    tab.finish(true);
    assert_eq!((tab.progress.take_troubles(), device.contents()), (vec![Trouble::Full], before));
    assert!(tab.progress.backup(TODAY).write().contains("results:wordle"));

    device.quota.set(usize::MAX);
    device.open("wordle/?practice").finish(false);
    tab.hear();
    assert!(!tab.progress.is_short_of_room());
    let totals = device.records("wordle").totals("");
    assert_eq!((totals.played, totals.won), (2, 1));
}

#[test]
fn nothing_makes_way_for_what_would_not_fit_anyway() {
    let device = Device::new(2);
    device.open("hangman/").finish(true);
    let mut tab = device.open("snake/?edges=wrap");
    tab.run("", 250);
    device.fill();
    let before = device.contents();
    (0..20_000).for_each(|_| _ = tab.run("R", 0));
    tab.run("", 3000);
    assert_eq!((tab.progress.take_troubles(), device.contents()), (vec![Trouble::Full], before));
}

#[test]
fn usage_accounts_for_every_character() {
    let device = crowded();
    device.put("aside:settings:1", "{");
    let usage = device.page().usage();
    let of = |room: Room| usage.iter().filter(|it| it.room == room).map(|it| it.characters).sum::<usize>();
    assert_eq!(usage.iter().map(|it| it.characters).sum::<usize>(), device.used());
    assert!(of(Room::Spare) > 200_000 && (100..1000).contains(&of(Room::InProgress)));
    assert_eq!(of(Room::SetAside), "aside:settings:1{".len());
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside_whole() {
    for (why, spoil) in [
        (Unreadable::Damaged, (|text| text[..40].to_owned()) as fn(&str) -> String),
        (Unreadable::Damaged, |text| text.replace("\"moves\":\"", "\"moves\":\"K ")),
        (Unreadable::Newer, |text| text.replace("\"version\":2", "\"version\":3")),
        (Unreadable::Newer, |text| text.replace("\"rules\":1", "\"rules\":2")),
    ] {
        let device = Device::new(3);
        let name = device.open("2048/").advance(3, true).sitting.key().name;
        let spoilt = spoil(&device.get(&name).unwrap());
        device.put(&name, &spoilt);
        let mut tab = device.open("2048/");
        assert_eq!(tab.progress.take_troubles(), [Trouble::SetAside("saved game of 2048".into(), why)]);
        assert_eq!(device.get(&format!("aside:{name}:1")), Some(spoilt));
        assert!(!tab.save().is_begun());
    }
}

#[test]
fn records_that_cannot_be_read_or_moved_are_not_written_over() {
    let device = Device::with(&[("results:hangman", "{\"version\":9}")]);
    device.fill();
    let mut tab = device.open("hangman/");
    tab.finish(true);
    device.quota.set(usize::MAX);
    tab.hear();
    assert_eq!(device.get("results:hangman").as_deref(), Some("{\"version\":9}"));
    assert_eq!(tab.progress.records(game("hangman")).overall().won, 1);
}
