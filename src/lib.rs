//! Freeplay: an arcade of classic games. `docs/architecture.md` is the map.

pub mod games;
pub mod play;
