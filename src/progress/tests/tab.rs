//! A game's page, which tells its `Sitting` what the cabinet would. Dropping it is a crash.

use super::rules::{self, Playing};
use super::{Device, game};
use crate::play::{Entry, Link, Options, Origin, Setup, Status, TICKS_PER_SECOND, Wanted};
use crate::progress::{
    Arrival, CatchUp, Finish, KEEP_EVERY_MS, Mover, Opening, Position, Progress, Save, Sitting,
};

pub struct Tab {
    pub device: Device,
    pub entry: &'static Entry,
    pub progress: Progress,
    pub sitting: Sitting,
    /// The address that brings back a game that was given up.
    pub way_back: Option<String>,
    address: String,
    board: Box<dyn Playing>,
}

struct Seat(Sitting, Box<dyn Playing>);

fn seat(
    device: &Device,
    progress: &mut Progress,
    entry: &'static Entry,
    opening: Opening,
    asked: bool,
) -> Option<Seat> {
    let now = device.now();
    let Seat(mut sitting, mut board) = match &opening {
        Opening::Resume(save) => {
            let board = rules::start(entry, &save.setup(entry), Some(save));
            let mut board = board.map_err(|why| progress.reject(entry, save, why)).ok()?;
            Seat(Sitting::resume(progress, entry, (**save).clone(), &board.position()), board)
        }
        Opening::Deal(setup) => {
            Seat(Sitting::new(progress, entry, setup.clone(), 1, now), rules::start(entry, setup, None).ok()?)
        }
        Opening::Go(address) => panic!("{address} is another page"),
    };
    if asked {
        sitting.take_up(progress, now);
    }
    if let Opening::Deal(setup) = opening {
        sitting.dealt(progress, setup, board.position(), now);
    }
    sitting.wind_clock(board.position().status == Status::Playing, now);
    Some(Seat(sitting, board))
}

impl Tab {
    pub fn open(device: &Device, address: &str, arrival: Arrival) -> Tab {
        let (id, query) = address.split_once('/').unwrap();
        let (entry, mut progress) = (game(id), device.page());
        let (link, _) = progress.read_link(entry, query, device.now().day);
        assert_eq!(link.notices, [""; 0]);
        loop {
            let opening = progress.open(entry, &link.wanted, arrival, device.now());
            if let Opening::Go(address) = opening {
                return device.open(&address);
            }
            if let Some(Seat(sitting, board)) = seat(device, &mut progress, entry, opening, true) {
                let (device, address) = (device.clone(), address.to_owned());
                return Tab { device, entry, progress, sitting, way_back: None, address, board };
            }
        }
    }

    pub fn save(&self) -> &Save {
        self.sitting.save()
    }

    pub fn position(&mut self) -> Position {
        self.board.position()
    }

    pub fn best_of_other_runs(&mut self) -> Option<u32> {
        self.sitting.best_of_other_runs(&mut self.progress)
    }

    pub fn card(&mut self) -> Finish {
        assert!(self.position().status.is_over(), "the game has not ended");
        self.sitting.finish(&mut self.progress)
    }

    /// Takes in a `storage` event. Says whether the game changed.
    pub fn hear(&mut self) -> bool {
        super::device::settle(&mut self.progress);
        self.catch_up()
    }

    fn catch_up(&mut self) -> bool {
        let setup = self.save().setup(self.entry);
        let wanted =
            if setup.origin == Origin::Own { Wanted::Own(Options::default()) } else { Wanted::Fixed(setup) };
        let opening = match self.sitting.catch_up(&mut self.progress) {
            CatchUp::Nothing => return false,
            CatchUp::Follow(save) => Opening::Resume(save),
            CatchUp::Reopen => self.progress.open(self.entry, &wanted, Arrival::Visit, self.device.now()),
        };
        self.show(opening, false);
        true
    }

    pub fn show(&mut self, opening: Opening, asked: bool) {
        Seat(self.sitting, self.board) =
            seat(&self.device, &mut self.progress, self.entry, opening, asked).unwrap();
    }

    fn moved(&mut self, mover: Mover) -> bool {
        let (position, now) = (self.board.position(), self.device.now());
        self.sitting.wind_clock(position.status == Status::Playing, now);
        self.sitting.moved(&mut self.progress, position, mover, now) || !self.catch_up()
    }

    /// A second passes before each move. Says whether it was made.
    pub fn play_as(&mut self, mover: Mover, token: &str) -> bool {
        let is_played = !self.catch_up() && self.board.play(token);
        self.device.wait(1000 * u64::from(is_played));
        is_played && self.moved(mover)
    }

    pub fn play(&mut self, moves: &str) -> &mut Tab {
        moves.split(' ').for_each(|token| assert!(self.play_as(Mover::Player, token), "{token} was refused"));
        self
    }

    /// Makes up to this many moves on the way to a win or a loss.
    pub fn advance(&mut self, moves: usize, wins: bool) -> &mut Tab {
        let mut left = moves;
        for token in rules::line(self.entry, &self.save().deal, wins) {
            if left == 0 || self.position().status.is_over() {
                break;
            }
            left -= usize::from(self.play_as(Mover::Player, &token));
        }
        self
    }

    pub fn finish(&mut self, wins: bool) -> &mut Tab {
        while self.save().is_run() && !self.position().status.is_over() {
            self.run("s", 10_000);
        }
        self.advance(usize::MAX, wins)
    }

    /// In real time: gives an input, where the game has it, and lets frames pass without a pause.
    pub fn run(&mut self, input: &str, ms: u32) -> &mut Tab {
        const FRAME: u32 = TICKS_PER_SECOND / 4;
        const KEEP_EVERY: u32 = KEEP_EVERY_MS * TICKS_PER_SECOND / 1000;
        self.board.play(input);
        let mut from = self.position();
        for _ in 0..ms / 250 {
            self.board.tick(FRAME);
            self.device.wait(250);
            let to = self.position();
            let is_due =
                from.ticks == 0 || to.ticks / KEEP_EVERY > from.ticks / KEEP_EVERY || to.status.is_over();
            if to.ticks == from.ticks || (is_due && !self.moved(Mover::Player)) {
                break;
            }
            from = to;
        }
        self
    }

    /// Time passes, with the page in view.
    pub fn think(&mut self, ms: u32) -> &mut Tab {
        for _ in 0..ms / KEEP_EVERY_MS {
            self.device.wait(KEEP_EVERY_MS.into());
            self.sitting.keep_time(&mut self.progress, self.device.now());
        }
        self.device.wait((ms % KEEP_EVERY_MS).into());
        self
    }

    pub fn undo(&mut self) -> &mut Tab {
        if !self.catch_up() && self.board.undo() {
            self.moved(Mover::Undo);
        }
        self
    }

    pub fn hint(&mut self) -> &mut Tab {
        self.sitting.hinted(&mut self.progress, self.device.now());
        self
    }

    pub fn restart(&mut self) -> &mut Tab {
        if self.catch_up() {
            return self;
        }
        if self.position().status.is_over() {
            let (setup, now) = (self.save().setup(self.entry), self.device.now());
            self.sitting = self.sitting.try_again(&mut self.progress, 1, now);
            self.board = rules::start(self.entry, &setup, None).unwrap();
            self.sitting.dealt(&mut self.progress, setup, self.board.position(), now);
            self.sitting.wind_clock(true, now);
        } else {
            self.board.rewind();
            self.moved(Mover::Game);
        }
        self
    }

    pub fn pause(&mut self) -> &mut Tab {
        let position = self.position();
        if position.ticks > self.save().ticks && !position.status.is_over() {
            self.moved(Mover::Player);
        }
        self.sitting.step_away(&mut self.progress, self.device.now());
        self
    }

    /// A question, where there is one, is answered with yes.
    pub fn new_game(&mut self) -> &mut Tab {
        if !self.catch_up() {
            let new = self.sitting.new_game(&mut self.progress, self.device.now());
            self.move_on(new.opening);
            self.way_back = new.way_back;
        }
        self
    }

    pub fn choose(&mut self, name: &str, value: &str) -> &mut Tab {
        if let Some(opening) =
            self.sitting.change_options(&mut self.progress, &[(name, value)], self.device.now())
        {
            self.move_on(opening);
        }
        self
    }

    fn move_on(&mut self, opening: Opening) {
        let opening = match opening {
            Opening::Go(address) => {
                let wanted =
                    Link::read(self.entry, address.split_once('/').unwrap().1, self.device.now().day).wanted;
                self.address = address;
                self.progress.open(self.entry, &wanted, Arrival::Visit, self.device.now())
            }
            opening => {
                self.address = self.entry.home();
                opening
            }
        };
        self.show(opening, true);
    }

    pub fn reload(&mut self) -> &mut Tab {
        self.pause();
        *self = Tab::open(&self.device, &self.address, Arrival::Reload);
        self
    }

    pub fn setup(&self) -> Setup {
        self.save().setup(self.entry)
    }
}
