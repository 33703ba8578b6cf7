//! The sheet: the two pictures under their names and results, the figures row by row, and `Watch`.

use std::cmp::Ordering;

use leptos::prelude::*;

use crate::browser::theme;
use crate::components::{Button, Trouble, dialog, icons};
use crate::drivers::{Session, use_session};
use crate::play::challenge::Challenge;
use crate::play::portrait::{Figure, Portrait};
use crate::play::{Entry, Status};
use crate::progress::Save;
use crate::progress::sides::shared_figures;

/// `None` if a game does not play through the rules.
type Portrayer<'a> = &'a dyn Fn(&Entry, [&Save; 2]) -> Option<[Portrait; 2]>;

struct Side {
    name: String,
    result: Challenge,
    portrait: Portrait,
}

pub fn draw(portray: Portrayer) -> AnyView {
    let session = use_session();
    match untrack(|| sides(session, portray)) {
        Some([own, rival]) => untrack(|| view! { <Sheet own rival /> }.into_any()),
        None => view! { <Trouble message="These two games cannot be compared." /> }.into_any(),
    }
}

fn sides(session: Session, portray: Portrayer) -> Option<[Side; 2]> {
    let (entry, own_game, (rival, run)) = (session.entry, session.own_game()?, session.rival_to_see()?);
    let result = Challenge::of(&own_game.outcome(entry), session.ranking())?;
    let [mut own, mut other] = portray(entry, [&own_game, &run])?;
    for [ours, theirs] in shared_figures(entry, [&own_game, &run]) {
        own.figures.push(ours);
        other.figures.push(theirs);
    }
    Some([
        Side { name: "You".to_owned(), result, portrait: own },
        Side { name: rival.label(), result: rival.result, portrait: other },
    ])
}

#[component]
fn Sheet(own: Side, rival: Side) -> impl IntoView {
    let session = use_session();
    let order = own.result.order(&rival.result, session.scale());
    let both_won = own.result.status == Status::Won && rival.result.status == Status::Won;
    let figures = own.portrait.figures.iter().zip(&rival.portrait.figures);
    let rows = figures.map(|(ours, theirs)| row(ours, theirs, both_won)).collect_view();
    let head = |side: &Side| {
        let text = format!("{}, {}", side.name, side.result.text(session.scale()));
        view! { <th scope="col"><span class="spoken">{text}</span></th> }
    };
    let legend = Some(own.portrait.legend.clone()).filter(|legend| !legend.is_empty());
    let watch = move || {
        dialog::close();
        session.watch_rival();
    };
    view! {
        <div class="sides" data-sides=session.entry.id data-accent=session.entry.accent.name()>
            {game(session, &own, order == Ordering::Greater)}
            {game(session, &rival, order == Ordering::Less)}
            {legend.map(|legend| view! { <p>{legend}</p> })}
            <table aria-label="Figures">
                <thead><tr>{head(&own)}<td></td>{head(&rival)}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <Button class="primary" icon=icons::PLAY label="Watch" on_press=watch />
        </div>
    }
}

fn game(session: Session, Side { name, result, portrait }: &Side, is_ahead: bool) -> AnyView {
    let is_upright = theme::matches("(orientation: portrait)");
    let (width, height) = portrait.picture.turned(portrait.picture.size, is_upright);
    view! {
        <figure>
            <figcaption class:ahead=is_ahead>
                <bdi translate="no">{name.clone()}</bdi>
                " "
                <b>{result.text(session.scale())}</b>
                {result.assisted.then(|| view! { <small>" assisted"</small> })}
                {is_ahead.then(|| view! { <span class="spoken">", the better result"</span> })}
            </figcaption>
            <div
                class="portrait"
                role="img"
                translate="no"
                aria-label=format!("{name}: {}", portrait.in_words)
                style=("--ratio", format!("{width} / {height}"))
                inner_html=portrait.picture.svg(is_upright)
            />
        </figure>
    }
    .into_any()
}

fn row(ours: &Figure, theirs: &Figure, both_won: bool) -> AnyView {
    let cell = |figure: &Figure, other: &Figure| {
        let is_better = figure.against(other, both_won) == Ordering::Greater;
        view! {
            <td>
                <b class:ahead=is_better>{figure.text.clone()}</b>
                {is_better.then(|| view! { <span class="spoken">", better"</span> })}
            </td>
        }
    };
    view! { <tr>{cell(ours, theirs)}<th scope="row">{ours.label}</th>{cell(theirs, ours)}</tr> }.into_any()
}
