//! Snake's page: its controls, figures and result.

use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use super::draw::{FIELD, Garden};
use super::rules::Snake;
use crate::browser::on_swipe;
use crate::play::{Direction, Game, Status, clock_text};
use crate::shell::cabinet::{Cabinet, Figure, Pad, Parts, Ticker, Verdict};
use crate::shell::controls::group;
use crate::shell::icons;

pub fn view(cabinet: Cabinet) -> AnyView {
    let ticker =
        Ticker::new(cabinet, (FIELD, FIELD), Garden::default(), move |snake| verdict(cabinet, snake));
    let steer = move |direction| {
        ticker.begin();
        ticker.send(direction);
    };
    cabinet.on_key(move |key| key.direction().filter(|_| !key.repeat).map(steer).is_some());
    on_swipe(true, steer);

    let pad_button = |direction: Direction| {
        let icon = match direction {
            Direction::Up => icons::UP,
            Direction::Down => icons::DOWN,
            Direction::Left => icons::LEFT,
            Direction::Right => icons::RIGHT,
        };
        let press = move |_: PointerEvent| steer(direction);
        // A key or a screen reader clicks with no pointer.
        let click = move |event: MouseEvent| {
            if event.detail() == 0 {
                steer(direction);
            }
        };
        let content = format!("{}<span>{}</span>", icons::svg(icon), direction.name());
        view! { <button type="button" class="button" on:pointerdown=press on:click=click inner_html=content /> }.into_any()
    };
    let length = move || {
        // The snake grows only when it scores.
        cabinet.score();
        ticker.with(|snake| snake.body.len()).to_string()
    };
    cabinet.show(Parts {
        figures: vec![cabinet.score_figure(), cabinet.best_figure(), Figure::new("Length", length)],
        board: Some(ticker.surface.view("The snake and its apple")),
        pad: Some(Pad::Touch(group("snake-pad", Direction::ALL.map(pad_button).into()))),
        ..Parts::default()
    })
}

fn verdict(cabinet: Cabinet, snake: &Snake) -> Verdict {
    Verdict {
        title: if snake.status() == Status::Won { "You filled the board" } else { "Crashed" }.to_owned(),
        facts: vec![
            ("Score", snake.score().to_string()),
            ("Length", snake.body.len().to_string()),
            ("Time", clock_text(cabinet.tally().ms)),
        ],
        ..Verdict::default()
    }
}
