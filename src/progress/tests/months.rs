//! The months behind the medians, through tabs, backups and releases that lack them.

use super::device::{checked, settle};
use super::{Device, TODAY};
use crate::progress::records::months::{Basis, Headway};

const RELEASED: &str = include_str!("../../../tests/fixtures/backup-v2.json");
const WITH_MONTHS: &str = include_str!("../../../tests/fixtures/backup-months.json");

fn modes(device: &Device) -> Vec<Headway> {
    let mut page = device.page();
    let arcade = page.arcade();
    page.headway(&arcade, TODAY)
}

fn games_this_month(device: &Device) -> (u32, Basis) {
    let figures = modes(device)[0].this_month();
    (figures.summary.games, figures.basis)
}

pub(super) fn play(device: &Device, seeds: std::ops::Range<u32>) {
    seeds.for_each(|seed| _ = device.open(&format!("hangman/?seed={seed}")).finish(seed % 3 > 0));
}

#[test]
fn two_devices_add_up_past_the_lines_that_the_records_keep() {
    let (phone, desk) = (Device::new(1), Device::new(2));
    play(&phone, 0..60);
    play(&desk, 55..115);
    let files = [phone.export(), desk.export()];
    for (device, file) in [(&phone, &files[1]), (&desk, &files[0])] {
        device.import(file).unwrap();
        assert_eq!(games_this_month(device), (115, Basis::All), "five were played on both");
        assert!(!device.page().lacks_some_of(&checked(file.as_bytes()).unwrap()));
    }
    phone.page().erase_all();
    assert_eq!(modes(&phone), []);
}

#[test]
fn a_game_that_waits_for_room_joins_another_tabs() {
    let device = Device::new(1);
    let mut tab = device.open("hangman/?seed=1");
    device.fill();
    tab.finish(true);
    device.quota.set(usize::MAX);
    play(&device, 2..4);
    settle(&mut tab.progress);
    assert_eq!(games_this_month(&device), (3, Basis::All));
}

#[test]
fn lost_or_damaged_months_cost_no_record_and_start_again_from_the_lines() {
    let device = Device::new(1);
    play(&device, 0..3);
    device.put("months:hangman", r#"{"version":1,"modes":[""],"numbers":"AAAAAA"}"#);
    assert_eq!(games_this_month(&device), (3, Basis::All));
    assert_eq!(device.names_under("aside:"), ["aside:months:hangman:1"]);
}

#[test]
fn a_backup_without_months_gives_them_from_its_lines() {
    let device = Device::new(1);
    device.import(RELEASED).unwrap();
    assert!(device.names_under("months:").len() == device.names_under("results:").len());
    assert!(modes(&device).iter().any(|it| it.this_month().summary.games > 0));
}

#[test]
fn the_stored_form_opens() {
    let device = Device::new(1);
    device.import(WITH_MONTHS).unwrap();
    let said: Vec<String> = modes(&device)
        .iter()
        .map(|it| {
            format!("{} {}: {}, {}", it.entry.id, it.mode, it.month_text(it.last_month()), it.comparison())
        })
        .collect();
    assert_eq!(
        said,
        [
            "sudoku level=hard: 9:15.8 (65 wins), 2:51.4 faster than in February",
            "wordle : 4 guesses (36 wins still on record), The same as in February",
            "sudoku level=easy: 0 games, Last played in January 2026",
        ]
    );
}
