//! The settings panel. Each change is saved at once.

use leptos::prelude::*;
use mancala::game::settings::{Settings, Speed, Theme};

use super::{Button, choice};
use crate::state::{App, Dialog};

pub fn settings(app: App) -> AnyView {
    let switch = move |legend, field: fn(&mut Settings) -> &mut bool| {
        choice(
            legend,
            &["Off", "On"],
            move || usize::from(*field(&mut app.settings())),
            move |index| {
                app.change_settings(|it| *field(it) = index == 1);
            },
        )
    };
    vec![
        choice(
            "Sowing speed",
            &["Slow", "Normal", "Fast", "Instant"],
            move || app.settings().speed as usize,
            move |index| {
                app.change_settings(|it| it.speed = Speed::ALL[index]);
            },
        ),
        choice(
            "Theme",
            &["System", "Light", "Dark"],
            move || app.settings().theme as usize,
            move |index| {
                app.change_settings(|it| it.theme = Theme::ALL[index]);
            },
        ),
        switch("Sound", |it| &mut it.sound),
        switch("Move preview", |it| &mut it.preview),
        switch("Single-key shortcuts", |it| &mut it.shortcuts),
        Button::new("List the keys", move || app.open(Dialog::Keys)).look("quiet").view(),
    ]
    .into_any()
}
