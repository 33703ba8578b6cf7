//! The game in hand stands against the other results of its mode, and never against itself.

use super::{Device, TODAY, Tab};
use crate::play::Ranking;
use crate::progress::Standing;

fn standing(tab: &mut Tab) -> Standing {
    let (setup, attempt) = (tab.setup(), tab.save().attempt());
    tab.progress.standing(tab.entry, &setup, attempt, TODAY)
}

#[test]
fn a_score_so_far_is_among_the_bests_only_once_its_game_has_had_help() {
    let mut tab = Device::new(1).open("2048/");
    let score = tab.advance(12, true).pause().save().score;
    assert_eq!((standing(&mut tab).best(), standing(&mut tab).recent.len()), (None, 0));
    assert_eq!(standing(tab.undo()).best(), Some(score));
}

#[test]
fn three_results_make_a_usual_one_and_a_tie_stands_below() {
    let (device, mut scores) = (Device::new(1), Vec::new());
    for seed in 1..=3 {
        assert_eq!(standing(&mut device.open("2048/")).usual(), None);
        scores.push(device.open(&format!("2048/?seed={seed}")).finish(false).save().score);
    }
    scores.sort_unstable();
    let standing = standing(&mut device.open("2048/"));
    assert_eq!((standing.usual(), standing.best()), (Some(scores[1]), Some(scores[2])));
    assert_eq!([scores[2] + 1, scores[2], 0].map(|it| standing.above(it, Ranking::HighScore)), [0, 1, 3]);
    assert_eq!([0, scores[0]].map(|it| standing.above(it, Ranking::FastestWin)), [0, 1]);
}

#[test]
fn an_earlier_try_at_the_deal_is_among_the_recent_games() {
    let mut tab = Device::new(1).open("2048/?seed=1");
    let score = tab.finish(false).save().score;
    assert_eq!(standing(&mut tab).recent.len(), 0);
    let recent = standing(tab.restart().advance(1, true)).recent;
    assert_eq!(Vec::from_iter(recent.iter().map(|played| played.value)), [Some(score)]);
}
