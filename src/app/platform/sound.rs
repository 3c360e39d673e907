//! Synthesises quiet sound effects for the events of a move, and for news from a friend.

use mancala::rules::{Event, Hole};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

thread_local! {
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

/// Resumes the audio context. Call this while handling a click or a key press, because Safari
/// allows audio to start only then.
pub fn wake() {
    AUDIO.with(|audio| {
        if let Some(audio) = audio.as_ref().filter(|it| it.state() != AudioContextState::Running) {
            let _ = audio.resume();
        }
    });
}

/// Plays an event's sound after `delay` milliseconds. Does nothing if audio is unavailable.
pub fn play(event: Event, delay: u32) {
    let (pitches, length): (&[f32], f64) = match event {
        Event::Sow { to: Hole::Store(_), .. } => (&[620.0], 0.09),
        Event::Sow { to, .. } => (&[900.0 + 25.0 * to.index() as f32], 0.05),
        Event::Relay { .. } => (&[440.0], 0.06),
        Event::FreeTurn(_) => (&[660.0, 880.0], 0.2),
        Event::Capture { .. } => (&[523.0, 659.0, 784.0], 0.22),
        Event::Sweep { .. } => (&[392.0, 523.0, 659.0, 784.0], 0.3),
        _ => (&[260.0], 0.1),
    };
    play_notes(pitches, length, delay);
}

/// Plays the chime for news from a friend.
pub fn chime() {
    play_notes(&[784.0, 1175.0], 0.5, 0);
}

fn play_notes(pitches: &[f32], length: f64, delay: u32) {
    AUDIO.with(|audio| {
        // Notes scheduled on a suspended context would all play at once when it resumes.
        let Some(audio) = audio.as_ref().filter(|it| it.state() == AudioContextState::Running)
        else {
            return;
        };
        for (order, &pitch) in (0..).zip(pitches) {
            let _ = play_note(audio, pitch, f64::from(delay + 80 * order) / 1000.0, length);
        }
    });
}

/// Plays one fading note. `pitch` is in hertz, and `delay` and `length` are in seconds.
fn play_note(audio: &AudioContext, pitch: f32, delay: f64, length: f64) -> Result<(), JsValue> {
    let tone = audio.create_oscillator()?;
    let volume = audio.create_gain()?;
    let start = audio.current_time() + delay;
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.08, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.0005, start + length)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + length)
}
