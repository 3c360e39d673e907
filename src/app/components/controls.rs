//! Buttons, choices and other plain pieces, so that they all look and behave alike.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use crate::{
    platform::dom,
    reactive::{handler, live},
};

type Test = Arc<dyn Fn() -> bool + Send + Sync>;

pub struct Button {
    label: String,
    class: String,
    is_enabled: Test,
    press: Box<dyn Fn()>,
}

impl Button {
    pub fn new(label: &str, press: impl Fn() + 'static) -> Self {
        Self::boxed(label, Box::new(press))
    }

    fn boxed(label: &str, press: Box<dyn Fn()>) -> Self {
        Self {
            label: label.to_owned(),
            class: "button".to_owned(),
            is_enabled: Arc::new(|| true),
            press,
        }
    }

    /// Adds classes from `controls.css`: `primary`, `quiet`, `danger`, `bare`, `icon-…`.
    /// `heir` takes the focus when what had it disappears.
    pub fn look(mut self, classes: &str) -> Self {
        self.class = [&self.class, classes].join(" ");
        self
    }

    /// A button that cannot be pressed still takes the focus, so that it is never lost.
    pub fn enabled(self, is_enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_enabled: Arc::new(is_enabled), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, class, is_enabled, press } = self;
        let may_press = is_enabled.clone();
        let on_click = handler(move |_: MouseEvent| {
            if may_press() {
                press();
                dom::keep_focus();
            }
        });
        let is_disabled = live(move || (!is_enabled()).to_string());
        view! {
            <button type="button" class=class aria-disabled=is_disabled on:click=on_click>
                <span>{label}</span>
            </button>
        }
        .into_any()
    }
}

pub fn button(label: &str, press: impl Fn() + 'static) -> AnyView {
    Button::new(label, press).view()
}

/// Shows only its icon. The label is for screen readers.
pub fn icon_button(icon: &str, label: &str, press: impl Fn() + 'static) -> AnyView {
    Button::new(label, press).look(&["bare icon-", icon].concat()).view()
}

pub fn link(class: &'static str, address: String, label: &str) -> AnyView {
    view! { <a class=class href=address>{label.to_owned()}</a> }.into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    fn draw(class: &'static str, text: String) -> AnyView {
        view! { <p class=class>{text}</p> }.into_any()
    }
    draw(class, text.into())
}

/// A card with a heading.
pub fn panel(title: &str, content: Vec<AnyView>) -> AnyView {
    view! { <section class="panel"><h2>{title.to_owned()}</h2>{content}</section> }.into_any()
}

type Chosen = Arc<dyn Fn() -> usize + Send + Sync>;
type Choose = Arc<dyn Fn(usize) + Send + Sync>;

/// Radio buttons in a row. Options are known by their place in `labels`.
pub fn choice(
    legend: &'static str,
    labels: &[&'static str],
    chosen: impl Fn() -> usize + Send + Sync + 'static,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    radios(legend, labels, Arc::new(chosen), Arc::new(choose))
}

fn radios(
    legend: &'static str,
    labels: &[&'static str],
    chosen: Chosen,
    choose: Choose,
) -> AnyView {
    thread_local!(static GROUPS: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    let group = format!("choice-{}", GROUPS.replace(GROUPS.get().wrapping_add(1)));
    let options = labels.iter().enumerate().map(|(index, &label)| {
        let (chosen, choose) = (chosen.clone(), choose.clone());
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=live(move || chosen() == index)
                    on:change=handler(move |_: Event| choose(index))
                />
                <span>{label}</span>
            </label>
        }
    });
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div>{options.collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

/// A drop-down list of named values. It starts at `any`, which chooses none of them.
pub fn filter_by<T: Copy + 'static>(
    label: &'static str,
    any: &'static str,
    options: impl IntoIterator<Item = (&'static str, T)>,
    choose: impl Fn(Option<T>) + 'static,
) -> AnyView {
    fn draw(label: &'static str, labels: &[&'static str], choose: Box<dyn Fn(usize)>) -> AnyView {
        let options = labels.iter().map(|&label| view! { <option>{label}</option> }).collect_view();
        let on_change = handler(move |event: Event| {
            choose(
                event_target::<web_sys::HtmlSelectElement>(&event).selected_index().max(0) as usize
            );
        });
        view! {
            <label class="field">
                <span>{label}</span>
                <select on:change=on_change>{options}</select>
            </label>
        }
        .into_any()
    }
    let options = options.into_iter().map(|(name, value)| (name, Some(value)));
    let (labels, values): (Vec<_>, Vec<_>) = [(any, None)].into_iter().chain(options).unzip();
    draw(label, &labels, Box::new(move |index| choose(values[index])))
}

pub fn text_field(
    label: &'static str,
    value: String,
    max_length: usize,
    on_input: impl Fn(String) + 'static,
) -> AnyView {
    fn draw(
        label: &'static str,
        value: String,
        max_length: usize,
        on_input: Box<dyn Fn(String)>,
    ) -> AnyView {
        view! {
            <label class="field">
                <span>{label}</span>
                <input
                    type="text"
                    autocomplete="off"
                    spellcheck="false"
                    maxlength=max_length.to_string()
                    value=value
                    on:input=handler(move |event: Event| on_input(event_target_value(&event)))
                />
            </label>
        }
        .into_any()
    }
    draw(label, value, max_length, Box::new(on_input))
}
