//! The settings, each saved as it is changed, and the list of keys.

use leptos::prelude::*;
use mancala::{
    game::settings::{ColourScheme, Preferences, Speed},
    words::labels,
};

use super::{
    button::{Button, Look},
    dialog::Dialog,
    fields::{RadioGroup, Switch, named},
};
use crate::state::App;

#[component]
pub fn SettingsForm(#[prop(into)] on_list_keys: Callback<()>) -> impl IntoView {
    let app = App::get();
    view! {
        <RadioGroup
            legend=labels::SPEED
            options=named(Speed::ALL.iter().copied(), labels::speed)
            chosen=Signal::derive(move || app.preferences.get().speed)
            on_choose=move |speed| app.change_settings(|it| it.preferences.speed = speed)
        />
        <RadioGroup
            legend=labels::THEME
            options=named(ColourScheme::ALL.iter().copied(), labels::theme)
            chosen=Signal::derive(move || app.preferences.get().theme)
            on_choose=move |theme| app.change_settings(|it| it.preferences.theme = theme)
        />
        <div>
            <Preference label=labels::SOUND field=|it| &mut it.sound />
            <Preference label=labels::PIT_NUMBERS field=|it| &mut it.pit_numbers />
            <Preference label=labels::PREVIEW field=|it| &mut it.preview />
            <Preference
                label=labels::WARNINGS
                note=labels::WARNINGS_NOTE
                field=|it| &mut it.warnings
            />
            <Preference
                label=labels::HIDE_COUNTS
                note=labels::HIDE_COUNTS_NOTE
                field=|it| &mut it.hide_counts
            />
            <Show when=move || app.device.has_keyboard.get()>
                <Preference label=labels::SHORTCUTS field=|it| &mut it.shortcuts />
                <Button label=labels::LIST_KEYS look=Look::Inline on_press=on_list_keys />
            </Show>
        </div>
    }
}

#[component]
fn Preference(
    label: &'static str,
    #[prop(optional)] note: &'static str,
    field: fn(&mut Preferences) -> &mut bool,
) -> impl IntoView {
    let app = App::get();
    view! {
        <Switch
            label
            note
            is_on=Signal::derive(move || *field(&mut app.preferences.get()))
            on_switch=move |is_on| app.change_settings(|it| *field(&mut it.preferences) = is_on)
        />
    }
}

#[component]
pub fn KeysDialog(is_open: RwSignal<bool>) -> impl IntoView {
    let entry = |(keys, effect)| {
        view! {
            <dt>
                <kbd>{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
        }
    };
    view! {
        <Show when=move || is_open.get()>
            <Dialog title=labels::KEYS_TITLE on_close=move || is_open.set(false)>
                <dl class="keys">{labels::KEYS.into_iter().map(entry).collect_view()}</dl>
            </Dialog>
        </Show>
    }
}
