//! The charts of a mode's headway. In each, the better result stands higher.

use leptos::prelude::*;

use crate::progress::records::months::{Basis, Headway, Median};

/// Places values between the top and the bottom of a chart.
#[derive(Clone, Copy)]
struct Axis {
    best: Median,
    worst: Median,
    top: f64,
    bottom: f64,
}

impl Axis {
    fn of(values: &[Median], headway: &Headway, top: f64, bottom: f64) -> Option<Axis> {
        let (low, high) = (*values.iter().min()?, *values.iter().max()?);
        let (best, worst) = if headway.lower_is_better() { (low, high) } else { (high, low) };
        Some(Axis { best, worst, top, bottom })
    }

    fn y(self, value: Median) -> i32 {
        let share = match self.best == self.worst {
            true => 0.5,
            false => (value.value() - self.best.value()) / (self.worst.value() - self.best.value()),
        };
        (self.top + share * (self.bottom - self.top)).round() as i32
    }
}

/// The middle, for an only one.
fn spread(place: usize, count: usize, left: usize, right: usize) -> usize {
    left + (place * (right - left)).checked_div(count.saturating_sub(1)).unwrap_or((right - left) / 2)
}

/// A dot for each of the latest results, and their running median once there is a trend.
#[component]
pub fn Sparkline(headway: Headway) -> impl IntoView {
    let results: Vec<Median> = headway.results.iter().filter_map(|&value| Median::of(&[value])).collect();
    let axis = Axis::of(&results, &headway, 18.0, 94.0)?;
    // Until there is a trend, a ring stands for each result that it still needs.
    let places = results.len() + headway.results_lacking();
    let x = |place| spread(place, places, 22, 258);
    let heights: Vec<i32> = headway.smoothed().into_iter().map(|it| axis.y(it)).collect();
    // A median of small counts jumps between them, so the line is eased.
    let eased = |place: usize| {
        let around = &heights[place.saturating_sub(2)..heights.len().min(place + 3)];
        format!("{},{} ", x(place), around.iter().sum::<i32>() / around.len() as i32)
    };
    let line: String = (0..heights.len()).map(eased).collect();
    let radius = if heights.is_empty() { 10 } else { 5 };
    let dots = (0..places).map(|place| {
        let y = results.get(place).map(|&it| axis.y(it));
        view! { <circle class:lacking=y.is_none() cx=x(place) cy=y.unwrap_or(56) r=radius /> }
    });
    let label = format!(
        "Latest results, from {} at best to {} at worst",
        headway.text(axis.best),
        headway.text(axis.worst)
    );
    Some(view! {
        <svg class="plot sparkline" viewBox="0 0 280 112" role="img" aria-label=label.clone()>
            <title>{format!("{label}. Higher is {}.", headway.upwards())}</title>
            {dots.collect_view()}
            <polyline points=line />
        </svg>
    })
}

/// The median of each month that has one, from the first of them to this month. It needs two.
#[component]
pub fn MonthChart(headway: Headway) -> impl IntoView {
    let months = &headway.months[headway.months.iter().position(|it| it.summary.median.is_some())?..];
    let x = |place| spread(place, months.len(), 14, 306);
    let points =
        months.iter().enumerate().filter_map(|(place, it)| Some((x(place), it.summary.median?, *it)));
    let points: Vec<_> = points.collect();
    let medians: Vec<Median> = points.iter().map(|&(_, median, _)| median).collect();
    let axis = Axis::of(&medians, &headway, 22.0, 82.0).filter(|_| medians.len() > 1)?;
    let texts: Vec<String> = points
        .iter()
        .map(|&(.., it)| format!("{}: {}", it.month.in_words(), headway.month_text(it)))
        .collect();
    let line: String = points.iter().map(|&(x, median, _)| format!("{x},{} ", axis.y(median))).collect();
    let dots = points.iter().zip(&texts).map(|(&(x, median, it), text)| {
        let is_partial = it.basis != Basis::All;
        view! { <circle class:partial=is_partial cx=x cy=axis.y(median) r="4"><title>{text.clone()}</title></circle> }
    });
    // Each label stands outside the band that the points are in.
    let levels =
        [(axis.best, -8), (axis.worst, 16)].into_iter().take(1 + usize::from(axis.best != axis.worst));
    let levels = levels.map(|(level, offset)| {
        let y = axis.y(level);
        view! { <line x2="320" y1=y y2=y /><text y=y + offset>{headway.text(level)}</text> }
    });
    let has_partial = points.iter().any(|(.., it)| it.basis != Basis::All);
    let legend = format!(
        " higher is {}{}",
        headway.upwards(),
        if has_partial { "; hollow: not every game" } else { "" }
    );
    Some(view! {
        <h3>"Median by month" <small>{legend}</small></h3>
        <svg class="plot" viewBox="0 0 320 116" role="img" aria-label=texts.join(", ")>
            {levels.collect_view()}
            <polyline points=line />
            {dots.collect_view()}
            <text y="113">{months.first()?.month.in_words()}</text>
            <text x="320" y="113" text-anchor="end">{months.last()?.month.in_words()}</text>
        </svg>
    })
}
