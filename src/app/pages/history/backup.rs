//! The history page's controls for backups and for erasing the record.

use leptos::{prelude::*, task::spawn_local};
use mancala::{
    record::{archive::StorageProblems, restore::Restored},
    say,
    words::backup as words,
};
use web_sys::{Event, HtmlInputElement};

use super::busy::spawn_busy;
use crate::{
    components::{Button, Dialog, Look, Show},
    platform::{files, language},
    state::{LoadError, Overlays, Record},
};

const FILE_NAME: &str = "mancala-backup.json";

/// A panel with buttons to save a backup, load one, and erase the record.
#[component]
pub fn BackupPanel() -> impl IntoView {
    let record = Record::get();
    let overlays = Overlays::get();
    // The dialog's message, and the progress of a load.
    let report = RwSignal::new(None::<String>);
    let percent = RwSignal::new(None);
    let on_file = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Reset the input, so that choosing the same file again fires `change`.
        input.set_value("");
        report.set(Some(say!("backup-loading").to_owned()));
        // The load runs to the end even if the player leaves the page.
        spawn_local(async move {
            let result = record.load_backup(&file, |done| _ = percent.try_set(Some(done))).await;
            percent.try_set(None);
            report.try_set(Some(describe(result)));
        });
    };
    let (is_saving, is_erasing) = (RwSignal::new(false), RwSignal::new(false));
    let save = move || {
        spawn_busy(is_saving, async move {
            if files::save(FILE_NAME, &record.write_backup().await).await.is_err() {
                report.try_set(Some(say!("backup-not-saved").to_owned()));
            }
        });
    };
    let erase = move || {
        let question = [say!("backup-erase-ask"), say!("backup-erase-text"), say!("backup-erase")];
        overlays.confirm(question, move || spawn_busy(is_erasing, record.erase()));
    };
    let discard = move || {
        let question =
            [say!("backup-discard-ask"), say!("backup-discard-text"), say!("backup-discard")];
        overlays.confirm(question, move || record.discard_unreadable());
    };
    let has_unreadable =
        move || !matches!(record.problems().get(), StorageProblems { newer: 0, damaged: 0, .. });
    view! {
        <section class="panel">
            <h2>{say!("backup-title")}</h2>
            <p>{say!("backup-note")}</p>
            <div class="row">
                <Button label=say!("backup-save") busy=is_saving on_press=save />
                <label class="button">
                    {say!("backup-load")} <input class="unseen" type="file" on:change=on_file />
                </label>
                <Button
                    label=say!("backup-erase")
                    look=Look::Danger
                    busy=is_erasing
                    on_press=erase
                />
                <Show when=has_unreadable>
                    <Button label=say!("backup-discard") look=Look::Danger on_press=discard />
                </Show>
            </div>
        </section>
        <Show when=move || report.read().is_some()>
            <Dialog title=say!("backup-title") on_close=move || report.set(None)>
                <p class="outcome" role="status">
                    {move || report.get()}
                </p>
                <Show when=move || percent.get().is_some()>
                    <progress
                        aria-label=say!("backup-loading")
                        max="100"
                        value=move || percent.get().map(|it| it.to_string())
                    />
                </Show>
            </Dialog>
        </Show>
    }
}

fn describe(result: Result<Restored, LoadError>) -> String {
    match result {
        Ok(restored) => words::restored(&restored, language::date).join("\n"),
        Err(LoadError::CannotRead) => say!("backup-not-read").to_owned(),
        Err(LoadError::BadFile(cause)) => words::bad_file(&cause),
        Err(LoadError::Erased) => say!("backup-load-stopped").to_owned(),
    }
}
