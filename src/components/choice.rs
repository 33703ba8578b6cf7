//! One option, as a labelled row of segmented buttons or a number field.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::Button;
use crate::play::{OptionSpec, Values};

#[component]
pub fn Choice(
    spec: &'static OptionSpec,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_pick: Callback<String>,
) -> impl IntoView {
    let segment = move |&(choice, label): &(&'static str, &'static str)| {
        view! { <Button label on_press=move || on_pick.run(choice.to_owned()) pressed=move || value.get() == choice /> }
    };
    let control = match spec.values {
        Values::OneOf(choices) => {
            view! { <div class="segmented">{choices.iter().map(segment).collect_view()}</div> }.into_any()
        }
        Values::Between(low, high) => view! { <NumberField spec low high value on_pick /> }.into_any(),
    };
    view! {
        <div class="choice" role="group" aria-label=spec.label>
            <span aria-hidden="true">{spec.label}</span>
            {control}
        </div>
    }
}

#[component]
fn NumberField(
    spec: &'static OptionSpec,
    low: u32,
    high: u32,
    value: Signal<String>,
    on_pick: Callback<String>,
) -> impl IntoView {
    let forgive = |event: Event| event_target::<HtmlInputElement>(&event).set_custom_validity("");
    let change = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        match spec.check(&field.value()) {
            Some(value) => on_pick.run(value),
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
            prop:value=move || value.get()
            on:change=change
            on:input=forgive
        />
    }
}
