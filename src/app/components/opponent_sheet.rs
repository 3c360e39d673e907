//! The one sheet that chooses a game. Its choices are a draft until a game starts from them.

use leptos::{either::Either, prelude::*};
use mancala::{
    engine::level::Level,
    game::choices::{Choices, Mode},
    rules::{Side, Variant},
    words::{labels, opponents, play},
};

use super::{
    button::{Button, Look},
    dialog::Dialog,
    fields::{NameField, Switch},
    house_rules::HouseRules,
    ladder::{Crowns, Emblem},
    paste::PasteLink,
};
use crate::state::{App, start_chosen};

#[component]
pub fn OpponentSheet(
    /// Those of the game on the board.
    in_play: Choices,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let app = App::get();
    let (draft, step) = (RwSignal::new(in_play.clone()), RwSignal::new(Mode::Computer));
    let start = Callback::new(move |choices| {
        on_close.run(());
        start_chosen(app, choices);
    });
    let on_friend = Callback::new(move |mode| step.set(mode));
    view! {
        <Dialog title=opponents::TITLE on_close>
            {move || match step.get() {
                Mode::Computer => Either::Left(view! { <Opponents draft opened=in_play.clone() start on_friend /> }),
                mode => {
                    let remembered = app.settings.get_untracked().by_link;
                    let choices = draft.get_untracked().for_friend(mode, &in_play, remembered);
                    let on_back = move || step.set(Mode::Computer);
                    Either::Right(view! { <Friend choices start on_back /> })
                }
            }}
        </Dialog>
    }
}

#[component]
fn Opponents(
    draft: RwSignal<Choices>,
    opened: Choices,
    start: Callback<Choices>,
    on_friend: Callback<Mode>,
) -> impl IntoView {
    let playing = (opened.mode == Mode::Computer).then_some(opened.level);
    let rung = move |level: Level| {
        view! {
            <li>
                <button
                    type="button"
                    aria-current=(Some(level) == playing).then_some("true")
                    autofocus=Some(level) == playing
                    on:click=move |_| start.run(Choices { mode: Mode::Computer, level, ..draft.get() })
                >
                    <Emblem level />
                    <b>{opponents::level(level)}</b>
                    " "
                    <span class="muted">{move || opponents::character(level, draft.read().house)}</span>
                    <Crowns level />
                </button>
            </li>
        }
    };
    let friend = move |mode: Mode, name: &'static str| {
        view! {
            <li>
                <button type="button" on:click=move |_| on_friend.run(mode)>
                    <span class="emblem" data-level=mode.word()></span>
                    <b>{name}</b>
                </button>
            </li>
        }
    };
    let level = draft.read_untracked().level;
    view! {
        <HouseRules draft mode=Mode::Computer />
        <Show when=move || draft.read().house.variant == Variant::Avalanche>
            <p class="fine">{opponents::AVALANCHE_NOTE}</p>
        </Show>
        <ul class="ladder">{Level::ALL.iter().copied().map(rung).collect_view()}</ul>
        <ul class="ladder friends">
            {friend(Mode::Beside, opponents::BESIDE)} {friend(Mode::ByLink, opponents::BY_LINK)}
        </ul>
        <p class="muted fine">{opponents::CROWNS_NOTE}</p>
        <Show when=move || *draft.read() != opened>
            <Button
                label=opponents::start_against(level)
                look=Look::Primary
                on_press=move || start.run(Choices { mode: Mode::Computer, ..draft.get() })
                class:start=true
            />
        </Show>
    }
}

#[component]
fn Friend(
    choices: Choices,
    start: Callback<Choices>,
    #[prop(into)] on_back: Callback<()>,
) -> impl IntoView {
    let (app, mode, draft) = (App::get(), choices.mode, RwSignal::new(choices));
    let face_to_face = RwSignal::new(app.preferences.get_untracked().face_to_face);
    let begin = move || {
        app.change_settings(|it| it.preferences.face_to_face = face_to_face.get());
        start.run(draft.get());
    };
    let name_field = move |label, side: Side| {
        let on_input = move |name: String| draft.update(|it| it.names = it.names.with(side, &name));
        view! { <NameField label name=draft.read_untracked().names.of(side).to_owned() on_input on_enter=begin /> }
    };
    let particulars = if mode == Mode::ByLink {
        Either::Left(view! {
            <p class="muted">{opponents::BY_LINK_NOTE}</p>
            {name_field(opponents::YOUR_NAME, Side::South)}
            <Switch
                label=opponents::ALLOW_HINTS
                is_on=Signal::derive(move || draft.read().hints)
                on_switch=move |is_on| draft.write().hints = is_on
            />
        })
    } else {
        Either::Right(view! {
            <div class="pair">
                {Side::ALL.iter().map(|&side| name_field(play::player(side), side)).collect_view()}
            </div>
            <Switch
                label=opponents::FACE_TO_FACE
                is_on=face_to_face.into()
                on_switch=move |is_on| face_to_face.set(is_on)
            />
        })
    };
    view! {
        {particulars}
        <HouseRules draft mode />
        <div class="row end">
            <Button label=labels::BACK on_press=on_back />
            <Button label=opponents::START look=Look::Primary autofocus=true on_press=begin />
        </div>
        {(mode == Mode::ByLink).then(|| view! { <PasteLink /> })}
    }
}
