//! Form controls: radio groups, drop-down lists, switches and the name field.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;
use mancala::{game::names::Names, say};
use web_sys::SubmitEvent;

/// Pairs each value with its label, to make the options of a [`RadioGroup`] or a [`Select`].
pub fn with_labels<T: Copy, N: Into<String>>(
    values: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> N,
) -> Vec<(T, String)> {
    values.into_iter().map(|value| (value, name(value).into())).collect()
}

/// A group of radio buttons, for a few options side by side.
#[component]
pub fn RadioGroup<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: Vec<(T, String)>,
    chosen: Signal<T>,
    on_choose: impl Fn(T) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    static GROUPS: AtomicU32 = AtomicU32::new(0);
    let group = GROUPS.fetch_add(1, Ordering::Relaxed);
    let option = move |(value, label): (T, String)| {
        let is_chosen = Signal::derive(move || chosen.get() == value);
        view! { <Radio group label is_chosen on_choose=move || on_choose(value) /> }
    };
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div>{options.into_iter().map(option).collect_view()}</div>
        </fieldset>
    }
}

/// One radio button with its label.
#[component]
fn Radio(
    group: u32,
    label: String,
    is_chosen: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
) -> impl IntoView {
    view! {
        <label>
            <input
                type="radio"
                name=group.to_string()
                prop:checked=move || is_chosen.get()
                on:change=move |_| on_choose.run(())
            />
            <span>{label}</span>
        </label>
    }
}

/// A drop-down list with a label.
#[component]
pub fn Select<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: Vec<(T, String)>,
    chosen: Signal<T>,
    on_choose: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let index =
        Signal::derive(move || values.read_value().iter().position(|&it| it == chosen.get()));
    let on_pick = Callback::new(move |index: usize| on_choose(values.read_value()[index]));
    view! { <SelectByIndex label names index on_pick /> }
}

/// The markup of a [`Select`]. It is not generic, so it is compiled only once.
#[component]
fn SelectByIndex(
    label: &'static str,
    names: Vec<String>,
    index: Signal<Option<usize>>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let option = move |(place, name): (usize, String)| {
        view! {
            <option value=place.to_string() prop:selected=move || index.get() == Some(place)>
                {name}
            </option>
        }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=move |event| {
                on_pick.run(event_target_value(&event).parse().unwrap_or(0))
            }>{names.into_iter().enumerate().map(option).collect_view()}</select>
        </label>
    }
}

/// An on/off switch with a label.
#[component]
pub fn Switch(
    label: &'static str,
    /// Smaller text that is shown under the label.
    #[prop(optional)]
    note: &'static str,
    is_on: Signal<bool>,
    #[prop(into)] on_switch: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label} " " <small>{note}</small></span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || is_on.get()
                on:change=move |event| on_switch.run((event_target_checked(&event),))
            />
        </label>
    }
}

/// A text field for a player's name.
#[component]
pub fn NameField(
    label: &'static str,
    name: String,
    #[prop(into)] on_input: Callback<(String,)>,
    #[prop(into)] on_enter: Callback<()>,
) -> impl IntoView {
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_enter.run(());
    };
    view! {
        <form on:submit=on_submit>
            <label class="field">
                <span>{label}</span>
                <input
                    type="text"
                    autocomplete="off"
                    placeholder=say!("optional")
                    maxlength=Names::MAX_CHARS.to_string()
                    value=name
                    on:input=move |event| on_input.run((event_target_value(&event),))
                />
            </label>
        </form>
    }
}
