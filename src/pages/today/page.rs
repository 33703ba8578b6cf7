use leptos::prelude::*;

use super::banner::Banner;
use super::calendar::Calendar;
use super::sheet::Sheet;
use super::tickets::Tickets;
use crate::browser::clock;
use crate::pages::frame::{PageFrame, parameter};
use crate::play::Day;

#[component]
pub fn TodayPage() -> impl IntoView {
    let asked = parameter("day", "a day is a date from 2024-01-01 to today", |text| {
        Day::parse(text).filter(|day| (Day::FIRST..=clock::today()).contains(day))
    });
    let sheet = Sheet::new(asked);
    view! {
        <PageFrame title="Today">
            <div class="daily">
                <Banner sheet />
                <Tickets sheet />
                <Calendar sheet />
            </div>
        </PageFrame>
    }
}
