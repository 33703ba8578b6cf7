//! The order of the pieces: all seven, shuffled, and then all seven again.

use super::piece::Shape;
use crate::play::Rng;

const PREVIEWS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bag {
    rng: Rng,
    coming: Vec<Shape>,
}

impl Bag {
    pub fn new(seed: u32) -> Bag {
        Bag { rng: Rng::new(seed), coming: Vec::new() }
    }

    pub fn draw(&mut self) -> Shape {
        if self.coming.len() <= PREVIEWS {
            let mut shapes = Shape::ALL;
            self.rng.shuffle(&mut shapes);
            self.coming.extend(shapes);
        }
        self.coming.remove(0)
    }

    pub fn previews(&self) -> &[Shape] {
        &self.coming[..PREVIEWS.min(self.coming.len())]
    }
}
