//! A browser profile: storage of limited size, and a clock, which all its tabs share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{TODAY, Tab, game};
use crate::games::catalog::GAMES;
use crate::play::{Day, Refusal, Rng};
use crate::progress::backup::Backup;
use crate::progress::records::Records;
use crate::progress::{Arrival, Moment, Progress, Storage};

const DAY_MS: u64 = 86_400_000;

#[derive(Clone)]
pub struct Device {
    pub disk: Rc<RefCell<BTreeMap<String, String>>>,
    /// In characters, names included.
    pub quota: Rc<Cell<usize>>,
    /// How many characters have been written.
    pub written: Rc<Cell<usize>>,
    ms: Rc<Cell<u64>>,
    rng: Rc<RefCell<Rng>>,
}

impl Storage for Device {
    fn names(&self) -> Vec<String> {
        self.disk.borrow().keys().cloned().collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.disk.borrow().get(name).cloned()
    }

    fn set(&mut self, name: &str, text: &str) -> bool {
        let (old, new) = (self.get(name).map_or(0, |old| name.len() + old.len()), name.len() + text.len());
        let fits =
            new <= old || self.quota.get() == usize::MAX || self.used() - old + new <= self.quota.get();
        if fits {
            self.disk.borrow_mut().insert(name.to_owned(), text.to_owned());
            self.written.set(self.written.get() + text.len());
        }
        fits
    }

    fn remove(&mut self, name: &str) {
        self.disk.borrow_mut().remove(name);
    }

    fn is_blocked(&self) -> bool {
        false
    }
}

impl Device {
    /// At noon on `TODAY`.
    pub fn new(seed: u32) -> Device {
        Device {
            disk: Rc::default(),
            quota: Rc::new(Cell::new(usize::MAX)),
            written: Rc::default(),
            ms: Rc::new(Cell::new(TODAY.0 as u64 * DAY_MS + DAY_MS / 2)),
            rng: Rc::new(RefCell::new(Rng::stream(seed, 14))),
        }
    }

    pub fn with(values: &[(&str, &str)]) -> Device {
        let device = Device::new(0);
        values.iter().for_each(|(name, text)| device.put(name, text));
        device
    }

    /// Writes as something other than this version does.
    pub fn put(&self, name: &str, text: &str) {
        self.disk.borrow_mut().insert(name.to_owned(), text.trim().to_owned());
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.disk.borrow().clone()
    }

    pub fn names_under(&self, prefix: &str) -> Vec<String> {
        self.names().into_iter().filter(|name| name.starts_with(prefix)).collect()
    }

    pub fn used(&self) -> usize {
        self.disk.borrow().iter().map(|(name, text)| name.len() + text.len()).sum()
    }

    pub fn fill(&self) {
        self.quota.set(self.used());
    }

    pub fn wait(&self, ms: u64) {
        self.ms.set(self.ms.get() + ms);
    }

    pub fn pass_midnight(&self) {
        self.wait(DAY_MS - self.ms.get() % DAY_MS + 1000);
    }

    pub fn now(&self) -> Moment {
        let ms = self.ms.get();
        Moment { day: Day((ms / DAY_MS) as i32), epoch_ms: ms, steady_ms: ms as f64 }
    }

    /// The progress of a page that has just been opened.
    pub fn page(&self) -> Progress {
        self.wait(1);
        let mut page =
            Progress::new(Box::new(self.clone()), GAMES, Rng::new(self.rng.borrow_mut().next_u32()));
        settle(&mut page);
        page
    }

    /// From an address such as `2048/?seed=1`.
    pub fn open(&self, address: &str) -> Tab {
        Tab::open(self, address, Arrival::Visit)
    }

    pub fn records(&self, id: &str) -> Records {
        self.page().records(game(id))
    }

    /// Continue, as `2048: 4×4: 12 moves`, without the points.
    pub fn unfinished(&self) -> Vec<String> {
        let line = |it: crate::progress::Unfinished| {
            format!("{}: {}: {}", it.entry.id, it.mode, it.how_far.split(" · ").next().unwrap())
        };
        self.page().unfinished().into_iter().map(line).collect()
    }

    pub fn export(&self) -> String {
        self.page().backup(self.now().day).write()
    }

    pub fn import(&self, file: &str) -> Result<(), Refusal> {
        self.page().import(&checked(file.as_bytes())?)
    }
}

/// What a page does when it opens, and when it hears of another tab.
pub fn settle(page: &mut Progress) {
    page.refresh();
    if page.has_something_to_merge() {
        page.merge_pending();
    }
}

pub fn checked(file: &[u8]) -> Result<Backup, Refusal> {
    let mut backup = Backup::read(&encoding_rs::UTF_8.decode(file).0, GAMES)?;
    backup.check(&|entry| Some(super::rules::referee_of(entry)))?;
    Ok(backup)
}
