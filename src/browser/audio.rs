//! Short synthesised sounds, and vibration.

use std::cell::{Cell, OnceCell, RefCell};

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, AudioScheduledSourceNode, Event, OscillatorType};

use super::{clock, listen};

/// A context takes a moment to start, and keeps the notes that it gets in that time.
const STARTING_MS: f64 = 500.0;

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = RefCell::default();
    static WOKEN_AT: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
    static IGNORE: OnceCell<Closure<dyn FnMut(JsValue)>> = OnceCell::default();
    static SOUND_ON: Cell<bool> = const { Cell::new(true) };
    static VIBRATION_ON: Cell<bool> = const { Cell::new(true) };
    /// Browsers refuse to vibrate until the player has touched the page.
    static IS_UNLOCKED: Cell<bool> = const { Cell::new(false) };
}

/// One note, as `Tone::soft(440.0, 80).glide(660.0).after(50)`.
#[derive(Clone, Copy)]
pub struct Tone {
    wave: OscillatorType,
    from_hz: f32,
    to_hz: f32,
    delay_ms: u32,
    ms: u32,
    gain: f32,
}

impl Tone {
    /// A sine.
    pub const fn soft(hz: f32, ms: u32) -> Tone {
        Tone { wave: OscillatorType::Sine, from_hz: hz, to_hz: hz, delay_ms: 0, ms, gain: 0.14 }
    }

    /// A triangle, like a wooden bar.
    pub const fn wood(hz: f32, ms: u32) -> Tone {
        Tone { wave: OscillatorType::Triangle, ..Tone::soft(hz, ms) }
    }

    /// A quiet sawtooth, for what goes wrong.
    pub const fn buzz(hz: f32, ms: u32) -> Tone {
        Tone { wave: OscillatorType::Sawtooth, gain: 0.045, ..Tone::soft(hz, ms) }
    }

    pub const fn glide(self, to_hz: f32) -> Tone {
        Tone { to_hz, ..self }
    }

    pub const fn after(self, delay_ms: u32) -> Tone {
        Tone { delay_ms, ..self }
    }

    pub const fn volume(self, factor: f32) -> Tone {
        Tone { gain: self.gain * factor, ..self }
    }
}

/// The pitch `step` notes up a pentatonic scale from middle C, so that any run of them sounds well.
pub fn scale(step: u32) -> f32 {
    const NOTES: [f32; 5] = [261.6, 293.7, 329.6, 392.0, 440.0];
    let step = step.min(15);
    NOTES[step as usize % 5] * (1 << (step / 5)) as f32
}

pub fn configure(sound: bool, vibration: bool) {
    SOUND_ON.set(sound);
    VIBRATION_ON.set(vibration);
    prepare();
}

/// iOS lets a context start only in a tap or a key press, which a swipe is not. So it is started at the
/// first of those, on whatever page, and not for the first sound.
pub fn wake_on_gestures() {
    for name in ["pointerdown", "pointerup", "touchend", "click", "keydown"] {
        listen(&window(), name, |_: Event| note_gesture());
    }
    // After a spell in the background, iOS can call a context running although its clock stands still.
    listen(&document(), "visibilitychange", |_: Event| {
        if let Some(context) = CONTEXT.with_borrow_mut(|kept| kept.take_if(|_| document().hidden())) {
            ignore_failure(context.close());
        }
        prepare();
    });
}

/// Some browsers take a gamepad's press for one too, although it is no event.
pub fn note_gesture() {
    IS_UNLOCKED.set(true);
    if SOUND_ON.get() && activation("isActive").unwrap_or(true) {
        wake();
    }
}

pub fn play(tones: &[Tone]) {
    let Some(context) = context() else { return };
    for tone in tones {
        let _ = schedule(&context, tone);
    }
}

pub fn vibrate(ms: u32) {
    let navigator = window().navigator();
    let can_vibrate = js_sys::Reflect::has(&navigator, &"vibrate".into()).unwrap_or(false);
    if VIBRATION_ON.get() && can_vibrate && activation("hasBeenActive").unwrap_or(IS_UNLOCKED.get()) {
        navigator.vibrate_with_duration(ms);
    }
}

/// `None` in a browser that does not say.
fn activation(name: &str) -> Option<bool> {
    let read = |from: &JsValue, name: &str| js_sys::Reflect::get(from, &name.into()).unwrap_or_default();
    read(&read(&window().navigator(), "userActivation"), name).as_bool()
}

/// `None` while notes would only pile up, to sound all at once later.
fn context() -> Option<AudioContext> {
    let is_starting = clock::now() - WOKEN_AT.get() < STARTING_MS;
    let will_sound = |context: &AudioContext| is_starting || context.state() == AudioContextState::Running;
    CONTEXT.with_borrow(Clone::clone).filter(|context| SOUND_ON.get() && will_sound(context))
}

/// Making a context waits for the audio device, for longer than a frame, so that is done before play.
fn prepare() {
    CONTEXT.with_borrow_mut(|kept| {
        let is_missing = kept.as_ref().is_none_or(|context| context.state() == AudioContextState::Closed);
        if is_missing && SOUND_ON.get() && !document().hidden() {
            *kept = AudioContext::new().ok();
        }
    });
}

fn wake() {
    prepare();
    CONTEXT.with_borrow(|kept| {
        if let Some(context) = kept.as_ref().filter(|context| context.state() != AudioContextState::Running) {
            WOKEN_AT.set(clock::now());
            ignore_failure(context.resume());
        }
    });
}

fn ignore_failure(outcome: Result<Promise, JsValue>) {
    if let Ok(promise) = outcome {
        IGNORE.with(|ignore| drop(promise.catch(ignore.get_or_init(|| Closure::new(|_| ())))));
    }
}

fn schedule(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    const SILENT: f32 = 0.0001;
    const ATTACK: f64 = 0.006;
    let start = context.current_time() + f64::from(tone.delay_ms) / 1000.0;
    let end = start + ATTACK + f64::from(tone.ms) / 1000.0;

    let oscillator = context.create_oscillator()?;
    oscillator.set_type(tone.wave);
    oscillator
        .frequency()
        .set_value_at_time(tone.from_hz, start)?
        .exponential_ramp_to_value_at_time(tone.to_hz, end)?;
    let envelope = context.create_gain()?;
    (envelope.gain().set_value_at_time(SILENT, start)?)
        .linear_ramp_to_value_at_time(tone.gain, start + ATTACK)?
        .exponential_ramp_to_value_at_time(SILENT, end)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;

    let source: &AudioScheduledSourceNode = &oscillator;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}

/// A little tune of steps on the `scale`.
pub fn play_steps(steps: &[u32]) {
    for (place, &step) in (0..).zip(steps) {
        play(&[Tone::wood(scale(step), 260).after(120 + place * 110)]);
    }
}
