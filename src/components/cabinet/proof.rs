//! Whether a friend's result was checked.

use leptos::prelude::*;

use crate::components::{Icon, icons};
use crate::drivers::Check;

#[component]
pub fn Proof(check: Check) -> impl IntoView {
    let (path, text) = match check {
        Check::Pending => (icons::REVIEW, "Checking…"),
        Check::Passed => (icons::CHECK, "Checked"),
        Check::NoRun => (icons::HELP, "Not checked"),
        Check::Failed => (icons::CLOSE, "Check failed"),
    };
    view! { <span class="proof" data-passed=(check == Check::Passed).to_string()><Icon path />{text}</span> }
}
