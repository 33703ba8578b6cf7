//! Two games side by side: their shared figures, and what a look at a friend's game costs.

use super::{Device, Tab};
use crate::progress::sides::shared_figures;

fn look(tab: &mut Tab) -> &mut Tab {
    tab.sitting.saw_friend(&mut tab.progress, tab.device.now());
    tab
}

#[test]
fn a_look_leaves_the_ending_as_it_is_and_makes_another_try_assisted() {
    for looks in [false, true] {
        let device = Device::new(1);
        let mut tab = device.open("2048/?seed=1");
        let card = tab.finish(false).card();
        if looks {
            look(&mut tab);
        }
        assert_eq!(tab.reload().card(), card);
        assert!(!card.outcome.assisted);
        assert_eq!(tab.restart().advance(1, true).save().is_assisted(), looks);
        assert_eq!(device.records("2048").best("size=4"), Some(card.outcome.score));
    }
}

#[test]
fn a_free_undo_from_an_ending_is_assisted_after_a_look_even_past_a_reload() {
    for looks in [false, true] {
        let mut tab = Device::new(1).open("solitaire/?seed=1&deals=random&scoring=vegas");
        assert!(!tab.play("d end").card().outcome.assisted);
        if looks {
            look(&mut tab);
        }
        assert_eq!(tab.reload().undo().save().is_assisted(), looks);
    }
}

#[test]
fn a_stored_look_still_counts() {
    let device = Device::new(2);
    device.import(include_str!("../../../tests/fixtures/backup-seen.json")).unwrap();
    let mut tab = device.open("solitaire/?seed=1&deals=random&scoring=vegas");
    assert!(!tab.save().is_assisted());
    assert!(tab.undo().save().is_assisted());
}

#[test]
fn the_time_is_a_figure_unless_it_is_both_results_and_help_is_one_if_either_took_it() {
    let mut tabs = [1, 2, 3].map(|number| Device::new(number).open("minesweeper/?seed=1"));
    tabs[0].finish(true);
    tabs[1].hint().finish(true);
    tabs[2].finish(false);
    let rows = |other: usize| {
        let rows = shared_figures(tabs[0].entry, [tabs[0].save(), tabs[other].save()]);
        Vec::from_iter(rows.into_iter().map(|[ours, theirs]| (ours.label, theirs.text)))
    };
    assert_eq!(rows(0), []);
    assert_eq!(rows(1), [("Hints", "1".to_owned())]);
    assert_eq!(rows(2), [("Time", crate::play::clock_text(tabs[2].save().tally.ms))]);
}
