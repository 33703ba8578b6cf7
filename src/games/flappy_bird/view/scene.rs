//! The picture of a flight, and the passing effects that its events leave on it.

use std::cell::Cell;
use std::rc::Rc;

use super::super::rules::{BIRD_X, Event, FlappyBird, GROUND, Medal, Phase, WIDTH};
use super::bird::{self, CREAM, Plumage};
use super::flight::{self, Position};
use super::ghost::{self, GhostBird};
use super::scenery;
use super::signpost::Signpost;
use super::sounds::{self, sound};
use crate::browser::Pen;
use crate::browser::effects::{Effects, pop, tint_of, wave};
use crate::drivers::{Frame, TickScene};
use crate::play::{Accent, Game, Status};

#[derive(Default)]
pub struct Scene {
    /// The best that this flight is up against, which the page keeps current.
    best: Rc<Cell<Option<u32>>>,
    signpost: Option<Signpost>,
    ghost: GhostBird,
    effects: Effects,
    clock: f64,
    /// In radians, nose down. It trails the speed a little.
    tilt: f64,
    /// Each of these fades from 1 to 0.
    flap: f64,
    swell: f64,
    flash: f64,
    medal_hidden: f64,
}

impl TickScene<FlappyBird> for Scene {
    fn reset(&mut self, _: &FlappyBird) {
        *self = Scene::against(Rc::clone(&self.best));
    }

    fn react(&mut self, game: &FlappyBird, event: &Event) {
        self.show(game, *event);
        sound(game, *event);
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, FlappyBird>) -> bool {
        self.paint(pen, frame);
        self.is_busy() || (frame.status == Status::Ready && !pen.colors.reduced_motion)
    }
}

impl Scene {
    pub fn against(best: Rc<Cell<Option<u32>>>) -> Scene {
        Scene { best, ..Scene::default() }
    }

    fn show(&mut self, game: &FlappyBird, event: Event) {
        let (effects, bird) = (&mut self.effects, (BIRD_X, game.y));
        match event {
            Event::Flapped => self.flap = 1.0,
            Event::Scored => {
                self.swell = 1.0;
                if let Some(medal) = Medal::ALL.into_iter().find(|medal| medal.score() == game.score()) {
                    let (name, tint) = bird::medal_look(medal);
                    effects.note((WIDTH / 2.0, 136.0), format!("{name}!"), 26, tint);
                    effects.burst((WIDTH / 2.0, 70.0), 18, 260.0, tint);
                }
                if self.best.get().is_some_and(|best| best > 0 && game.score() - 1 == best) {
                    // Under a medal's name, if there is one.
                    effects.note((WIDTH / 2.0, 168.0), "New best!".to_owned(), 26, tint_of(Accent::Amber));
                }
            }
            Event::Crashed => {
                self.flash = 1.0;
                effects.shake(8.0);
                effects.ring(bird, 46.0, |_| CREAM);
                effects.burst(bird, 12, 240.0, tint_of(Accent::Tomato));
            }
            Event::Landed => {
                self.medal_hidden = 1.0;
                effects.burst((BIRD_X, GROUND), 8, 150.0, |_| "#ecd3a0");
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.effects.is_busy() || self.medal_hidden > 0.0
    }

    fn paint(&mut self, pen: &Pen, frame: &Frame<'_, FlappyBird>) {
        let (game, lag, seconds) = (frame.game, 1.0 - frame.blend, frame.seconds);
        self.advance(game, seconds);
        frame.ghost.into_iter().for_each(|ghost| self.ghost.advance(ghost, seconds));
        let calm = pen.colors.reduced_motion;
        let (is_waiting, Position { distance, y }) = (flight::is_waiting(game), Position::of(game, lag));
        let hover = if game.distance == 0.0 && !calm { 5.0 * wave(self.clock) } else { 0.0 };
        let wing = match game.phase {
            Phase::Flying if is_waiting && !calm => wave(3.0 * self.clock),
            Phase::Flying if self.flap > 0.0 => wave(2.0 * self.flap + 0.25),
            _ => 0.7,
        };
        self.effects.shaken(pen, || {
            scenery::backdrop(pen, distance);
            self.signpost.iter().for_each(|signpost| signpost.draw(pen, distance));
            game.pipes.iter().for_each(|&pipe| scenery::pipe(pen, pipe, distance));
            // Under the ground and the clouds, which go on beyond the field.
            if self.flash > 0.0 && !calm {
                pen.set_global_alpha(0.55 * self.flash);
                pen.block(0.0, 0.0, WIDTH, GROUND, CREAM);
                pen.set_global_alpha(1.0);
            }
            scenery::ground(pen, distance);
            if let Some(ghost) = frame.ghost {
                ghost::tag(pen, ghost, distance);
                self.ghost.draw(pen, ghost, distance, lag);
            }
            pen.placed(BIRD_X, y + hover, self.tilt, 1.0, || {
                let plumage = Plumage { body: &pen.colors.tomato, belly: "#ffe9c4", trim: &pen.colors.amber };
                bird::bird(pen, plumage, wing, game.phase != Phase::Flying);
            });
            scenery::ceiling(pen);
            self.effects.draw(pen);
        });
        if is_waiting {
            pen.outlined_label("Get ready", WIDTH / 2.0, 150.0, 46, CREAM);
        }
        if game.distance > 0.0 {
            let scale = if calm { 1.0 } else { 1.0 + 0.3 * self.swell };
            pen.placed(WIDTH / 2.0, 70.0, 0.0, scale, || {
                pen.outlined_label(&game.score().to_string(), 0.0, 0.0, 60, CREAM)
            });
        }
        if let Some(medal) = Medal::earned(game.score()).filter(|_| game.phase == Phase::Down) {
            let scale = if calm { 1.0 } else { pop(1.0 - self.medal_hidden) };
            pen.placed(WIDTH / 2.0, 150.0, 0.0, 1.3 * scale, || bird::medal(pen, medal));
        }
    }

    fn advance(&mut self, game: &FlappyBird, seconds: f64) {
        self.clock += seconds;
        self.effects.advance(seconds);
        self.mind_signpost(game, seconds);
        for (fading, life) in [
            (&mut self.flap, 0.4),
            (&mut self.swell, 0.16),
            (&mut self.flash, 0.2),
            (&mut self.medal_hidden, 0.35),
        ] {
            *fading = (*fading - seconds / life).max(0.0);
        }
        self.tilt = flight::tilted(self.tilt, game, seconds);
    }

    fn mind_signpost(&mut self, game: &FlappyBird, seconds: f64) {
        let best = self.best.get().filter(|&best| best > 0);
        if self.signpost.as_ref().map(|signpost| signpost.best) != best {
            self.signpost = best.map(|best| Signpost::new(best, game.distance));
        }
        if self.signpost.as_mut().is_some_and(|signpost| signpost.advance(game.distance, seconds)) {
            self.effects.burst(Signpost::TOP_WHEN_PASSED, 14, 240.0, tint_of(Accent::Amber));
            sounds::pass_signpost();
        }
    }
}
