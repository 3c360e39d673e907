//! The history page's backup panel: save, load and erase.

use std::sync::Arc;

use leptos::prelude::*;
use mancala::{
    game::{archive::Archive, backup},
    worker::protocol::{Finding, Task},
};
use web_sys::{Event, File, HtmlInputElement};

use crate::{
    components::{Button, button, panel, paragraph},
    platform::{engine::Engine, files},
    reactive::{handler, part, when},
    state::{App, Dialog, Question},
};

pub fn backup() -> AnyView {
    let (app, engine) = (App::get(), Engine::new());
    let report = RwSignal::new(Vec::<String>::new());
    let refuse = move |cause: &str| {
        report.set(vec![format!("Nothing was loaded: {cause}. Your record is unchanged.")])
    };
    let check = move |bytes| {
        engine.ask(Task::CheckBackup(bytes), move |finding| match finding {
            Some(Finding::Backup(Ok(checked))) => {
                report.set(app.archive(|archive| archive.restore(&checked)));
                app.recount();
            }
            Some(Finding::Backup(Err(cause))) => refuse(&cause),
            _ => refuse("the engine that checks the games could not be loaded"),
        });
    };
    let load = move |file: File| {
        if let Err(cause) = backup::check_size(file.size() as usize) {
            return refuse(&cause.to_string());
        }
        report.set(vec!["Checking the file…".to_owned()]);
        files::read(&file, move |bytes| match bytes {
            _ if report.is_disposed() => {}
            Some(bytes) => check(bytes),
            None => refuse("the browser could not read the file"),
        });
    };
    let on_file = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        input.files().and_then(|files| files.get(0)).into_iter().for_each(load);
        // Lets the same file be chosen again.
        input.set_value("");
    };
    let save = move || {
        if files::download("mancala-backup.json", &app.archive(Archive::backup)).is_err() {
            report.set(vec!["The browser would not save the file.".to_owned()]);
        }
    };
    let ask = move |title, text, yes, erase: fn(&mut Archive)| {
        let then = Arc::new(move || {
            app.archive(erase);
            app.recount();
        });
        move || app.open(Dialog::Ask(Question { title, text, yes, then: then.clone() }))
    };
    let erase = ask(
        "Erase your whole record?",
        "Every game, Wins, Best and your solved puzzles will be gone from this browser for good.",
        "Erase the record",
        Archive::erase_record,
    );
    let discard = ask(
        "Delete the unreadable data?",
        "It is damaged, or from a newer version that could still read it. The rest of your record stays.",
        "Delete it",
        Archive::delete_unreadable,
    );
    let has_unreadable = move || {
        app.tally.track();
        untrack(|| app.archive(|archive| archive.unreadable().next().is_some()))
    };

    let offer_discard =
        move || Button::new("Delete unreadable data", discard.clone()).look("quiet danger").view();
    let content = view! {
        <p>
            "Your record stays in this browser, and a browser may clear it after a time without a visit. \
             A backup keeps it safe, and moves it to another device. Loading one only ever adds."
        </p>
        <div class="row">
            {button("Save a backup", save)}
            <label class="button">
                "Load a backup"
                <input class="unseen" type="file" on:change=handler(on_file) />
            </label>
            {Button::new("Erase the record", erase).look("quiet danger").view()}
            {when(has_unreadable, offer_discard)}
        </div>
        <div class="outcome" role="status">
            {part(move || report.get().into_iter().map(|line| paragraph("", line + " ")).collect_view())}
        </div>
    };
    panel("Backup", vec![content.into_any()])
}
