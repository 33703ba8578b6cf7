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
///
/// Each name is used once. A page's is its address with `_` for `-`, by which the site builder finds the
/// files to preload: `flappy_bird`, `stats`, `hub` for the root, and `_2048`, as no name begins with a digit.
macro_rules! on_demand {
    ($name:ident, $view:expr) => {
        $crate::shell::on_demand::on_demand!($name: $crate::shell::on_demand::PageView, $view)
    };
    ($name:ident: $type:ty, $value:expr) => {{
        #[cfg(split)]
        async fn load() -> Option<$type> {
            #[leptos::lazy($name)]
            fn value() -> $type {
                $value
            }
            // A `#[lazy]` function panics if its code does not arrive, so that is fetched first.
            if $crate::browser::assets::load_code(stringify!($name)).await {
                Some(value().await)
            } else {
                None
            }
        }
        #[cfg(not(split))]
        async fn load() -> Option<$type> {
            Some($value)
        }
        || -> $crate::browser::Later<Option<$type>> { Box::pin(load()) }
    }};
}
pub(crate) use on_demand;
