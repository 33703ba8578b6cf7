//! A panic's message, for a developer. What the player sees is in `public/crash.js`.

pub fn log_panics() {
    // A release has no messages to log.
    if cfg!(not(feature = "split")) {
        std::panic::set_hook(Box::new(|info| web_sys::console::error_1(&info.to_string().into())));
    }
}
