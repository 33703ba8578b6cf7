//! Freeplay: an arcade of classic games. `docs/architecture.md` is the map.

#[cfg(feature = "web")]
pub mod browser;
pub mod games;
pub mod play;
// Only views call it, so without them its tests are its only users.
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod progress;
pub mod shell;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static HEAP: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
