//! Random histories on two devices with two tabs each, checked against a simple model after every step.

use std::collections::{BTreeMap, BTreeSet};

use super::{Device, Tab, game};
use crate::play::{Entry, Rng, Status, TICKS_PER_SECOND, Values};
use crate::progress::key::Key;
use crate::progress::records::Records;
use crate::progress::save::Place;
use crate::progress::{Progress, Save, Trouble};

const PLAYED: [&str; 5] = ["2048", "hangman", "minesweeper", "snake", "brick-breaker"];

/// What is true of one device, kept without bounds or merging rules.
#[derive(Clone, Default)]
struct Model {
    /// By game and id.
    begun: BTreeSet<(&'static str, u32)>,
    ended: BTreeSet<(&'static str, u32)>,
    won: BTreeSet<(&'static str, u32)>,
    /// By game and mode: each value that a finish without help has earned.
    earned: BTreeSet<(&'static str, String, u32)>,
    /// By game and id: each value that was reached without help, finished or not.
    reached: BTreeSet<(&'static str, u32, u32)>,
    /// The deals on which there has been help.
    helped: BTreeSet<(&'static str, u32, String)>,
    /// By game and attempt: the games in progress, as they were last played.
    going: BTreeMap<(&'static str, u32), Save>,
    /// The records after the step before.
    records: BTreeMap<&'static str, Records>,
}

struct Side {
    device: Device,
    tabs: Vec<Tab>,
    model: Model,
}

impl Model {
    /// Takes in the game that a tab has just played in.
    fn note(&mut self, tab: &mut Tab) {
        let (id, save) = (tab.entry.id, tab.save().clone());
        let (outcome, deal) = (save.outcome(tab.entry), (id, save.seed, save.deal.clone()));
        if save.tally.hints > 0 || (save.tally.undos > 0 && !save.notes.undo_is_free) {
            self.helped.insert(deal);
        }
        if !save.is_begun() {
            return;
        }
        self.begun.insert((id, save.id));
        let value = outcome
            .value(save.ranking(tab.entry))
            .filter(|&value| !outcome.assisted && (value > 0 || save.over));
        self.reached.extend(value.map(|value| (id, save.id, value)));
        if save.over {
            self.going.remove(&(id, save.notes.attempt));
            self.ended.insert((id, save.id));
            let is_second_daily = tab.sitting.is_another_try() && save.is_puzzle(tab.entry);
            if !is_second_daily {
                self.earned.extend(value.filter(|&value| value > 0).map(|value| (id, outcome.mode, value)));
                self.won.extend((outcome.status == Status::Won).then_some((id, save.id)));
            }
        } else {
            self.going.insert((id, save.notes.attempt), save);
        }
    }

    fn check(&mut self, page: &mut Progress) {
        for id in PLAYED {
            let (records, before) = (page.records(game(id)), self.records.remove(id).unwrap_or_default());
            check_nothing_fell(id, &before, &records);
            self.check_records_tell_the_truth(id, &records);
            self.records.insert(id, records);
        }
        let listed: Vec<_> = page.unfinished().iter().map(|it| (it.entry.id, it.attempt)).collect();
        for (&(id, attempt), save) in &self.going {
            assert!(listed.contains(&(id, attempt)), "{id}: {attempt} is not under Continue");
            let stored = page.store.save(&Key::game(game(id), attempt)).unwrap();
            assert_eq!((&stored.moves, stored.ticks), (&save.moves, save.ticks), "{id}");
        }
        let strays: Vec<_> = page
            .unfinished()
            .into_iter()
            .filter(|it| !self.going.contains_key(&(it.entry.id, it.attempt)))
            .collect();
        assert_eq!(
            strays.iter().map(|it| (&it.address, it.attempt, &it.how_far)).collect::<Vec<_>>(),
            [],
            "games that are gone"
        );
    }

    fn check_records_tell_the_truth(&self, id: &'static str, records: &Records) {
        let count = |set: &BTreeSet<(&str, u32)>| set.iter().filter(|it| it.0 == id).count() as u32;
        let overall = records.overall();
        assert!((count(&self.ended)..=count(&self.begun)).contains(&overall.played), "{id}: played");
        assert_eq!(overall.won, count(&self.won), "{id}: won");
        let is_better = |one: u32, other: u32| {
            if matches!(id, "hangman" | "minesweeper") { one < other } else { one > other }
        };
        for (_, mode, value) in self.earned.iter().filter(|it| it.0 == id) {
            assert!(records.best(mode).is_some_and(|best| !is_better(*value, best)), "{id}: {value} is lost");
        }
        for ranked in records.modes().into_iter().flat_map(|mode| records.top(mode, false)) {
            assert!(self.reached.contains(&(id, ranked.id, ranked.value)), "{id}: {ranked:?} had help");
        }
    }

    fn take_games_from(&mut self, page: &mut Progress) {
        let stored = page.unfinished().into_iter().map(|it| (it.entry, it.attempt)).collect::<Vec<_>>();
        let save = |(entry, attempt): (&'static Entry, u32)| {
            ((entry.id, attempt), page.store.save(&Key::game(entry, attempt)).unwrap())
        };
        self.going = stored.into_iter().map(save).collect();
    }
}

fn check_nothing_fell(id: &str, before: &Records, now: &Records) {
    let lower_is_better = matches!(id, "hangman" | "minesweeper");
    for mode in before.modes() {
        let (was, is) = (before.totals(mode), now.totals(mode));
        assert!(
            is.played >= was.played && is.won >= was.won && is.best_streak >= was.best_streak,
            "{id}: totals"
        );
        for assisted in [false, true] {
            for old in before.top(mode, assisted) {
                let is_as_good = |value: u32| value == old.value || (value < old.value) == lower_is_better;
                let as_good: Vec<_> =
                    now.top(mode, assisted).iter().filter(|new| is_as_good(new.value)).collect();
                assert!(
                    as_good.len() == 10 || as_good.iter().any(|new| new.id == old.id),
                    "{id}: {old:?} left"
                );
            }
        }
    }
    let (was, is) = (before.daily_totals(super::TODAY), now.daily_totals(super::TODAY));
    assert!(is.won >= was.won && is.best_streak >= was.best_streak, "{id}: dailies");
}

fn any_address(rng: &mut Rng, games: &[&str]) -> String {
    format!(
        "{}/{}",
        rng.pick(games).unwrap(),
        rng.pick(&["", "", "", "?daily", "?seed=1", "?seed=2"]).unwrap()
    )
}

impl Side {
    fn new(seed: u32, rng: &mut Rng, games: &[&str]) -> Side {
        let device = Device::new(seed);
        Side {
            tabs: (0..2).map(|_| device.open(&any_address(rng, games))).collect(),
            device,
            model: Model::default(),
        }
    }

    /// One thing that a player does in a tab, which may not have heard from the other.
    fn play(&mut self, rng: &mut Rng) {
        let Side { tabs, model, device } = self;
        let tab = &mut tabs[rng.index(2)];
        let is_full = rng.chance(1, 8);
        if is_full {
            device.fill();
        }
        let was_helped = |tab: &Tab, model: &Model| {
            model.helped.contains(&(tab.entry.id, tab.save().seed, tab.save().deal.clone()))
        };
        let mut act = |tab: &mut Tab, act: &mut dyn FnMut(&mut Tab)| {
            let before = tab.save().clone();
            act(tab);
            let now = tab.save();
            if now.notes.attempt == before.notes.attempt
                && now.notes.revision == before.notes.revision
                && now.tally == before.tally
            {
                return;
            }
            if !tab.sitting.is_following() {
                let is_same_try = now.notes.attempt == before.notes.attempt;
                assert!(now.is_assisted() || !is_same_try || !before.is_assisted(), "help was forgotten");
                model.note(tab);
            }
        };
        let (is_run, wins) = (tab.save().is_run(), rng.chance(2, 3));
        match rng.below(10) {
            0..=5 if is_run => {
                let input = *rng.pick(&["s", "s", "U", "D", "L", "R"]).unwrap();
                for _ in 0..rng.below(60) {
                    act(tab, &mut |tab| _ = tab.run(input, 250));
                    let unsaved = tab.position().ticks.saturating_sub(tab.save().ticks);
                    assert!(unsaved <= 5 * TICKS_PER_SECOND, "a crash would cost {unsaved} ticks");
                }
                act(tab, &mut |tab| _ = tab.pause());
            }
            0..=5 => {
                (0..[1, 3, 8, 200][rng.index(4)]).for_each(|_| act(tab, &mut |tab| _ = tab.advance(1, wins)))
            }
            6 if !is_run => act(tab, &mut |tab| _ = tab.undo()),
            7 if !is_run && !tab.hear() && !tab.save().over => act(tab, &mut |tab| _ = tab.hint()),
            8 if !is_run || (tab.save().over && !tab.save().slot(tab.entry).is_empty()) => {
                act(tab, &mut |tab| _ = tab.restart());
                assert!(
                    tab.save().is_assisted() || !was_helped(tab, model) || tab.save().is_begun(),
                    "help was forgotten"
                );
            }
            _ => _ = tab.think(rng.below(60_000)),
        }
        if is_full {
            let was_asked = tab.progress.take_troubles().contains(&Trouble::Full);
            assert!(was_asked || !tab.progress.is_short_of_room(), "nobody was told that storage is full");
            device.quota.set(usize::MAX);
            super::device::settle(&mut tab.progress);
            assert!(!tab.progress.is_short_of_room());
        }
    }

    fn change_game(&mut self, rng: &mut Rng) {
        let tab = &mut self.tabs[rng.index(2)];
        tab.hear();
        let (id, save) = (tab.entry.id, tab.save().clone());
        if rng.chance(1, 2) {
            let spec = &tab.entry.options[0];
            let Values::OneOf(values) = spec.values else { return };
            tab.choose(spec.key, values[rng.index(2)].0);
        } else {
            let asks = tab.sitting.new_game_must_ask();
            if tab.new_game().way_back.is_some() || asks {
                // The game that was given up before has had its time.
                let going = &mut self.model.going;
                going.retain(|&(game, _), other| game != id || other.notes.place != Place::GivenUp);
                going.get_mut(&(id, save.notes.attempt)).unwrap().notes.place = Place::GivenUp;
                going.retain(|&key, _| !asks || key != (id, save.notes.attempt));
            }
        }
    }

    /// The tab is closed or crashes, and another is opened, from Continue if that has anything.
    fn replace_tab(&mut self, rng: &mut Rng, games: &[&str]) {
        let tab = &mut self.tabs[rng.index(2)];
        if rng.chance(1, 2) {
            tab.pause();
        }
        let listed = self.device.page().unfinished();
        let Some(chosen) = rng.pick(&listed).filter(|_| rng.chance(1, 2)) else {
            *tab = self.device.open(&any_address(rng, games));
            let deal = (tab.entry.id, tab.save().seed, tab.save().deal.clone());
            let is_new = !tab.save().is_begun() && tab.save().tally.ms == 0 && tab.save().notes.revision == 1;
            assert!(
                !is_new || tab.save().is_assisted() || !self.model.helped.contains(&deal),
                "help was forgotten"
            );
            return;
        };
        *tab = self.device.open(&chosen.address);
        assert_eq!(tab.save().notes.attempt, chosen.attempt, "{} opens another game", chosen.address);
        self.model.going.get_mut(&(chosen.entry.id, chosen.attempt)).unwrap().notes.place = Place::Front;
    }

    fn import_from(&mut self, other: &Side) {
        let file = other.device.export();
        self.device.import(&file).unwrap();
        let once = self.device.contents();
        self.device.import(&file).unwrap();
        assert!(self.device.contents() == once, "a second import changed something");

        let (model, theirs, mut page) = (&mut self.model, other.model.clone(), self.device.page());
        for (is_ours, (&(id, _), save)) in
            (model.going.iter().map(|it| (true, it))).chain(theirs.going.iter().map(|it| (false, it)))
        {
            let heads = page.games(game(id));
            let mut stored =
                heads.iter().filter_map(|it| page.store.save(&Key::game(game(id), it.notes.attempt)));
            let has_ended_here = !is_ours && model.ended.contains(&(id, save.id));
            assert!(stored.any(|it| it.goes_on_from(save)) || has_ended_here, "{id}: an import lost a game");
        }
        model.begun.extend(theirs.begun);
        model.ended.extend(theirs.ended);
        model.won.extend(theirs.won);
        model.earned.extend(theirs.earned);
        model.reached.extend(theirs.reached);
        model.helped.extend(theirs.helped);
        model.take_games_from(&mut page);
    }
}

fn live_through(seed: u32) {
    let mut rng = Rng::stream(seed, 14);
    // With few games, the tabs and the devices often meet in one.
    let games = [*rng.pick(&PLAYED).unwrap(), *rng.pick(&PLAYED).unwrap()];
    let mut sides = [1, 2].map(|side| Side::new(2 * seed + side, &mut rng, &games));
    for _ in 0..120 {
        // Nobody undoes, exports and imports in one instant, which would look like two tabs' writes crossing.
        sides.iter().for_each(|side| side.device.wait(1000));
        let [side, other] = sides.get_disjoint_mut(if rng.chance(1, 2) { [0, 1] } else { [1, 0] }).unwrap();
        let choice = rng.below(100);
        let hands: Vec<_> =
            side.tabs.iter().map(|tab| (tab.save().notes.attempt, tab.save().notes.revision)).collect();
        println!("seed {seed}: step {choice} with {hands:?} in hand");
        match choice {
            ..50 => side.play(&mut rng),
            50..64 => side.change_game(&mut rng),
            64..80 => side.replace_tab(&mut rng, &games),
            80..85 => _ = side.tabs[rng.index(2)].hear(),
            85..93 => side.import_from(other),
            93..96 => {
                if let Some(chosen) = rng.pick(&side.device.page().unfinished()) {
                    side.device.page().discard(chosen.entry, chosen.attempt);
                    side.model.going.remove(&(chosen.entry.id, chosen.attempt));
                }
            }
            96..99 => [side, other].iter().for_each(|side| side.device.pass_midnight()),
            _ => {
                side.device.page().erase_all();
                side.model = Model::default();
                side.tabs.iter_mut().for_each(|tab| _ = tab.pause());
            }
        }
        sides.iter_mut().for_each(|side| side.model.check(&mut side.device.page()));
    }
}

#[test]
fn the_guarantees_hold_after_every_step() {
    let histories = std::env::var("HISTORIES").map_or(60, |count| count.parse().unwrap());
    let failed: Vec<u32> =
        (0..histories).filter(|&seed| std::panic::catch_unwind(|| live_through(seed)).is_err()).collect();
    assert_eq!(failed, [0; 0], "the seeds that failed");
}
