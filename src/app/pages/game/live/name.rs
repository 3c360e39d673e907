//! The dialog in which a player of a live game changes their name and face.

use leptos::prelude::*;
use mancala::say;

use crate::{
    components::{Button, Dialog, Look, NameField},
    pages::game::faces::FacePicker,
    state::GameController,
};

/// A dialog with the player's name and face, and a way out for someone who has taken the wrong seat.
#[component]
pub fn NameDialog(
    controller: GameController,
    #[prop(into)] on_close: Callback<()>,
    #[prop(into)] on_change_seat: Callback<()>,
) -> impl IntoView {
    let session = controller.session.get_untracked();
    let name = RwSignal::new(session.names().of(session.near_side()).to_owned());
    let save = move || {
        controller.rename(name.get());
        on_close.run(());
    };
    view! {
        <Dialog title=say!("live-change-name") on_close>
            <NameField
                label=say!("sheet-your-name")
                name=name.get_untracked()
                on_input=move |typed| name.set(typed)
                on_enter=save
            />
            <FacePicker controller />
            <div class="row end">
                <Button label=say!("live-save-name") look=Look::Primary on_press=save />
            </div>
            <Button label=say!("live-change-seat") look=Look::Quiet on_press=on_change_seat />
        </Dialog>
    }
}
