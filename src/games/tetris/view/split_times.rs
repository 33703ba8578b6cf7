//! A Sprint's splits against the best run before it: beside the well, and on the result card.

use leptos::prelude::*;

use super::super::round::Round;
use super::super::splits::{Split, Splits};
use crate::browser::effect;
use crate::drivers::{Ending, Session, TickDriver};
use crate::play::{Ranking, Status};
use crate::progress::referee;

/// Among the preferences: the attempt that is the best Sprint, and the splits that it beat, whose replay is gone.
const BEATEN: &str = "beaten";

/// Empty in any other mode.
pub fn follow_splits(driver: TickDriver<Round>) -> Memo<Vec<Split>> {
    let (session, rival) = (driver.session, RwSignal::new(Splits::default()));
    let is_sprint = Memo::new(move |_| session.setup().options.get("mode") == "sprint");
    let mut rival_is_for = None;
    effect(move || {
        // Until the start, another tab can still set a best.
        let (status, ending, _) = (session.status(), session.ending(), session.best());
        if !is_sprint.get() {
            return;
        }
        let Some(attempt) = untrack(|| session.attempt()).filter(|_| status.is_some()) else { return };
        if rival_is_for.replace(attempt) != Some(attempt) || status == Some(Status::Ready) {
            rival.set(untrack(|| best_before(session, attempt)));
        } else if matches!(ending, Some(Ending { is_fresh: true, finish }) if finish.rank == Some(1)) {
            session.set_preference(BEATEN, &format!("{attempt}:{}", rival.get_untracked().write()));
        }
    });
    Memo::new(move |_| {
        // Every line scores.
        let _ = (session.score(), session.status());
        let own = driver.with(|round| round.field.splits);
        if is_sprint.get() { own.against(rival.get()) } else { Vec::new() }
    })
}

fn best_before(session: Session, attempt: u32) -> Splits {
    if let Some(beaten) = session.preference(BEATEN).strip_prefix(&format!("{attempt}:")) {
        return Splits::read(beaten);
    }
    let best = session.best_replay();
    if best.as_ref().is_some_and(|best| best.attempt() == attempt) {
        return Splits::default();
    }
    let run = best.and_then(|best| referee::run::<Round>(session.entry, &best).ok());
    run.map_or_else(|| Splits::ending_at(session.best()), |run| run.game().field.splits)
}

/// Beside the well, a screen reader hears each one as it comes.
#[component]
pub fn SplitTimes(splits: Memo<Vec<Split>>, #[prop(optional)] is_live: bool) -> impl IntoView {
    let rows = (0..Splits::COUNT).map(|place| {
        let split = Memo::new(move |_| splits.read().get(place).copied());
        move || split.get().map(|split| view! { <SplitTime split /> })
    });
    view! {
        <div class="tetris-splits" aria-live=is_live.then_some("polite") hidden=move || !is_live && splits.read().is_empty()>
            {rows.collect_view()}
        </div>
    }
}

#[component]
fn SplitTime(split: Split) -> impl IntoView {
    let gap = split.is_ahead().zip(split.gap()).map(|(is_ahead, gap)| {
        let (sign, word) = if is_ahead { ("−", "ahead of") } else { ("+", "behind") };
        view! {
            <em data-ahead=is_ahead.to_string() role="img" aria-label=format!("{gap} seconds {word} your best")>
                {format!("{sign}{gap}")}
            </em>
        }
    });
    view! {
        <p><small>{format!("{} lines", split.lines)}</small>" "<b>{Ranking::FastestWin.text(split.ms)}</b>" "{gap}</p>
    }
}
