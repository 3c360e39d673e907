//! A smaller way to create a Leptos effect.

use leptos::prelude::Effect;

/// The same as `Effect::new`, which is compiled again for each closure. Boxing the closure lets all
/// effects share that code, and saves 4 kB of the download.
pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}
