//! The link to a day's results: whole, as apps leave it, and damaged.

use super::{TODAY, game};
use crate::games::catalog::GAMES;
use crate::play::challenge::Challenge;
use crate::play::{Entry, Status};
use crate::progress::sent::{DayReading, LONGEST_NAME, Sender, SentDay};

pub const FIXTURE: &str = include_str!("../../../tests/fixtures/day-link.txt");

pub fn read(address: &str) -> DayReading {
    SentDay::read(address.split_once('#').map_or("", |(_, fragment)| fragment), GAMES)
}

pub fn day_of(name: &str, results: &[(&str, &str)]) -> SentDay {
    let results = results.iter().map(|(id, result)| (game(id), Challenge::read(result).unwrap())).collect();
    SentDay { day: TODAY, sender: Sender { name: name.to_owned(), mark: 48_213 }, results }
}

fn fixture() -> SentDay {
    let results =
        [("sudoku", "won-395400-assisted"), ("wordle", "won-3"), ("hangman", "lost-0"), ("snake", "lost-90")];
    day_of("Ana", &results)
}

#[test]
fn the_released_link_reads_and_is_written_the_same() {
    assert_eq!(read(FIXTURE), DayReading { sent: Some(fixture()), fault: None });
    assert_eq!(fixture().address(), FIXTURE.trim());
}

#[test]
fn every_game_and_any_name_fit() {
    let most = Challenge { status: Status::Drawn, value: u32::MAX, assisted: true };
    for (name, longest) in [("", 240), ("<b>&results=1.#%", 290), (&"😀".repeat(LONGEST_NAME), 490)] {
        let sent =
            SentDay { results: GAMES.iter().map(|entry| (entry, most)).collect(), ..day_of(name, &[]) };
        assert!(sent.address().len() < longest, "{}", sent.address().len());
        assert_eq!(read(&sent.address()), DayReading { sent: Some(sent), fault: None });
    }
}

#[test]
fn a_link_reads_the_same_however_an_app_leaves_it() {
    let link = FIXTURE.trim();
    let (start, end) = link.split_at(link.len() - 12);
    for pasted in [
        format!("{link})."),
        format!("{link}%E2%80%9D"),
        format!("{link}&utm_source=chat"),
        format!("{start}%0D%0A%3E%20{end}"),
        link.replace('&', "&amp;"),
        link.replace('&', "%26").replace('=', "%3D"),
    ] {
        assert_eq!(read(&pasted), read(link), "{pasted}");
    }
}

#[test]
fn a_cut_link_keeps_its_whole_results_and_names_the_rest() {
    let (link, whole) = (FIXTURE.trim(), fixture());
    for length in link.find("from=").unwrap() + "from=A".len()..link.len() - ".z".len() {
        let DayReading { sent, fault } = read(&link[..length]);
        let (kept, fault) = (sent.map_or(Vec::new(), |sent| sent.results), fault.unwrap());
        assert!(whole.results.starts_with(&kept) && fault.contains("missing"), "{length}");
        let is_named = |(entry, _): &(&Entry, _)| fault.contains(entry.title);
        assert!(fault.contains("all your friend’s") || whole.results[kept.len()..].iter().all(is_named));
        assert!(!kept.iter().any(is_named), "{fault}");
    }
    let fault = read(&link[..link.len() - 14]).fault.unwrap();
    assert_eq!(fault, "The link is cut or damaged, so these results are missing: Hangman, Snake.");
}

#[test]
fn what_cannot_be_read_says_why() {
    let cause = |address: &str| {
        let DayReading { sent, fault } = read(address);
        assert_eq!(sent, None);
        fault
    };
    assert!(cause(&FIXTURE.replace("results=1", "results=2")).unwrap().contains("newer version"));
    assert!(cause(&(FIXTURE.to_owned() + &".A".repeat(1_000_000))).unwrap().contains("too long"));
    assert_eq!([cause("daily/"), cause("daily/#top")], [None, None]);
}
