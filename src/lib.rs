//! Freeplay: an arcade of classic games. `docs/architecture.md` is the map.
//!
//! `games` and `play` are the public surface. What is hidden serves only this project's own binaries.

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod browser;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod components;
#[cfg(feature = "app")]
mod drivers;
pub mod games;
#[cfg(test)]
mod layers;
#[cfg_attr(not(feature = "app"), allow(dead_code))]
mod pages;
pub mod play;
// Only views call it, so without them its tests are its only users.
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod progress;
#[cfg(feature = "web")]
mod serve;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use app::start;
#[doc(hidden)]
pub use games::coaches::Desk;
#[doc(hidden)]
pub use pages::{PAGES, markup};
#[cfg(feature = "web")]
#[doc(hidden)]
pub use serve::{serve, serve_timed};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static HEAP: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
