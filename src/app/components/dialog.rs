//! Modal dialogs.

use leptos::{html, prelude::*};
use mancala::say;
use web_sys::{Event, MouseEvent};

use super::button::{Button, Icon, Look};
use crate::{
    platform::on_load,
    state::{Confirmation, ConfirmationChoice, Overlays, address},
};

/// A modal dialog that is open for as long as it is mounted. `on_close` must unmount it.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let overlays = Overlays::get();
    let node_ref = NodeRef::<html::Dialog>::new();
    on_load(node_ref, move |dialog| {
        let _ = dialog.show_modal();
    });
    *overlays.dialogs.write() += 1;
    on_cleanup(move || {
        // Closing a dialog returns the focus to the control that opened it. Removing it does not.
        if let Some(dialog) = node_ref.try_get_untracked().flatten() {
            dialog.close();
        }
        overlays.dialogs.try_update(|open| *open -= 1);
    });
    let on_click = move |click: MouseEvent| {
        // The sheet fills the dialog, so a click on the dialog itself is on the backdrop.
        let is_on_backdrop = click.target() == click.current_target();
        if is_on_backdrop || address::clicked_link(&click).is_some() {
            on_close.run(());
        }
    };
    view! {
        <dialog
            node_ref=node_ref
            aria-label=title.clone()
            on:close=move |_| {
                on_close.try_run(());
            }
            // Escape fires `cancel` at once. `close` comes later, possibly after another key press.
            on:cancel=move |_: Event| on_close.run(())
            on:click=on_click
        >
            <div class="sheet">
                <h2>{title.clone()}</h2>
                {children()}
                <Button
                    label=say!("close")
                    icon=Icon::Close
                    look=Look::IconOnly
                    on_press=on_close
                />
            </div>
        </dialog>
    }
}

/// The dialog that shows the pending [`Confirmation`], if there is one.
#[component]
pub fn ConfirmationDialog() -> impl IntoView {
    let confirmation = Overlays::get().confirmation;
    let close = move || confirmation.set(None);
    move || {
        let Confirmation { title, text, dismiss, primary, secondary } = confirmation.get()?;
        let button = move |(label, then): ConfirmationChoice, look| {
            let on_press = move || {
                close();
                then();
            };
            view! { <Button label look on_press /> }
        };
        Some(view! {
            <Dialog title on_close=close>
                <p>{text}</p>
                <div class="row end">
                    <Button label=dismiss on_press=close />
                    {secondary.map(|answer| button(answer, Look::Plain))}
                    {button(primary, Look::Primary)}
                </div>
            </Dialog>
        })
    }
}
