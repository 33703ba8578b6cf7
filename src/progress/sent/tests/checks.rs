//! What the check accepts and what it refutes, and which run a player sends.

use super::{ROOT, address_of, checked, claim_of, players, sent};
use crate::play::challenge::Challenge;
use crate::play::{Origin, Setup, Status};
use crate::progress::sent::{Fault, Sent, SentRun};
use crate::progress::tests::rules::referee_of;
use crate::progress::tests::{Device, Tab};
use crate::progress::{Save, Tally};

fn link_of(address: &str, goal: u32) -> (String, Save) {
    let (entry, save) = players::play(address, goal);
    (sent(&save).link(&address_of(entry, &save)).0, save)
}

/// As the result card shares it: with the daily's standing result, if this try did not give it.
fn shared(tab: &mut Tab) -> String {
    let (card, save) = (tab.card(), tab.save().clone());
    let outcome = card.standing_daily.map_or(card.outcome, |daily| daily.outcome());
    let claim = Challenge::of(&outcome, save.ranking(tab.entry)).unwrap();
    let address = format!("{ROOT}{}&beat={}", tab.setup().address(tab.entry), claim.write());
    let sent = tab.progress.outgoing(tab.entry, &save, "Ana", referee_of(tab.entry));
    sent.file(&address).map_or(address, |file| file.lines().last().unwrap().to_owned())
}

#[test]
fn the_links_of_version_1_still_check_and_are_still_written_alike() {
    let links = include_str!("../../../../tests/fixtures/links.txt");
    let mut games = Vec::new();
    for link in links.lines() {
        let (address, fragment) = link.split_once('#').unwrap();
        assert!(checked(link).is_ok(), "{address}");
        assert_eq!(Sent::read(fragment).link(address).0, link);
        games.push(address.split("/?").next());
    }
    games.dedup();
    assert_eq!(games.len(), 13);
}

#[test]
fn an_edited_result_is_refuted_with_the_true_one() {
    for (address, goal, claim, edited, found) in [
        ("flappy-bird/?seed=1", 5, "lost-5", "lost-50", "5"),
        ("wordle/?seed=1", 0, "won-4", "won-2", "4 guesses"),
        ("minesweeper/?seed=1", 0, "won-312450", "won-9000", "5:12.45"),
    ] {
        let link = link_of(address, goal).0;
        assert!(checked(&link).is_ok());
        assert_eq!(checked(&link.replace(claim, edited)), Err(Fault::OtherResult(found.to_owned())));
    }
}

#[test]
fn moves_from_another_deal_or_easier_options_are_refuted() {
    for (address, from, to) in [
        ("wordle/?seed=1", "seed=1", "seed=2"),
        ("sudoku/?seed=1", "seed=1", "seed=1&level=hard"),
        ("minesweeper/?seed=1&start=1", "&start=1", ""),
        ("snake/?seed=1&speed=slow", "&speed=slow", ""),
        ("tetris/?seed=1&mode=sprint", "seed=1", "seed=2"),
    ] {
        let link = link_of(address, 100).0;
        assert!(checked(&link).is_ok(), "{address}");
        assert!(checked(&link.replace(from, to)).unwrap_err().refutes(), "{address}");
    }
}

#[test]
fn in_real_time_the_ticks_are_the_clock_whatever_the_link_says() {
    let (entry, mut save) = players::play("tetris/?seed=1&mode=sprint", 0);
    let honest = entry.scale(save.ranking(entry)).text(save.tally.ms);
    save.tally.ms = 20_000;
    assert_eq!(checked(&sent(&save).link(&address_of(entry, &save)).0), Err(Fault::OtherResult(honest)));
}

#[test]
fn help_that_the_run_counts_must_be_claimed() {
    let (entry, mut save) = players::play("minesweeper/?seed=1", 0);
    let unassisted = address_of(entry, &save);
    let knew_the_deal = checked(&sent(&save).link(&format!("{unassisted}-assisted")).0).unwrap();
    assert!(knew_the_deal.is_assisted());
    save.tally = Tally { hints: 1, ..save.tally };
    assert_eq!(
        checked(&sent(&save).link(&unassisted).0),
        Err(Fault::OtherResult("5:12.45 (assisted)".to_owned()))
    );
}

#[test]
fn a_run_is_played_under_its_own_rules() {
    let old = Save::decode(include_str!("../../../../tests/fixtures/saves/tetris.json")).unwrap();
    let (entry, setup, _) = super::opened("tetris/?seed=5");
    let check = |run: SentRun| run.check(entry, &setup, "", referee_of(entry), claim_of(entry, &old));
    assert_eq!(check(SentRun::of(&old)).map(|save| (save.rules, save.score)), Ok((1, old.score)));
    assert_eq!(check(SentRun { rules: 3, ..SentRun::of(&old) }), Err(Fault::Newer));
}

#[test]
fn an_own_game_is_checked_under_its_seed() {
    for address in ["2048/", "wordle/?practice", "snake/", "brick-breaker/"] {
        let mut tab = Device::new(1).open(address);
        let theirs = checked(&shared(tab.finish(true))).unwrap();
        assert_eq!((tab.setup().origin, &theirs.origin), (Origin::Own, &Origin::Seeded));
        assert_eq!((&theirs.moves, theirs.score), (&tab.save().moves, tab.save().score));
    }
}

#[test]
fn another_try_at_a_daily_sends_the_run_that_stands() {
    let mut tab = Device::new(1).open("hangman/?daily");
    let first = tab.finish(false).save().moves.clone();
    let theirs = checked(&shared(tab.restart().finish(true))).unwrap();
    assert_eq!((theirs.outcome(tab.entry).status, theirs.moves), (Status::Lost, first));
}

#[test]
fn a_daily_that_went_on_after_its_win_is_cut_back_to_that_win() {
    let mut tab = Device::new(1).open("2048/?daily");
    let address = Setup::daily(tab.entry, tab.device.now().day).address(tab.entry);
    let (_, long) = players::play(&address, 1100);
    let mut at_the_win = None;
    for token in long.moves.split(' ') {
        if tab.play(token).position().has_won {
            at_the_win.get_or_insert_with(|| SentRun::of(tab.save()));
        }
    }
    let link = shared(tab.undo().finish(false));
    assert_eq!(checked(&link).map(|theirs| SentRun::of(&theirs)), Ok(at_the_win.unwrap()));
}
