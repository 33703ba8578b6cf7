use leptos::prelude::*;

use super::calendar::Calendar;
use super::friends::{Friends, receive_link};
use super::my_dailies::MyDailies;
use super::sheet::Sheet;
use super::tickets::OtherDailies;
use crate::browser::{clock, store};
use crate::pages::frame::{PageFrame, parameter};
use crate::pages::reminder::BackupReminder;
use crate::play::Day;

#[component]
pub fn TodayPage() -> impl IntoView {
    // A page that is about to be replaced would use up the day's celebration.
    receive_link().is_none().then(DayPage)
}

#[component]
fn DayPage() -> impl IntoView {
    let arcade = Memo::new(|_| store::read(|progress| progress.arcade()));
    let asked = parameter("day", "a day is a date from 2024-01-01 to today", |text| {
        let arcade = arcade.read_untracked();
        Day::parse(text)
            .filter(|&day| store::with(|progress| progress.has_sheet(&arcade, day, clock::today())))
    });
    let sheet = Sheet::new(arcade, asked);
    view! {
        <PageFrame title="Today">
            <div class="daily">
                <div>
                    <MyDailies sheet />
                    <BackupReminder arcade=sheet.arcade />
                    <Friends sheet />
                </div>
                <div>
                    <OtherDailies sheet />
                    <Calendar sheet />
                </div>
            </div>
        </PageFrame>
    }
}
