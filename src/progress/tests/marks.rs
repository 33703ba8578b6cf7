//! Marks, which only rise.

use super::device::{checked, settle};
use super::{Device, game};
use crate::progress::Progress;

const NAMES: [&str; 2] = ["1.score", "1.stars"];

fn raise(page: &mut Progress, score: u32, stars: u32) {
    page.raise_marks(game("brick-breaker"), &[(NAMES[0].to_owned(), score), (NAMES[1].to_owned(), stars)]);
}

fn marks(device: &Device) -> [u32; 2] {
    NAMES.map(|name| device.page().marks(game("brick-breaker")).number(name).unwrap_or(0))
}

#[test]
fn each_mark_keeps_the_greatest_that_any_tab_has_reached() {
    let device = Device::new(1);
    let (mut one, mut other) = (device.page(), device.page());
    raise(&mut one, 900, 3);
    raise(&mut other, 1200, 1);
    raise(&mut one, 1000, 2);
    assert_eq!(marks(&device), [1200, 3]);
}

#[test]
fn backups_carry_marks_and_lower_none() {
    let (phone, laptop) = (Device::new(1), Device::new(2));
    raise(&mut phone.page(), 900, 3);
    raise(&mut laptop.page(), 1200, 1);
    let files = [phone.export(), laptop.export()];
    for device in [&phone, &laptop] {
        files.iter().for_each(|file| device.import(file).unwrap());
        assert_eq!(marks(device), [1200, 3]);
    }
    assert_eq!(checked(files[0].as_bytes()).unwrap().contents(), ["The stars of Brick Breaker"]);
}

#[test]
fn marks_that_wait_for_room_are_joined_to_another_tabs() {
    let device = Device::new(1);
    let mut page = device.page();
    device.fill();
    raise(&mut page, 900, 3);
    device.quota.set(usize::MAX);
    raise(&mut device.page(), 1200, 1);
    settle(&mut page);
    assert_eq!(marks(&device), [1200, 3]);
}

#[test]
fn the_stored_form_opens_and_a_mark_that_is_no_number_is_replaced() {
    let device = Device::with(&[("marks:brick-breaker", include_str!("../../../tests/fixtures/marks.json"))]);
    assert_eq!(marks(&device), [2140, 3]);
    device.put("marks:brick-breaker", r#"{"version":1,"values":{"1.score":"-1","1.stars":"many"}}"#);
    raise(&mut device.page(), 900, 2);
    assert_eq!(marks(&device), [900, 2]);
}
