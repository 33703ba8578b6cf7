//! A page's code, which a release build fetches only when it is needed.

use leptos::prelude::AnyView;

use super::cabinet::Cabinet;
use crate::browser::Later;
use crate::play::Help;

#[derive(Clone, Copy)]
pub enum PageView {
    Game(fn(Cabinet) -> AnyView, Help, crate::progress::Referee),
    Plain(fn() -> AnyView),
}

/// Gives `None` if the code did not arrive.
pub type Loader = fn() -> Later<Option<PageView>>;

/// A `Loader` for `$view`, whose code goes into a file called `$name`. `on_demand!(name: Type, value)`
/// does the same for a value of another type, such as a function that is not needed at first.
macro_rules! on_demand {
    ($name:ident, $view:expr) => {
        $crate::shell::on_demand::on_demand!($name: $crate::shell::on_demand::PageView, $view)
    };
    ($name:ident: $type:ty, $value:expr) => {{
        // What `#[lazy]` expands to, in the form that reports a failed fetch instead of panicking.
        #[cfg(feature = "split")]
        #[leptos::wasm_split::wasm_split($name, wasm_split_path = leptos::wasm_split, fallible)]
        fn load() -> Result<$type, leptos::wasm_split::SplitLoaderError> {
            Ok($value)
        }
        #[cfg(not(feature = "split"))]
        async fn load() -> Result<$type, ()> {
            Ok($value)
        }
        || -> $crate::browser::Later<Option<$type>> { Box::pin(async { load().await.ok() }) }
    }};
}
pub(crate) use on_demand;
