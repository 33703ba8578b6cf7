//! What the worker does for the page: the computer's turn, a hint, and the analysis board's verdict.

use leptos::prelude::*;

use super::controller::Controller;
use super::scene::{Aim, Job};
use crate::browser::{notices, sleep};
use crate::games::gomoku::board::{Level, Point, Stone};
use crate::games::gomoku::contest::{Act, Contest, Stage, Step};
use crate::games::gomoku::worker;
use crate::play::Notation;
use crate::progress::Mover;

/// A reply begins once the player's stone is painted, as on few cores the search would hold that frame up.
const PAINT_MS: u32 = 35;

impl Controller {
    /// Starts the job that the position calls for, and stops one that a pause or a switch has made idle.
    pub(super) fn keep_worker_in_step(self) {
        let is_live = self.driver.session.is_live();
        let is_analysed = self.analysis.is_open() && self.preferences.read().consults_master;
        let job = self.scene.read().job;
        if (job != Job::None && !is_live) || (self.analysis.is_open() && !is_analysed) {
            self.worker.cancel();
            self.scene.update(|it| (it.job, it.failure, it.hint, it.advice) = Default::default());
        } else if is_live && job == Job::None && self.driver.with(Contest::computer_to_act).is_some() {
            self.start(Job::Move);
        } else if is_live && job == Job::None && is_analysed && self.scene.read().advice.is_empty() {
            self.start(Job::Analysis);
        }
    }

    pub fn hint_obstacle(self) -> Option<&'static str> {
        let is_laying = matches!(self.driver.with(Contest::stage), Stage::FirstThree | Stage::TwoMore);
        self.obstacle().or(is_laying.then_some("The stones of the opening are yours to choose."))
    }

    pub fn hint(self) {
        match self.hint_obstacle() {
            Some(why) => notices::notify(why),
            None if self.scene.with(|now| now.job == Job::Hint && now.failure.is_none()) => {}
            None if self.scene.with(|now| now.advice.is_empty()) => self.start(Job::Hint),
            None => self.show_hint(),
        }
    }

    fn show_hint(self) {
        let scene = self.scene.get();
        if let Some(point) = scene.hint {
            self.aim.set(Aim { point, shows: true });
        }
        notices::announce(&format!("{}.", scene.advice));
    }

    /// Hands a job to the worker, in place of any other.
    pub fn start(self, job: Job) {
        let asked_about = self.driver.with(Contest::clone);
        let scene = self.scene;
        self.worker.cancel();
        scene.update(|scene| (scene.job, scene.failure) = (job, None));
        self.driver.session.spawn(async move {
            let is_current = || self.driver.with(|contest| *contest == asked_about);
            if job == Job::Move {
                sleep(PAINT_MS).await;
            }
            if untrack(|| scene.read().job != job || !is_current()) {
                return;
            }
            let answer = self.worker.ask(&request(&asked_about, job)).await;
            untrack(|| match answer {
                Ok(Some(answer)) if is_current() => {
                    scene.write().job = Job::None;
                    if self.finish(job, &answer, &asked_about).is_none() {
                        let failure = Some("The computer’s answer could not be used.".to_owned());
                        scene.update(|scene| (scene.job, scene.failure) = (job, failure));
                    }
                }
                Ok(_) => {}
                Err(refusal) => scene.write().failure = Some(refusal.0),
            });
        });
    }

    fn finish(self, job: Job, answer: &str, asked_about: &Contest) -> Option<()> {
        // The numbers and the lesson that follow are no moves.
        let acts: Vec<Act> = answer.split(' ').map_while(Act::read).collect();
        let (first, mut rest) = (*acts.first()?, answer.split(' ').skip(acts.len()));
        let point = Step::from(first).point();
        match job {
            Job::Move => {
                let steps: Vec<Step> = acts.into_iter().map(|act| self.stamped(act)).collect();
                let played =
                    self.driver.play_all(Mover::Game, self.driver.history(|it| it.moves().len()), &steps);
                // Another tab can have made the reply first.
                return (played.is_ok() || self.driver.with(|contest| contest != asked_about)).then_some(());
            }
            Job::Analysis => {
                let (plies, chances) = (rest.next()?.parse().ok()?, rest.next()?.parse().ok()?);
                let advice = verdict(asked_about.game().mover(), point?, plies, chances);
                notices::announce(&format!("{} {advice}.", self.scene.read().said));
                self.scene.update(|scene| (scene.hint, scene.advice) = (point, advice));
            }
            Job::Hint | Job::None => {
                self.driver.session.count_hint();
                let lesson = rest.next().unwrap_or_default().to_owned();
                self.scene.update(|it| (it.hint, it.advice, it.lesson) = (point, advice(first), lesson));
                self.show_hint();
            }
        }
        Some(())
    }
}

fn request(contest: &Contest, job: Job) -> String {
    let (game, stage) = (contest.game(), contest.stage());
    let level = game.computer.filter(|_| job == Job::Move).map_or(Level::Master, |computer| computer.level);
    let opens_swap2 = stage == Stage::FirstThree && game.stones().is_empty();
    let kind = match job {
        _ if opens_swap2 || !stage.choices().is_empty() => "swap2",
        Job::Move => "move",
        Job::Analysis => "analyse",
        Job::Hint | Job::None => "hint",
    };
    worker::request(kind, game, level)
}

fn advice(act: Act) -> String {
    match act {
        Act::Place(point) => format!("The master would play {}", point.name()),
        Act::Take(stone) => format!("The master would take {}", stone.name()),
        Act::AddTwo | Act::Flag => "The master would add two stones".to_owned(),
    }
}

fn verdict(mover: Stone, best: Point, plies: i32, chances: u32) -> String {
    let outlook = match (plies.signum(), plies.unsigned_abs().div_ceil(2)) {
        (0, _) => format!("{chances}% to win"),
        (1, stones) => format!("wins in {stones}"),
        (_, stones) => format!("loses in {stones}"),
    };
    format!("{}’s best: {} · {outlook}", mover.name(), best.name())
}
