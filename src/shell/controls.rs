//! The buttons and choices that every page uses.

use std::rc::Rc;

use leptos::prelude::*;

use super::{icons, notices};
use crate::play::{OptionSpec, Values};

/// A view that can be built any number of times.
pub type Content = Rc<dyn Fn() -> AnyView>;

/// Something a player can do with a button.
#[derive(Clone)]
pub struct Action {
    label: &'static str,
    icon: &'static str,
    run: Rc<dyn Fn()>,
    obstacle: Option<Rc<dyn Fn() -> Option<&'static str>>>,
    pressed: Option<Rc<dyn Fn() -> bool>>,
}

impl Action {
    /// `icon` is path data as in `icons`, or empty.
    pub fn new(icon: &'static str, label: &'static str, run: impl Fn() + 'static) -> Action {
        Action { label, icon, run: Rc::new(run), obstacle: None, pressed: None }
    }

    /// While `obstacle` gives a reason, the button looks disabled, and says why when it is pressed.
    pub fn unless(self, obstacle: impl Fn() -> Option<&'static str> + 'static) -> Action {
        Action { obstacle: Some(Rc::new(obstacle)), ..self }
    }

    /// Makes it a toggle.
    pub fn pressed(self, is_pressed: impl Fn() -> bool + 'static) -> Action {
        Action { pressed: Some(Rc::new(is_pressed)), ..self }
    }

    /// `class` is added to `button`: `primary`, `round` (the icon alone shows) or a game's own.
    pub fn view(self, class: &str) -> AnyView {
        let content = if self.icon.is_empty() { String::new() } else { icons::svg(self.icon) };
        let content = format!("{content}<span>{}</span>", super::markup::escape(self.label));
        let title = class.contains("round").then_some(self.label);
        let action = StoredValue::new_local(self);
        let obstacle = move || action.get_value().obstacle.and_then(|obstacle| obstacle());
        let press = move |_| match obstacle() {
            Some(reason) => notices::notify(reason),
            None => (action.get_value().run)(),
        };
        view! {
            <button
                type="button"
                class=format!("button {class}")
                title=title
                aria-disabled=move || obstacle().map(|_| "true")
                aria-pressed=move || action.get_value().pressed.map(|is_pressed| if is_pressed() { "true" } else { "false" })
                on:click=press
                inner_html=content
            />
        }
        .into_any()
    }
}

pub fn button(class: &str, icon: &'static str, label: &'static str, run: impl Fn() + 'static) -> AnyView {
    Action::new(icon, label, run).view(class)
}

/// HTML of our own making, never a player's text, in a `div`.
pub fn html(class: &'static str, html: String) -> AnyView {
    view! { <div class=class inner_html=html /> }.into_any()
}

/// Views side by side in a `div`.
pub fn group(class: &'static str, views: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{views}</div> }.into_any()
}

/// A view that is built again whenever a signal that it reads changes.
pub fn live(build: impl Fn() -> Option<AnyView> + 'static) -> AnyView {
    live_boxed(Rc::new(build))
}

fn live_boxed(build: Rc<dyn Fn() -> Option<AnyView>>) -> AnyView {
    let build = StoredValue::new_local(build);
    let flip = StoredValue::new(false);
    // Leptos patches a view of the same type in place. Changing sides makes it build a fresh one.
    (move || {
        let view = build.get_value()();
        flip.update_value(|flip| *flip = !*flip);
        if flip.get_value() { (view, None) } else { (None, view) }
    })
    .into_any()
}

/// A labelled row: segmented buttons, or a number field.
pub fn choice(
    spec: &'static OptionSpec,
    current: impl Fn() -> String + 'static,
    pick: impl Fn(&str) + 'static,
) -> AnyView {
    choice_boxed(spec, Rc::new(current), Rc::new(pick))
}

fn choice_boxed(
    spec: &'static OptionSpec,
    current: Rc<dyn Fn() -> String>,
    pick: Rc<dyn Fn(&str)>,
) -> AnyView {
    let control = match spec.values {
        Values::OneOf(choices) => {
            let segment = |&(value, label): &(&'static str, &'static str)| {
                let (current, pick) = (Rc::clone(&current), Rc::clone(&pick));
                Action::new("", label, move || pick(value)).pressed(move || current() == value).view("")
            };
            group("segmented", choices.iter().map(segment).collect())
        }
        Values::Between(low, high) => number_field(spec, low, high, current, pick),
    };
    view! { <div class="choice" role="group" aria-label=spec.label><span aria-hidden="true">{spec.label}</span>{control}</div> }.into_any()
}

fn number_field(
    spec: &'static OptionSpec,
    low: u32,
    high: u32,
    current: Rc<dyn Fn() -> String>,
    pick: Rc<dyn Fn(&str)>,
) -> AnyView {
    let current = StoredValue::new_local(current);
    let forgive =
        |event: web_sys::Event| event_target::<web_sys::HtmlInputElement>(&event).set_custom_validity("");
    let change = move |event: web_sys::Event| {
        let field: web_sys::HtmlInputElement = event_target(&event);
        match spec.check(&field.value()) {
            Some(value) => pick(&value),
            None => {
                field.set_custom_validity(&format!("{} is a whole number from {low} to {high}.", spec.label));
                field.report_validity();
            }
        }
    };
    view! {
        <input
            type="number"
            inputmode="numeric"
            aria-label=spec.label
            min=low.to_string()
            max=high.to_string()
            prop:value=move || current.get_value()()
            on:change=change
            on:input=forgive
        />
    }
    .into_any()
}
