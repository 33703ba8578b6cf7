//! The player's set of dailies, and a day beside friends' days.

use super::day_links::{day_of, read};
use super::{Device, TODAY, game};
use crate::play::challenge::Challenge;
use crate::play::{Entry, Link, Setup, Wanted};
use crate::progress::compared::Score;
use crate::progress::friends::Received;
use crate::progress::sent::{Sender, SentDay, SentRun};

fn ids(games: Vec<&Entry>) -> String {
    Vec::from_iter(games.iter().map(|entry| entry.id)).join(" ")
}

fn with_set(seed: u32, ids: &str) -> Device {
    let device = Device::new(seed);
    device.page().set_setting("dailies", ids);
    device
}

fn receive(device: &Device, sent: &SentDay) -> Result<(), String> {
    device.page().receive_day(sent, device.now()).map_err(|why| why.0)
}

#[test]
fn the_set_is_chosen_never_empty_and_goes_into_backups() {
    let (device, other) = (Device::new(1), Device::new(2));
    assert_eq!(ids(device.page().my_dailies()), "wordle hangman snake whack-a-mole");
    for id in ["wordle", "hangman", "snake", "whack-a-mole", "sudoku"] {
        device.page().toggle_my_daily(game(id));
    }
    other.import(&device.export()).unwrap();
    assert_eq!(ids(other.page().my_dailies()), "sudoku whack-a-mole");
    assert_eq!(ids(with_set(3, "chess snake").page().my_dailies()), "snake");
    assert_eq!(with_set(4, "chess").page().my_dailies().len(), 4);
}

#[test]
fn the_next_daily_follows_round_the_set_on_the_same_day() {
    let device = Device::new(1);
    device.open("hangman/?daily").finish(false);
    let left = |day, after| ids(device.page().dailies_left(day, Some(game(after))));
    assert_eq!(left(TODAY, "hangman"), "snake whack-a-mole wordle");
    assert_eq!(left(TODAY, "sudoku"), "wordle snake whack-a-mole");
    assert_eq!(left(TODAY.plus(-1), "wordle"), "hangman snake whack-a-mole wordle");
    let address = |days| device.page().daily_address(game("snake"), TODAY.plus(days), TODAY);
    assert_eq!(
        [-1, 0, 1].map(address),
        [Some("snake/?daily=2026-03-08".into()), Some("snake/?daily".into()), None]
    );
}

#[test]
fn a_finished_set_is_celebrated_once() {
    let device = with_set(1, "hangman");
    let celebrates = |days| device.page().take_celebration(TODAY.plus(days), device.now().day);
    assert!(!celebrates(0));
    device.open("hangman/?daily").finish(true);
    device.open("hangman/?daily=2026-03-08").finish(true);
    assert_eq!([0, -1, 0, -1].map(celebrates), [true, true, false, false]);
    device.pass_midnight();
    device.open("hangman/?daily").finish(true);
    device.pass_midnight();
    assert!(!celebrates(1), "looking back is no occasion");
}

#[test]
fn a_day_goes_to_a_friend_and_stays_out_of_their_records() {
    let (sender, friend) = (Device::new(1), Device::new(2));
    assert_eq!(sender.page().day_to_send(TODAY, "Ana"), None);
    sender.open("hangman/?daily").finish(true);
    let sent = read(&sender.page().day_to_send(TODAY, "Ana").unwrap().address()).sent.unwrap();
    assert_eq!(receive(&sender, &sent), Err("This link has your own results.".to_owned()));

    assert_eq!([receive(&friend, &sent), receive(&friend, &sent)], [Ok(()), Ok(())]);
    assert_eq!(friend.page().arcade(), Device::new(3).page().arcade());
    let [ana] = &friend.page().friends_on(TODAY)[..] else { panic!("one friend") };
    assert_eq!((ana.label.as_str(), ana.results.len(), ana.results[0].1.is_checked), ("Ana", 1, false));
    let score = || ana.score(&friend.page().arcade(), TODAY);
    assert_eq!(score(), Score { to_play: 1, ..Score::default() });
    friend.open("hangman/?daily").finish(false);
    assert_eq!(score(), Score { lost: 1, ..Score::default() });
}

#[test]
fn friends_gather_by_name_from_days_and_single_challenges() {
    let (device, tetris) = (Device::new(1), game("tetris"));
    let mut tab = device.open("hangman/?daily");
    let ours = Challenge::of(&tab.finish(true).card().outcome, tab.save().ranking(game("hangman"))).unwrap();
    for (name, mark, result) in
        [("Bo", 1, "lost-0"), ("", 3, "lost-0"), ("Ana", 4, &ours.write()), ("", 2, "lost-0")]
    {
        let sender = Sender { name: name.to_owned(), mark };
        receive(&device, &SentDay { sender, ..day_of("", &[("hangman", result)]) }).unwrap();
    }
    let (ana, result) = (Sender { name: "Ana".to_owned(), mark: 5 }, Challenge::read("lost-900").unwrap());
    let single = Received::checked(ana.clone(), result, &SentRun::of(tab.save()));
    device.page().receive(tetris, &Setup::daily(tetris, TODAY), single, device.now());

    let standings = || {
        let (arcade, friends) = (device.page().arcade(), device.page().friends_on(TODAY));
        Vec::from_iter(
            friends.iter().map(|it| format!("{}: {}", it.label, it.score(&arcade, TODAY).text(&it.label))),
        )
    };
    let others = ["Bo: You lead 1–0", "Friend: You lead 1–0", "Friend 2: You lead 1–0"];
    assert_eq!(standings(), [&["Ana: Level at 0–0 · 1 tie · 1 to play"], &others[..]].concat());
    assert_eq!(device.page().friends_on(TODAY.plus(-1)), []);
    device.page().forget_friend(&ana);
    assert_eq!(standings(), others);
}

#[test]
fn a_friend_who_is_a_day_ahead_opens_tomorrow_and_starts_no_streak_today() {
    let (device, hangman, tomorrow) = (Device::new(1), game("hangman"), TODAY.plus(1));
    let has_sheet = |day| device.page().has_sheet(&device.page().arcade(), day, TODAY);
    assert!(!has_sheet(tomorrow));
    for (name, result) in [("Ana", "won-1"), ("Bo", "won-4")] {
        receive(&device, &SentDay { day: tomorrow, ..day_of(name, &[("hangman", result)]) }).unwrap();
    }
    let too_far = SentDay { day: TODAY.plus(2), ..day_of("Ana", &[("hangman", "won-1")]) };
    assert!(receive(&device, &too_far).unwrap_err().contains("has not come yet"));
    assert!(has_sheet(tomorrow) && !has_sheet(TODAY.plus(2)));

    let address = device.page().daily_address(hangman, tomorrow, TODAY).unwrap();
    let (address, fragment) = address.split_once('#').unwrap();
    let link = Link::read(hangman, address.split_once('?').unwrap().1, TODAY);
    assert_eq!(
        (link.wanted, link.beat),
        (Wanted::Fixed(Setup::daily(hangman, tomorrow)), Challenge::read("won-1"))
    );
    assert_eq!(Sender::read(fragment).name, "Ana");

    let plain = Setup::daily(hangman, tomorrow).query(hangman);
    assert_eq!(device.page().read_link(game("wordle"), &plain, TODAY).0.notices.len(), 1);
    device.open(address).advance(1, true);
    assert_eq!(device.open(&format!("hangman/?{plain}")).finish(true).save().daily(), Some(tomorrow));
    let streaks = || {
        let (today, of_game) = (device.now().day, device.records("hangman").daily_totals(device.now().day));
        (device.page().arcade().streaks(today), (of_game.streak, of_game.best_streak), of_game.won)
    };
    assert_eq!(streaks(), ((0, 0), (0, 0), 1));
    device.pass_midnight();
    assert_eq!(streaks(), ((1, 1), (1, 1), 1));
}
