//! A page's code, which a release build fetches only when it is needed.

use leptos::prelude::AnyView;

use super::cabinet::Cabinet;
use crate::browser::Later;

#[derive(Clone, Copy)]
pub enum PageView {
    Game(fn(Cabinet) -> AnyView),
    Plain(fn() -> AnyView),
}

/// Gives `None` if the code did not arrive.
pub type Loader = fn() -> Later<Option<PageView>>;

/// A `Loader` for `$view`, whose code goes into a file called `$name`.
macro_rules! on_demand {
    ($name:ident, $view:expr) => {
        || Box::pin(std::future::ready(Some($view)))
    };
}
pub(crate) use on_demand;
