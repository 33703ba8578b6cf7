//! Freeplay: an arcade of classic games. `docs/architecture.md` is the map.

#[cfg(feature = "web")]
pub mod browser;
pub mod games;
pub mod play;
pub mod shell;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static HEAP: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
