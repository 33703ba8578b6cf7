//! What is sent of a result: its link, its text and its picture.

use web_sys::File;

use super::{Summary, picture};
use crate::browser::{assets, outbox, store};
use crate::components::GameCode;
use crate::drivers::Session;
use crate::play::Status;
use crate::play::challenge::Challenge;
use crate::play::text::{joined, noting_help};
use crate::progress::Finish;
use crate::progress::arcade::daily_text;
use crate::progress::sent::{Carried, Sender, Smoother};

/// A game that has ended, as its card shows it.
#[derive(Clone)]
pub struct Parcel {
    pub session: Session,
    pub game: GameCode,
    pub smoother: Option<Smoother>,
    pub summary: Summary,
    pub finish: Finish,
}

#[derive(Clone, PartialEq)]
pub struct Packed {
    pub link: String,
    /// The text of a file, where the run is too long for the link.
    pub file: Option<String>,
    /// Why the link lacks the run.
    pub caveat: Option<&'static str>,
}

/// The bulky part of sending, which is fetched on demand.
#[derive(Clone, Copy)]
pub struct Tools {
    pub pack: fn(&Parcel, &str) -> Packed,
    pub draw: fn(&Parcel) -> Option<File>,
}

pub const TOOLS: Tools = Tools { pack: Parcel::pack, draw: Parcel::draw };

impl Parcel {
    /// The result to beat, where the game is ranked.
    fn challenge(&self) -> Option<Challenge> {
        Challenge::of(&self.finish.standing(), self.session.ranking())
    }

    pub fn keep_for_answer(&self) {
        if let Some(save) = self.session.own_game().filter(|_| self.challenge().is_some()) {
            store::with(|progress| progress.keep_for_answer(self.session.entry, save));
        }
    }

    /// All that can be sent without the `Tools`.
    pub fn unpacked(&self, name: &str) -> Packed {
        let Self { session, .. } = *self;
        let sender = match self.challenge() {
            Some(_) => store::with(|progress| progress.sender(session.entry, &session.setup(), name)),
            None => Sender { name: name.to_owned(), ..Sender::default() },
        };
        let caveat = "Your moves could not be packed just now, so the link has the result alone.";
        let link = joined(&[&self.address(), &sender.write()], "#");
        Packed { link, file: None, caveat: self.challenge().map(|_| caveat) }
    }

    /// It spoils nothing. After a friend's challenge it says how the two compare.
    pub fn text(&self, link: &str) -> String {
        let Self { session, .. } = *self;
        let heading = joined(&[&format!("Freeplay {}", session.entry.title), &session.label()], " · ");
        let headline = match self.finish.standing_daily {
            Some(daily) => {
                format!("Daily result: {}\nThis try: {}", daily_text(session.entry, &daily), self.headline())
            }
            None => self.headline(),
        };
        let reply = (self.challenge().zip(session.friend()))
            .map(|(ours, friend)| ours.reply_to(&friend.result, &friend.name, session.scale()));
        joined(&[&heading, &headline, &self.shared().body(), &reply.unwrap_or_default(), link], "\n")
    }

    fn pack(&self, name: &str) -> Packed {
        let (session, address) = (self.session, self.address());
        let Some(save) = session.own_game().filter(|_| self.challenge().is_some()) else {
            return self.unpacked(name);
        };
        let mut sent =
            store::with(|progress| progress.outgoing(session.entry, &save, name, self.game.referee));
        let (link, carried) = sent.fit(&address, &session.setup(), self.smoother);
        let (file, caveat) = match carried {
            Carried::Run => (None, None),
            Carried::ResultAlone if sent.run.is_err() => {
                (None, Some("The moves of that result are no longer kept, so the link has the result alone."))
            }
            _ => (sent.file(&address), Some("This game is too long for a link, which has the result alone.")),
        };
        Packed { link, file, caveat }
    }

    fn draw(&self) -> Option<File> {
        let entry = self.session.entry;
        let canvas = picture::draw(
            entry,
            self.game.poster.art,
            &self.session.label(),
            &self.headline(),
            &self.shared(),
        )?;
        outbox::png_of(&canvas, &format!("freeplay-{}.png", entry.id))
    }

    /// Of the same deal, with the result to beat.
    fn address(&self) -> String {
        let (entry, setup) = (self.session.entry, self.session.setup());
        assets::root()
            + &self.challenge().map_or_else(|| setup.address(entry), |it| it.address(entry, &setup))
    }

    fn headline(&self) -> String {
        noting_help(self.summary.title.clone(), self.finish.outcome.assisted)
    }

    fn shared(&self) -> Summary {
        self.summary.to_share(self.finish.outcome.status == Status::Won)
    }
}
