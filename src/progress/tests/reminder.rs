//! When a backup is offered.

use super::months::play;
use super::{Device, TODAY};
use crate::progress::backup::Play;

const HOUR: u64 = 3_600_000;

#[test]
fn a_reminder_follows_enough_play_and_keeps_its_distance() {
    for (case, exported, put_off, games, ms, is_due) in [
        ("a little play", None, None, 24, 2 * HOUR - 1, false),
        ("25 games", None, None, 25, 0, true),
        ("two hours", None, None, 1, 2 * HOUR, true),
        ("a recent backup", Some(-29), None, 199, 10 * HOUR - 1, false),
        ("an old backup", Some(-30), None, 25, 0, true),
        ("an old backup and no play", Some(-400), None, 0, 0, false),
        ("200 games since yesterday's", Some(-1), None, 200, 0, true),
        ("ten hours since yesterday's", Some(-1), None, 3, 10 * HOUR, true),
        ("put off", None, Some(-13), 5000, 0, false),
        ("put off two weeks ago", None, Some(-14), 25, 0, true),
        ("a clock that ran a year ahead", Some(365), Some(365), 25, 0, true),
    ] {
        let (mut page, before) = (Device::new(1).page(), exported.map_or(0, |_| 1000));
        exported.inspect(|&days| page.note_export(Play { games: before, ms: before }, TODAY.plus(days)));
        put_off.inspect(|&days| page.put_off_backup(TODAY.plus(days)));
        let safety = page.safety(Play { games: before + games, ms: before + ms });
        assert_eq!(safety.is_reminder_due(TODAY), is_due, "{case}");
    }
}

#[test]
fn exporting_starts_again_and_what_is_imported_needs_no_backup() {
    let standing = |device: &Device| {
        let mut page = device.page();
        let played = Play::of(&page.arcade());
        (page.safety(played).is_reminder_due(TODAY), page.safety(played).in_words(TODAY))
    };
    let (phone, desk) = (Device::new(1), Device::new(2));
    assert_eq!(standing(&phone), (false, "No backup has been made here yet.".to_owned()));
    play(&phone, 0..25);
    assert_eq!(
        standing(&phone),
        (true, "No backup has been made here yet, and 25 games are only in this browser.".to_owned())
    );
    let (file, played) = (phone.export(), Play::of(&phone.page().arcade()));
    phone.page().note_export(played, TODAY.plus(-1));
    play(&phone, 25..27);
    assert_eq!(standing(&phone), (false, "Last backup: yesterday, 2 games ago.".to_owned()));
    assert!(!phone.export().contains("backup.day"));

    play(&desk, 90..91);
    desk.import(&file).unwrap();
    assert_eq!(
        standing(&desk),
        (false, "No backup has been made here yet, and 1 game is only in this browser.".to_owned())
    );
    phone.page().erase_all();
    assert_eq!(standing(&phone).1, "No backup has been made here yet.");
}
