//! A smoothed run is the same game.

use super::{address_of, checked, players, sent, smoother_of};
use crate::games::brick_breaker::rules::BrickBreaker;
use crate::games::catalog;
use crate::games::tetris::round::Round;
use crate::play::Entry;
use crate::play::smoothing::{Smooth, smoothed};
use crate::progress::sent::Carried;
use crate::progress::{Save, referee};

/// Says whether its inputs changed.
fn plays_alike<G: Smooth>(entry: &Entry, save: &Save) -> bool {
    let moves = smoothed::<G>(&save.setup(entry), save.rules, &save.moves, save.ticks).unwrap();
    let smooth = Save { moves, ..save.clone() };
    let [whole, smooth_end] = [save, &smooth].map(|save| referee::run::<G>(entry, save).unwrap());
    assert!(whole.game() == smooth_end.game(), "{} ends otherwise", save.setup(entry).address(entry));
    smooth.moves != save.moves
}

#[test]
fn it_ends_in_the_very_same_game() {
    for seed in 1..4 {
        for options in ["&v=2", "&order=endless", "&level=9"] {
            let (entry, save) = players::play(&format!("brick-breaker/?seed={seed}{options}"), 90);
            assert!(plays_alike::<BrickBreaker>(entry, &save));
        }
        for options in ["&level=12", "&mode=dig", "&mode=versus"] {
            let (entry, save) = players::play(&format!("tetris/?seed={seed}{options}"), 0);
            assert!(plays_alike::<Round>(entry, &save));
        }
    }
}

#[test]
fn so_does_one_with_undo_or_under_earlier_rules_or_that_went_on_after_a_win() {
    let entry = catalog::find("tetris").unwrap();
    let mut marathons = (1..9).map(|seed| players::play(&format!("tetris/?seed={seed}"), 0).1);
    let mut went_on = marathons.find(Save::is_in_progress).expect("a win");
    (went_on.moves, went_on.ticks) = (went_on.moves + " 1:G 3:L 5:l 9:H 7:X 3:H", went_on.ticks + 40);
    let saves = [
        include_str!("../../../../tests/fixtures/saves/tetris.json"),
        include_str!("../../../../tests/fixtures/saves/tetris-zen.json"),
    ];
    for save in saves.map(|text| Save::decode(text).unwrap()).iter().chain([&went_on]) {
        assert!(plays_alike::<Round>(entry, save));
    }
}

#[test]
fn a_run_that_fits_is_sent_as_it_was_played() {
    let (entry, save) = players::play("brick-breaker/?seed=1", 20);
    let (address, mut fitted) = (address_of(entry, &save), sent(&save));
    assert_eq!(fitted.fit(&address, &save.setup(entry), smoother_of(entry)), sent(&save).link(&address));
    assert_eq!(fitted, sent(&save));
}

#[test]
fn a_whole_marathon_fits_only_once_it_is_smoothed() {
    let (entry, save) = players::play("tetris/?seed=3000000002", 0);
    let address = address_of(entry, &save);
    assert_eq!(sent(&save).link(&address).1, Carried::ResultButFileFits);
    let (link, carried) = sent(&save).fit(&address, &save.setup(entry), smoother_of(entry));
    assert_eq!((carried, checked(&link).map(|theirs| theirs.score)), (Carried::Run, Ok(save.score)));
}
