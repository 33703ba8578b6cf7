//! Progress under real games, with tabs, devices, crashes and a full disk, and no browser.

mod backups;
mod continuing;
mod day_links;
mod days;
mod device;
mod earlier;
mod friends;
mod fuzz;
mod ghosts;
mod histories;
mod lessons;
mod marks;
mod measures;
mod months;
mod races;
mod reminder;
mod results;
mod room;
pub(super) mod rules;
mod sides;
mod standing;
mod tab;
mod tabs;
mod versions;

pub(super) use device::Device;
pub(super) use tab::Tab;

use crate::games::catalog;
use crate::play::{Day, Entry};

const TODAY: Day = Day(20_521);

fn game(id: &str) -> &'static Entry {
    catalog::find(id).unwrap()
}
