//! The contents of the dialog that starts a new game.

use leptos::{either::Either, prelude::*};
use mancala::{
    game::{
        choices::{Choices, Mode},
        session::Session,
        sheet::{Sheet, SheetAction},
    },
    rules::{Side, Variant},
    say,
    words::{opponents, play},
};

use super::{
    button::{Button, Look},
    fields::{NameField, RadioGroup, Switch, with_labels},
    house_rules::HouseRulesForm,
    level_path::LevelPath,
    paste::PasteLink,
    show::Show,
};
use crate::{
    platform::relay,
    state::{GameStarter, Record},
};

/// The form in which the player chooses an opponent and the rules.
#[component]
pub fn OpponentForm(on_the_board: ReadSignal<Session>, wants_a_friend: bool) -> impl IntoView {
    let settings = Record::get().settings();
    let mut initial = Sheet::open(&settings.read_untracked(), &on_the_board.read_untracked());
    let friends_mode = if relay::address().is_some() { Mode::Remote } else { Mode::SameDevice };
    initial.reduce(SheetAction::Mode(if wants_a_friend { friends_mode } else { initial.mode }));
    let starter = GameStarter::get();
    let sheet = RwSignal::new(initial);
    let mode = Memo::new(move |_| sheet.read().mode);
    // The dialog stays open under any confirmation. The page closes it once a game has started.
    let start = Callback::new(move |choices| {
        starter.start_chosen(choices, Some(sheet.read().face_to_face))
    });
    view! {
        <div class="modes">
            <RadioGroup
                legend=say!("sheet-against")
                options=with_labels(Mode::ALL.iter().copied(), opponents::mode)
                chosen=mode.into()
                on_choose=move |mode| sheet.write().reduce(SheetAction::Mode(mode))
            />
        </div>
        <HouseRulesForm sheet mode />
        {move || match mode.get() {
            Mode::Computer => Either::Left(view! { <ComputerOptions sheet start /> }),
            mode => Either::Right(view! { <FriendOptions sheet mode start /> }),
        }}
    }
}

/// The choice of a computer level. Pressing a level starts a game against it.
#[component]
fn ComputerOptions(sheet: RwSignal<Sheet>, start: Callback<Choices>) -> impl IntoView {
    let initial = sheet.read_untracked().opened.clone();
    let current = initial.level;
    let choices = move || sheet.read().choices();
    let is_avalanche = move || choices().house.variant == Variant::Avalanche;
    let has_new_rules =
        move || (choices().house, choices().starter) != (initial.house, initial.starter);
    let game = Memo::new(move |_| choices().house.variant.game_type());
    let house = Signal::derive(move || choices().house);
    let on_choose = Callback::new(move |level| start.run(Choices { level, ..choices() }));
    view! {
        {move || view! { <LevelPath current game=game.get() house on_choose /> }}
        <Show when=is_avalanche>
            <p class="muted fine">{say!("sheet-avalanche-note")}</p>
        </Show>
        <Button
            label=move || opponents::start_against(choices().level)
            look=Look::Primary
            on_press=move || start.run(choices())
            class:start=true
            class:unchanged=move || !has_new_rules()
        />
    }
}

/// The options and the start button for a game with a friend, on this device or remotely.
#[component]
fn FriendOptions(sheet: RwSignal<Sheet>, mode: Mode, start: Callback<Choices>) -> impl IntoView {
    let choose = move |choice| sheet.write().reduce(choice);
    let begin = move || start.run(sheet.get().choices());
    let name_field = move |label, side: Side| {
        let name = sheet.read_untracked().choices().names.of(side).to_owned();
        view! {
            <NameField
                label
                name
                on_input=move |name| choose(SheetAction::Name(side, name))
                on_enter=begin
            />
        }
    };
    let is_live = mode == Mode::Remote && relay::address().is_some();
    let options = if mode == Mode::Remote {
        Either::Left(view! {
            <p class="muted">
                {if is_live { say!("live-sheet-note") } else { say!("sheet-by-link-note") }}
            </p>
            {name_field(say!("sheet-your-name"), Side::South)}
            <Switch
                label=say!("sheet-allow-hints")
                is_on=Signal::derive(move || sheet.read().choices().hints)
                on_switch=move |is_on| choose(SheetAction::Hints(is_on))
            />
        })
    } else {
        Either::Right(view! {
            <div class="pair">
                {Side::ALL.iter().map(|&side| name_field(play::player(side), side)).collect_view()}
            </div>
            <Switch
                label=say!("sheet-face-to-face")
                is_on=Signal::derive(move || sheet.read().face_to_face)
                on_switch=move |is_on| choose(SheetAction::FaceToFace(is_on))
            />
        })
    };
    view! {
        {options}
        <Button
            label=if is_live { say!("live-get-link") } else { say!("sheet-start") }
            look=Look::Primary
            on_press=begin
            class:start=true
        />
        {(mode == Mode::Remote).then(|| view! { <PasteLink /> })}
    }
}
