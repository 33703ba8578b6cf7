//! How sparingly a player steers: the keys used, and those of them that were not needed.

use super::finesse::fewest_in_the_open;
use super::input::Input;
use super::piece::Piece;
use super::presses::Presses;
use super::well::Well;

/// How far below the cell that it turns on a piece can reach.
const REACH: i32 = 2;

/// Its counts are of the pieces that have locked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Technique {
    /// Every press, drops and holds too.
    pub keys: u32,
    /// The moves and turns beyond the fewest.
    pub faults: u32,
    /// The pieces that were steered only above the stack, and those of them that had no fault.
    pub judged: u32,
    pub clean: u32,
    /// Of the piece in play.
    pub presses: Presses,
    keys_since_lock: u32,
    /// Down there the fewest keys depend on the stack and on timing: a tuck, a spin, or high gravity.
    was_steered_low: bool,
}

impl Technique {
    /// `piece` is as the input finds it.
    pub fn note(&mut self, input: Input, piece: Piece, well: &Well) {
        let before = self.presses.count();
        self.presses.note(input);
        let is_key = match input {
            Input::Press(_) | Input::Turn(_) | Input::Drop | Input::Hold => true,
            Input::Step(_) => self.presses.count() > before,
            Input::Release(_) | Input::Handle(_) | Input::GoOn => false,
        };
        self.keys_since_lock = self.keys_since_lock.saturating_add(is_key.into());
        let steers = match input {
            Input::Press(control) | Input::Step(control) => control.dx() != 0,
            _ => matches!(input, Input::Turn(_)),
        };
        self.was_steered_low |= steers && is_low(piece, well);
    }

    /// A held key has carried `piece` by `cells`.
    pub fn repeat(&mut self, cells: i32, piece: Piece, well: &Well) {
        self.presses.repeat(cells, !well.fits(piece.moved(cells.signum(), 0)));
        self.was_steered_low |= is_low(piece, well);
    }

    /// A piece enters, from the queue or from Hold.
    pub fn begin_piece(&mut self) {
        self.presses = Presses::default();
        self.was_steered_low = false;
    }

    pub fn judge(&mut self, locked: Piece) {
        self.keys = self.keys.saturating_add(std::mem::take(&mut self.keys_since_lock));
        let fewest = fewest_in_the_open(locked, self.presses.has_dragged());
        if let Some(fewest) = fewest.filter(|_| !self.was_steered_low) {
            let faults = self.presses.steering().saturating_sub(fewest) as u32;
            self.faults = self.faults.saturating_add(faults);
            self.judged += 1;
            self.clean += u32::from(faults == 0);
        }
    }
}

fn is_low(piece: Piece, well: &Well) -> bool {
    piece.y - REACH < well.rows().len() as i32
}
