//! Thin wrappers that box their closures. Leptos compiles a copy of its machinery for every
//! closure type that it is given, and one shared type keeps the download small.

use leptos::prelude::*;

use crate::platform::dom;

/// A value in a view that follows the signals that it reads.
pub fn live<T>(read: impl Fn() -> T + Send + 'static) -> Box<dyn FnMut() -> T + Send> {
    Box::new(read)
}

/// A part of a view that follows the signals that it reads.
pub fn part<V: IntoView + 'static>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    live(move || draw().into_any()).into_any()
}

/// A part of a view that is there only while `is_shown`, and is not redrawn meanwhile.
pub fn when<V: IntoView + 'static>(
    is_shown: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> V + Send + 'static,
) -> AnyView {
    let is_shown = memo(is_shown);
    part(move || if is_shown.get() { untrack(&draw).into_any() } else { ().into_any() })
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    read: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    type Read<T> = Box<dyn Fn(Option<&T>) -> T + Send + Sync>;
    Memo::new(Box::new(move |_: Option<&T>| read()) as Read<T>)
}

pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

pub fn handler<E>(handle: impl FnMut(E) + 'static) -> Box<dyn FnMut(E)> {
    Box::new(handle)
}

/// Holds one pending call. Setting another drops it, and so does the end of the timer's owner.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<u32>);

impl Timer {
    pub fn new() -> Self {
        Self(StoredValue::new(0))
    }

    pub fn set(self, milliseconds: u32, call: impl FnOnce() + 'static) {
        self.cancel();
        let turn = self.0.try_get_value();
        dom::after(
            milliseconds,
            Box::new(move || {
                if turn.is_some() && self.0.try_get_value() == turn {
                    call();
                }
            }),
        );
    }

    pub fn cancel(self) {
        self.0.try_update_value(|turn| *turn = turn.wrapping_add(1));
    }
}
