//! Timeouts, intervals, and ways to wait for the browser to paint.

use std::time::Duration;

use leptos::prelude::*;

/// A timeout that holds at most one pending call. The call is cancelled when another is set, or
/// when the component or effect that owns the timer is disposed.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<TimeoutHandle>>);

impl Timer {
    pub fn new() -> Self {
        let timer = Self(StoredValue::new(None));
        on_cleanup(move || timer.cancel());
        timer
    }

    pub fn set(self, milliseconds: u32, call: impl FnOnce() + 'static) {
        self.cancel();
        let call: Box<dyn FnOnce()> = Box::new(move || {
            self.0.set_value(None);
            call();
        });
        let delay = Duration::from_millis(milliseconds.into());
        self.0.try_update_value(|handle| *handle = set_timeout_with_handle(call, delay).ok());
    }

    pub fn cancel(self) {
        if let Some(handle) = self.0.try_update_value(Option::take).flatten() {
            handle.clear();
        }
    }
}

/// Calls `call` once every `period`, for as long as the current component or effect lives.
pub fn repeat(period: Duration, call: impl Fn() + 'static) {
    if let Ok(interval) = set_interval_with_handle(call, period) {
        on_cleanup(move || interval.clear());
    }
}

/// Calls `then` once the browser has painted the changes made so far.
pub fn after_paint(then: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(then, Duration::ZERO));
}

/// Yields to the browser, so that it can paint and handle input during a long task.
pub async fn yield_to_browser() {
    let timeout = js_sys::Promise::new(&mut |resolve, _| {
        let _ = window().set_timeout_with_callback(&resolve);
    });
    let _ = wasm_bindgen_futures::JsFuture::from(timeout).await;
}
