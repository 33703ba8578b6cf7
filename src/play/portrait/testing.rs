//! For each game's tests of its portrait.

use super::picture::Shape;
use super::*;

/// The first of two games on one deal, once it is checked that the two fit together.
pub fn portrayed<G: TurnGame>(portray: Portray<G>, deal: &str, moves: [&str; 2]) -> Portrait {
    let [own, other] = moves.map(|moves| History::<G>::load(deal, moves).unwrap());
    let (first, second) = (portray(&own, &other), portray(&other, &own));
    let frame = |it: &Portrait| {
        (it.picture.size, it.legend.clone(), Vec::from_iter(it.figures.iter().map(|figure| figure.label)))
    };
    assert_eq!(frame(&first), frame(&second));
    assert_eq!(first.picture == second.picture, moves[0] == moves[1]);
    first
}

impl Portrait {
    pub fn painted(&self, paint: &str) -> Vec<&Shape> {
        self.picture.shapes.iter().filter(|it| it.paint.split(' ').any(|class| class == paint)).collect()
    }

    /// The labels in one paint, with spaces between.
    pub fn labels(&self, paint: &str) -> String {
        let texts = self.painted(paint).into_iter().filter_map(|shape| match &shape.form {
            Form::Label { text, .. } => Some(text.as_str()),
            _ => None,
        });
        Vec::from_iter(texts).join(" ")
    }

    pub fn figures_text(&self) -> String {
        Vec::from_iter(self.figures.iter().map(|it| format!("{} {}", it.label, it.text))).join(", ")
    }
}
