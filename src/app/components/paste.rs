//! Text boxes for pasting a link or a position.

use leptos::prelude::*;
use mancala::{links::pasted::BadPaste, say, words::links};
use web_sys::{Event, KeyboardEvent, SubmitEvent};

use crate::{
    platform::device::is_installed,
    state::{Record, follow_pasted_link},
};

/// A text box with a submit button, which preserves line breaks. If `on_submit` returns an error,
/// the text stays in the box and the error is shown.
#[component]
pub fn PasteBox(
    label: &'static str,
    action: &'static str,
    /// The height in rows. With one row Enter submits, and otherwise Ctrl+Enter or Cmd+Enter does.
    rows: u8,
    on_submit: Callback<String, Result<(), BadPaste>>,
) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let error = RwSignal::new(None);
    let submit = move |event: &Event| {
        event.prevent_default();
        error.set(on_submit.run(text.get()).err());
    };
    let on_key = move |event: KeyboardEvent| {
        let should_submit = rows == 1 || event.ctrl_key() || event.meta_key();
        if event.key() == "Enter" && should_submit && !event.is_composing() {
            submit(&event);
        }
    };
    let on_input = move |event| {
        text.set(event_target_value(&event));
        error.set(None);
    };
    view! {
        <form class="row paste" on:submit=move |event: SubmitEvent| submit(&event)>
            <label class="field">
                <span>{label}</span>
                <textarea
                    rows=rows.to_string()
                    wrap="off"
                    autocapitalize="off"
                    spellcheck="false"
                    on:input=on_input
                    on:keydown=on_key
                />
            </label>
            <button class="button" type="submit">
                {action}
            </button>
            {move || {
                error
                    .get()
                    .map(|it| {
                        view! {
                            <p class="fault" role="alert">
                                {links::bad_paste(&it)}
                            </p>
                        }
                    })
            }}
        </form>
    }
}

/// A box that opens a pasted link. It is empty in a browser, whose address bar does the same.
#[component]
pub fn PasteLink() -> impl IntoView {
    let record = Record::get();
    let open = Callback::new(move |text: String| follow_pasted_link(record, &text));
    is_installed().then(|| {
        view! {
            <PasteBox label=say!("links-paste") action=say!("links-open") rows=1 on_submit=open />
            <p class="muted fine">{say!("links-paste-note")}</p>
        }
    })
}
