//! A round in any mode: against the clock, or endless with three lives, at either pace.

use super::rules::{Event, Occupant, Swing, WhackAMole};
use super::schedule::{self, Dealer, HOLES, Pace, STAGE_TICKS, Visitor};
use crate::play::{Game, Options, Status, TICKS_PER_SECOND, TickGame};

pub const LIVES: u32 = 3;
/// After a life is lost the lawn is empty and no swing counts, so that one fumble does not cost all three.
pub const BREATHER_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    OnLawn(Event),
    LifeLost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub hole: usize,
    /// A mole that got away, or a bomb that was hit.
    pub visitor: Visitor,
    pub tick: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) lawn: WhackAMole,
    /// `None` in a timed round.
    endless: Option<Endless>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Endless {
    dealer: Dealer,
    lives: u32,
    last_loss: Option<Loss>,
}

pub fn is_endless(options: &Options) -> bool {
    options.get("mode") == "endless"
}

impl Game for Round {
    type Move = Swing;
    type Event = Happening;

    fn status(&self) -> Status {
        match self.lives() {
            None => self.lawn.status(),
            Some(0) => Status::Lost,
            Some(_) => Status::Playing,
        }
    }

    fn score(&self) -> u32 {
        self.lawn.score()
    }
}

impl TickGame for Round {
    fn start(seed: u32, options: &Options) -> Self {
        let pace = Pace::of(options);
        let endless = is_endless(options).then(|| Endless {
            dealer: Dealer::new(seed, pace),
            lives: LIVES,
            last_loss: None,
        });
        let visits = if endless.is_some() { Vec::new() } else { schedule::deal(seed, pace) };
        Round { lawn: WhackAMole::expecting(visits, pace), endless }
    }

    fn tick(&mut self, swings: &[Swing], happenings: &mut Vec<Happening>) {
        let (mut events, mut loss) = (Vec::new(), None);
        let swings = if self.fresh_loss().is_some() { &[] } else { swings };
        match &mut self.endless {
            None => self.lawn.tick(swings, &mut events),
            Some(endless) => loss = endless.tick(&mut self.lawn, swings, &mut events),
        }
        happenings.extend(events.into_iter().map(Happening::OnLawn).chain(loss.map(Happening::LifeLost)));
    }
}

impl Round {
    /// `None` in a timed round.
    pub fn lives(&self) -> Option<u32> {
        self.endless.as_ref().map(|endless| endless.lives)
    }

    /// The stage that has been reached, from 1.
    pub fn level(&self) -> u32 {
        1 + self.lawn.ticks / STAGE_TICKS
    }

    /// The loss whose breather is under way, or which ended the round.
    pub fn fresh_loss(&self) -> Option<Loss> {
        self.endless.as_ref()?.last_loss.filter(|loss| self.lawn.ticks < loss.tick + BREATHER_TICKS)
    }
}

impl Endless {
    fn tick(&mut self, lawn: &mut WhackAMole, swings: &[Swing], events: &mut Vec<Event>) -> Option<Loss> {
        lawn.take_swings(swings, events);
        let tick = lawn.ticks + 1;
        let loss = lawn.holes.iter().flatten().find_map(|&Occupant { visit, hit_at }| {
            let costs_a_life = match visit.visitor {
                Visitor::Mole => hit_at.is_none() && visit.deadline <= tick,
                Visitor::Golden => false,
                Visitor::Bomb => hit_at.is_some(),
            };
            costs_a_life.then_some(Loss { hole: visit.hole, visitor: visit.visitor, tick })
        });
        if loss.is_some() {
            (self.lives, self.last_loss) = (self.lives.saturating_sub(1), loss);
            (lawn.holes, lawn.combo) = ([None; HOLES], 0);
        }
        let resumes = self.last_loss.map_or(0, |loss| loss.tick + BREATHER_TICKS);
        if lawn.coming.is_empty() {
            lawn.coming.extend(self.dealer.deal_on().into_iter().rev());
        }
        while lawn.coming.pop_if(|visit| visit.arrives < resumes).is_some() {}
        lawn.come_and_go(events);
        if tick.is_multiple_of(STAGE_TICKS) && self.lives > 0 {
            events.push(Event::Faster);
        }
        loss
    }
}
