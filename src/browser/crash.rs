//! A panic's message, for a developer. What the player sees is in `public/crash.js`.

pub fn log_panics() {
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|info| web_sys::console::error_1(&info.to_string().into())));
    }
}
