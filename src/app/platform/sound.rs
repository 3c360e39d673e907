//! Plays the core's sounds, and vibrates the phone for a capture.

use fastrand::Rng;
use mancala::game::sound::{Sound, Tone};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState};

const VIBRATION_MS: u32 = 25;

thread_local! {
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

#[wasm_bindgen]
extern "C" {
    // Safari has no `vibrate`, and the binding in `web-sys` would not catch that error.
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(milliseconds: u32) -> Result<(), JsValue>;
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

/// Plays a sound. Does nothing if audio is unavailable.
pub fn play(sound: Sound) {
    AUDIO.with(|audio| {
        // Tones scheduled on a suspended context would all play at once when it resumes.
        let Some(audio) = audio.as_ref().filter(|it| it.state() == AudioContextState::Running)
        else {
            return;
        };
        let now = audio.current_time();
        for tone in sound.tones(&mut Rng::with_seed(now.to_bits())) {
            let _ = play_tone(audio, tone, now);
        }
        if matches!(sound, Sound::Capture(_)) {
            let _ = vibrate(VIBRATION_MS);
        }
    });
}

fn play_tone(audio: &AudioContext, tone: Tone, now: f64) -> Result<(), JsValue> {
    let oscillator = audio.create_oscillator()?;
    let volume = audio.create_gain()?;
    let start = now + f64::from(tone.delay_ms) / 1000.0;
    let end = start + f64::from(tone.length_ms) / 1000.0;
    oscillator.frequency().set_value(tone.hertz as f32);
    volume.gain().set_value_at_time(tone.volume as f32 / 1000.0, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.0005, end)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
