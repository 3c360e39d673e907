//! Leptos effects that add less to the download.

use leptos::{html::ElementType, prelude::*};
use wasm_bindgen::JsCast;

/// The same as `Effect::new`, which is compiled again for each closure. Boxing the closure lets all
/// effects share that code, and saves 4 kB of the download.
pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}

/// Calls `then` after each change of the signals that `source` reads. This is `Effect::watch`
/// without its values, boxed for the same reason.
pub fn on_change<T>(source: impl Fn() -> T + 'static, then: impl Fn() + 'static) {
    watch(Box::new(move || drop(source())), Box::new(then), false);
}

/// Like [`on_change`], but also calls `then` at the start.
pub fn on_start_and_change<T>(source: impl Fn() -> T + 'static, then: impl Fn() + 'static) {
    watch(Box::new(move || drop(source())), Box::new(then), true);
}

fn watch(source: Box<dyn Fn()>, then: Box<dyn Fn()>, is_immediate: bool) {
    Effect::watch(source, move |(), _, _| then(), is_immediate);
}

/// Calls `then` with the element once it exists, as `NodeRef::on_load` does.
pub fn on_load<E>(node_ref: NodeRef<E>, then: impl Fn(E::Output) + 'static)
where
    E: ElementType<Output: JsCast + Clone> + 'static,
{
    on_start_and_change(
        move || node_ref.track(),
        move || {
            if let Some(element) = node_ref.get_untracked() {
                then(element);
            }
        },
    );
}
