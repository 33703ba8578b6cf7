//! Damaged challenges of every game: as links, behind a sound check, as moves, and as files.

use super::mutate::{fuzz, mutate};
use crate::games::catalog::GAMES;
use crate::progress::Save;
use crate::progress::sent::tests::{checked, resealed};
use crate::progress::sent::{Sent, SentRun, clean_name, read_file};
use crate::progress::tests::rules::referee_of;

const LINKS: &str = include_str!("../../../../tests/fixtures/links.txt");
const FILE: &str = include_str!("../../../../tests/fixtures/challenge.txt");

#[test]
fn fragments() {
    let fragments: Vec<&str> = LINKS.lines().map(|link| link.split_once('#').unwrap().1).collect();
    fuzz("fragments", 3000, |rng| {
        let whole = *rng.pick(&fragments).unwrap();
        let read = Sent::read(&mutate(whole, rng));
        assert_eq!(clean_name(&read.sender.name), read.sender.name);
        assert!(read.run.is_err() || read.run == Sent::read(whole).run, "damage gave another run");
        read.run.is_ok()
    });
}

#[test]
fn runs() {
    let games: Vec<(&str, Save)> = LINKS.lines().map(|link| (link, checked(link).unwrap())).collect();
    fuzz("runs", 1000, |rng| {
        let (link, save) = rng.pick(&games).unwrap();
        let entry = GAMES.iter().find(|entry| link.contains(&format!("/{}/?", entry.id))).unwrap();
        let run = if rng.chance(1, 2) {
            SentRun::unpack(&resealed(link, &mut |data| mutate(data, rng))).ok()
        } else {
            let damaged = SentRun { moves: mutate(&save.moves, rng), ..SentRun::of(save) };
            damaged.pack().map(|packed| SentRun::unpack(&packed).unwrap())
        };
        let Some(run) = run else { return false };
        assert_eq!(SentRun::unpack(&run.pack().unwrap()).as_ref(), Ok(&run));
        let claim = crate::play::challenge::Challenge::of(&save.outcome(entry), save.ranking(entry)).unwrap();
        let Ok(theirs) = run.check(entry, &save.setup(entry), &save.deal, referee_of(entry), claim) else {
            return false;
        };
        assert_eq!(
            theirs.outcome(entry).value(save.ranking(entry)),
            save.outcome(entry).value(save.ranking(entry))
        );
        true
    });
}

#[test]
fn challenge_files() {
    fuzz("challenge files", 3000, |rng| {
        let Ok(address) = read_file(&mutate(FILE, rng), GAMES) else { return false };
        assert!(GAMES.iter().any(|entry| address.starts_with(&format!("{}/?", entry.id))), "{address}");
        true
    });
}
