//! Moving the focus among the page's controls, and working them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};

use crate::play::gamepad::{Area, towards};
use crate::play::{Direction, Entry};

const CONTROLS: &str = "button, summary, input, a";
/// What only fingers use, and what is folded away.
const OUT_OF_REACH: &str =
    ".pad *, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";
/// In CSS pixels.
const SCROLL_STEP: f64 = 80.0;
/// A long slider is crossed in about this many presses, or repeats of a direction that is held.
const PRESSES_ACROSS: i32 = 150;
const REPEATS_ACROSS: i32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Sheet,
    Card,
    /// The buttons around the board, those that cover it, and those of notices.
    Cabinet,
}

impl Menu {
    /// Gives the focus to the likeliest control, unless one has it.
    pub fn take_focus(self, entry: &Entry) {
        if self.focused().is_some() {
            return;
        }
        let controls = self.controls(entry);
        let first = |selector| controls.iter().find(|control| is(control, selector));
        if let Some(control) =
            [".primary", ".result .buttons > *", ".actions *", "*"].into_iter().find_map(first)
        {
            let _ = control.focus();
        }
    }

    /// Sideways, a slider or a number changes. Past the last control, what is left to read scrolls.
    pub fn step(self, entry: &Entry, direction: Direction, is_repeat: bool) {
        let (Some(root), Some(focused)) = (self.root(), self.focused()) else { return };
        let (across, down) = direction.step();
        if let Some(field) = focused.dyn_ref::<HtmlInputElement>().filter(|_| across != 0) {
            return nudge(field, across, if is_repeat { REPEATS_ACROSS } else { PRESSES_ACROSS });
        }
        let controls = self.controls(entry);
        let areas = Vec::from_iter(controls.iter().map(|control| area_of(control)));
        match towards(direction, area_of(&focused), &areas) {
            Some(next) => _ = controls[next].focus(),
            None => root.scroll_by_with_x_and_y(0.0, f64::from(down) * SCROLL_STEP),
        }
    }

    /// Says whether the control was a setting, after which the player may well want another.
    pub fn press(self, entry: &Entry) -> bool {
        let Some(control) = self.focused().filter(|control| is_usable(control, entry)) else { return false };
        let is_setting = is(&control, ".options *, .mute");
        control.click();
        is_setting
    }

    /// From a replay, a review or its practice.
    pub fn go_back() {
        click(".cabinet .way-out");
    }

    pub fn toggle_replay() {
        click(".scrubber .primary");
    }

    fn root(self) -> Option<Element> {
        find(match self {
            Menu::Sheet => "dialog[open]",
            Menu::Card => ".result",
            Menu::Cabinet => "body",
        })
    }

    fn focused(self) -> Option<HtmlElement> {
        let focused = document().active_element().filter(|focused| is(focused, CONTROLS))?;
        self.root()?.contains(Some(&focused)).then(|| focused.unchecked_into())
    }

    fn controls(self, entry: &Entry) -> Vec<HtmlElement> {
        let Some(all) = self.root().and_then(|root| root.query_selector_all(CONTROLS).ok()) else {
            return Vec::new();
        };
        let all = (0..all.length()).filter_map(|index| all.get(index)?.dyn_into::<HtmlElement>().ok());
        all.filter(|control| is_usable(control, entry)).collect()
    }
}

/// A link is so only if it stays with this game: on other pages, a gamepad could not come back.
fn is_usable(control: &HtmlElement, entry: &Entry) -> bool {
    let stays =
        |address: String| address.starts_with(&[entry.id, "/"].concat()) && !address.contains("lesson=");
    control.offset_width() > 0
        && !is(control, OUT_OF_REACH)
        && control.get_attribute("href").is_none_or(stays)
}

fn nudge(field: &HtmlInputElement, sign: i32, strides: i32) {
    let number = |text: String, usual: i32| text.parse().unwrap_or(usual);
    let (least, most, step) =
        (number(field.min(), 0), number(field.max(), 100), number(field.step(), 1).max(1));
    let stride = step * ((most - least) / step / strides).max(1);
    field.set_value(&(number(field.value(), least) + sign * stride).min(most).max(least).to_string());
    for event in ["input", "change"].into_iter().flat_map(Event::new) {
        let _ = field.dispatch_event(&event);
    }
}

fn area_of(element: &Element) -> Area {
    let area = element.get_bounding_client_rect();
    Area { x: (area.left(), area.right()), y: (area.top(), area.bottom()) }
}

fn click(selector: &str) {
    if let Some(button) = find(selector) {
        button.unchecked_into::<HtmlElement>().click();
    }
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}
