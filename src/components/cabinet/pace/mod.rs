//! The strip that says how a race against a ghost stands. `style/pace.css` arranges it.

mod readout;

use leptos::prelude::*;

use crate::browser::on_demand;
use crate::components::OnDemand;
use crate::drivers::{Race, use_session};
use readout::Readout;

/// It takes its room while the rival's run is still being checked, so that the board stays put.
#[component]
pub fn Pace() -> impl IntoView {
    let (session, race) = (use_session(), use_context::<Race>());
    let has_room = Memo::new(move |_| race.is_some() && session.expects_rival());
    let code = on_demand!(pace, || view! { <Readout /> });
    move || has_room.get().then(|| view! { <div class="pace-room"><OnDemand code what="The race" /></div> })
}
