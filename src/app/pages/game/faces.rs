//! The choice of the player's face.

use leptos::prelude::*;
use mancala::{
    game::face::{Face, Portrait},
    say,
    words::characters,
};

use crate::{
    components::Avatar,
    state::{GameController, Record},
};

/// A button for each face.
#[component]
pub fn FacePicker(
    controller: GameController,
    #[prop(optional)] on_chosen: Option<Callback<()>>,
) -> impl IntoView {
    let preferences = Record::get().preferences();
    let current = move || {
        let session = controller.session.read();
        Portrait::both_in(&session, preferences.get().face)[session.near_side()]
    };
    let choice = move |face: Face| {
        let portrait = Portrait::Person(face);
        let choose = move |_| {
            controller.change_face(face);
            if let Some(on_chosen) = on_chosen {
                on_chosen.run(());
            }
        };
        view! {
            <button
                type="button"
                aria-pressed=move || (current() == portrait).to_string()
                on:click=choose
            >
                <Avatar portrait />
                {characters::face(face)}
            </button>
        }
    };
    view! {
        <div class="faces" role="group" aria-label=say!("face-title")>
            {Face::ALL.iter().copied().map(choice).collect_view()}
        </div>
    }
}
