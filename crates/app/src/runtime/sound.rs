//! The sound of a move and of a win, made from plain tones, and a tick to feel.

use crate::browser::navigator_has;
use coincube_session::screens::common::Cue;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// Its start and its length in seconds, its pitch in hertz, and its loudness.
struct Tone(f64, f64, f32, f32);

/// A coin rings with overtones that are no whole multiples of its pitch.
const CLINK: &[Tone] = &[Tone(0.0, 0.09, 1320.0, 0.06), Tone(0.0, 0.05, 3640.0, 0.02)];
/// A rising chord of C major.
const CHORD: &[Tone] = &[
    Tone(0.0, 0.25, 523.3, 0.08),
    Tone(0.09, 0.25, 659.3, 0.08),
    Tone(0.18, 0.25, 784.0, 0.08),
    Tone(0.27, 0.5, 1046.5, 0.08),
];
const ATTACK_SECONDS: f64 = 0.004;
/// An exponential fade never reaches zero.
const SILENCE: f32 = 0.0001;
/// A running context keeps the device's audio awake, even in silence.
const IDLE_MILLISECONDS: u32 = 5_000;

thread_local! {
    /// With the timer that puts it to sleep.
    static AUDIO: RefCell<Option<(AudioContext, Timeout)>> = const { RefCell::new(None) };
}

/// A device with no sound, or no vibration, goes without.
pub fn play(cue: Cue) {
    let (tones, tick_milliseconds) = match cue {
        Cue::Move => (CLINK, 8),
        Cue::Win => (CHORD, 40),
    };
    if navigator_has("vibrate") {
        window().navigator().vibrate_with_duration(tick_milliseconds);
    }
    let earlier = AUDIO.take().map(|(context, _)| context);
    let Some(context) = earlier.or_else(|| AudioContext::new().ok()) else { return };
    let _ = context.resume();
    let _ = tones.iter().try_for_each(|tone| sound(&context, tone));
    let sleeper = context.clone();
    AUDIO.set(Some((context, Timeout::new(IDLE_MILLISECONDS, move || _ = sleeper.suspend()))));
}

fn sound(
    context: &AudioContext,
    &Tone(delay, length, pitch, loudness): &Tone,
) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.frequency().set_value(pitch);
    let gain = volume.gain();
    gain.set_value_at_time(SILENCE, start)?;
    gain.exponential_ramp_to_value_at_time(loudness, start + ATTACK_SECONDS)?;
    gain.exponential_ramp_to_value_at_time(SILENCE, start + length)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
