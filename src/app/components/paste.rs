//! Boxes to paste into.

use leptos::prelude::*;
use mancala::{
    links::{
        pasted::{self, BadPaste},
        route::Route,
    },
    say,
    words::links,
};
use web_sys::SubmitEvent;

use crate::{platform::address, state::App};

/// Text that `on_submit` refuses stays in the box, with the cause.
#[component]
pub fn PasteBox(
    label: &'static str,
    action: &'static str,
    on_submit: Callback<String, Result<(), BadPaste>>,
) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let fault = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        fault.set(on_submit.run(text.get()).err());
    };
    let on_input = move |event| {
        text.set(event_target_value(&event));
        fault.set(None);
    };
    view! {
        <form class="row paste" on:submit=submit>
            <label class="field">
                <span>{label}</span>
                <input type="text" autocomplete="off" autocapitalize="off" on:input=on_input />
            </label>
            <button class="button" type="submit">
                {action}
            </button>
            {move || {
                fault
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

#[component]
pub fn PasteLink() -> impl IntoView {
    let app = App::get();
    let open = Callback::new(move |text: String| {
        let route = pasted::read_link(&text)?;
        let our_side = app.side_played_in(&route);
        pasted::check_is_new(&route, &Route::read(&address::fragment()), our_side)?;
        address::go_to(&route);
        Ok(())
    });
    view! {
        <PasteBox label=say!("links-paste") action=say!("links-open") on_submit=open />
        <p class="muted fine">{say!("links-paste-note")}</p>
    }
}
