//! The small field beside the sliders. It has a game of its own, which is never stored.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::super::input::{Held, Input};
use super::super::piece::{Piece, Turn};
use super::super::tryout::{ROWS, Tryout};
use super::super::well::{WIDTH, Well};
use super::super::words::columns;
use super::colors::tint;
use super::pad::{DROP, Hands, PadButton};
use super::preferences::Preferences;
use crate::browser::{FrameLoop, Key, Palette, clock, is_within, listen};
use crate::components::icons;
use crate::play::Pace;

/// Runs the tryout while a control is held.
#[derive(Clone, Copy)]
struct Runner {
    tryout: StoredValue<Tryout>,
    /// And how many of its ticks have been played.
    pace: StoredValue<(Pace, u32)>,
    frames: FrameLoop,
    shown: RwSignal<(Piece, Well)>,
    preferences: Memo<Preferences>,
}

impl Runner {
    fn new(preferences: Memo<Preferences>) -> Runner {
        let tryout = Tryout::new(clock::random_seed());
        let runner = Runner {
            shown: RwSignal::new((tryout.field.piece(), Well::default())),
            tryout: StoredValue::new(tryout),
            pace: StoredValue::default(),
            frames: FrameLoop::default(),
            preferences,
        };
        runner.frames.on_frame(move || runner.catch_up());
        runner
    }

    fn press(self, input: Input) {
        if !self.catch_up() {
            self.pace.set_value((Pace::starting(clock::now(), 0, 1.0), 0));
        }
        for input in [Input::Handle(self.preferences.read_untracked().handling), input] {
            self.tryout.write_value().take(input);
        }
        self.frames.wake();
    }

    fn release(self, input: Input) {
        if let Input::Press(control) = input {
            self.press(Input::Release(control));
        }
    }

    /// Says whether a control is still held.
    fn catch_up(self) -> bool {
        let (mut tryout, mut pace) = (self.tryout.write_value(), self.pace.write_value());
        if tryout.is_busy() {
            let (due, _) = pace.0.frame(clock::now());
            (std::mem::replace(&mut pace.1, due)..due).for_each(|_| tryout.tick());
        }
        let (piece, well) = (tryout.field.piece(), &tryout.field.well);
        if self.shown.with_untracked(|shown| shown.0 != piece || shown.1 != *well) {
            self.shown.set((piece, well.clone()));
        }
        tryout.is_busy()
    }
}

#[component]
pub fn TryoutField(preferences: Memo<Preferences>) -> impl IntoView {
    let runner = Runner::new(preferences);
    let shown = runner.shown;
    let input_of =
        move |event: &KeyboardEvent| preferences.read_untracked().bindings.input(&Key::of(event).code);
    let key_down = move |event: KeyboardEvent| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        if let Some(input) = input_of(&event).filter(|_| is_plain) {
            event.prevent_default();
            if !event.repeat() {
                runner.press(input);
            }
        }
    };
    let key_up = move |event: KeyboardEvent| input_of(&event).into_iter().for_each(|it| runner.release(it));
    let let_go = move || Held::ALL.into_iter().for_each(|control| runner.press(Input::Release(control)));
    // Not its own `blur`, which also comes as it is removed.
    for (target, name) in [(&*window(), "blur"), (&**document(), "focusin")] {
        listen(target, name, move |event: Event| {
            if !is_within(&event, ".tetris-tryout .buttons") {
                let_go();
            }
        });
    }
    listen(&window(), "keyup", key_up);
    let hands = Hands {
        press: Callback::new(move |input| runner.press(input)),
        release: Callback::new(move |input| runner.release(input)),
    };
    let words = move || {
        let piece = shown.read().0;
        format!("{} in {}, row {}.", piece.shape.letter(), columns(piece), piece.y + 1)
    };
    let hue = move || tint(shown.read().0.shape)(&Palette::default()).to_owned();
    let stack = move || {
        let well = &shown.read().1;
        squares((0..ROWS).flat_map(|y| (0..WIDTH).map(move |x| (x, y))).filter(|&cell| !well.is_free(cell)))
    };
    let ghost = move || shown.with(|(piece, well)| squares(well.landing(*piece).cells().into_iter()));
    view! {
        <div class="tetris-tryout">
            <div role="application" aria-label="Field to try the handling on" tabindex="0" on:keydown=key_down>
                <svg viewBox=format!("0 0 {WIDTH} {ROWS}") role="img" aria-label=words style=("color", hue)>
                    <path class="stack" d=stack />
                    <path class="ghost" d=ghost />
                    <path class="piece" d=move || squares(shown.read().0.cells().into_iter()) />
                </svg>
                <p class="for-keys">"Click to try your keys"</p>
            </div>
            <div class="buttons for-touch">
                <PadButton hands input=Input::Press(Held::Left) place="L" icon=icons::LEFT label="Left" />
                <PadButton hands input=Input::Press(Held::Right) place="R" icon=icons::RIGHT label="Right" />
                <PadButton hands input=Input::Press(Held::Down) place="D" icon=icons::DOWN label="Down" />
                <PadButton hands input=Input::Turn(Turn::Clockwise) place="X" icon=icons::RESTART label="Turn" />
                <PadButton hands input=Input::Drop place="H" icon=DROP label="Drop" />
            </div>
        </div>
    }
}

/// Path data.
fn squares(cells: impl Iterator<Item = (i32, i32)>) -> String {
    cells.map(|(x, y)| format!("M{x}.06 {}.06h.88v.88h-.88z", ROWS - 1 - y)).collect()
}
