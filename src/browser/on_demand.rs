//! Code that a release build fetches only when it is needed.

use leptos::prelude::AnyView;

use super::Later;

/// Fetches a value's code, and gives `None` if that did not arrive.
pub type Code<T> = fn() -> Later<Option<T>>;

pub type View = fn() -> AnyView;

/// `on_demand!(name: Type, value)` is the `Code` of a value, such as a function, whose code goes into a
/// file called `name`. `on_demand!(name, || view! { … })` is that of a `View`.
///
/// Each name is used once. A page's is its address with `_` for `-`, by which the site builder finds the
/// files to preload: `flappy_bird`, `stats`, `hub` for the root, and `_2048`, as no name begins with a digit.
macro_rules! on_demand {
    ($name:ident, || $view:expr) => {
        $crate::browser::on_demand!($name: $crate::browser::View, || leptos::prelude::IntoAny::into_any($view))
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
        let code: $crate::browser::Code<$type> = || Box::pin(load());
        code
    }};
}
pub(crate) use on_demand;
