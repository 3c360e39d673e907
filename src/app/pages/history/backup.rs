//! Saving, loading and erasing the record.

use leptos::{prelude::*, task::spawn_local};
use mancala::{
    record::{
        archive::{Archive, Troubles},
        backup::{self, Backup},
        deletion,
        restore::{Erased, Restorer},
    },
    say,
    words::backup as words,
};
use web_sys::{Event, File, HtmlInputElement};

use crate::{
    components::{Button, Dialog, Look, Show},
    platform::{clock, files, language, storage, timer},
    state::App,
};

const FILE_NAME: &str = "mancala-backup.json";

#[component]
pub fn BackupPanel() -> impl IntoView {
    let app = App::get();
    // What the dialog says, and how far a load has come.
    let report = RwSignal::new(None::<String>);
    let percent = RwSignal::new(None);
    let on_file = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Lets the same file be chosen again.
        input.set_value("");
        report.set(Some(say!("backup-loading").to_owned()));
        // It goes on to the end even if the player leaves the page.
        spawn_local(async move {
            *app.backups_loading.write_value() += 1;
            let outcome = load(app, &file, percent).await;
            *app.backups_loading.write_value() -= 1;
            percent.try_set(None);
            report.try_set(Some(outcome));
        });
    };
    let save = move || {
        storage::ask_to_keep();
        spawn_local(async move {
            // Or the file would hold only a part of what is on its way in.
            while app.backups_loading.get_value() > 0 {
                timer::pause().await;
            }
            let text = app.archive(Backup::write);
            if files::save(FILE_NAME, &text).await.is_err() {
                report.try_set(Some(say!("backup-not-saved").to_owned()));
            }
        });
    };
    let ask = move |question, erase: fn(&mut Archive)| {
        app.overlays.confirm(question, move || app.change_record(erase))
    };
    let erase = move || {
        ask(
            [say!("backup-erase-ask"), say!("backup-erase-text"), say!("backup-erase")],
            deletion::erase_record,
        )
    };
    let discard = move || {
        ask(
            [say!("backup-discard-ask"), say!("backup-discard-text"), say!("backup-discard")],
            Archive::delete_unreadable,
        )
    };
    let has_unreadable =
        move || !matches!(app.troubles.get(), Troubles { newer: 0, damaged: 0, .. });
    view! {
        <section class="panel">
            <h2>{say!("backup-title")}</h2>
            <p>{say!("backup-note")}</p>
            <div class="row">
                <Button label=say!("backup-save") on_press=save />
                <label class="button">
                    {say!("backup-load")} <input class="unseen" type="file" on:change=on_file />
                </label>
                <Button label=say!("backup-erase") look=Look::Danger on_press=erase />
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

/// Gives the words for what came of it.
async fn load(app: App, file: &File, percent: RwSignal<Option<usize>>) -> String {
    if let Err(cause) = backup::check_size(file.size() as usize) {
        return words::bad_file(&cause);
    }
    let mut restorer = match files::read(file).await.map(|text| Backup::read(&text)) {
        Some(Ok(backup)) => app.archive(|archive| Restorer::new(backup, archive, clock::now())),
        Some(Err(cause)) => return words::bad_file(&cause),
        None => return say!("backup-not-read").to_owned(),
    };
    loop {
        percent.try_set(Some(restorer.percent_done()));
        timer::pause().await;
        let Some(outcome) = app.archive(|archive| restorer.step(archive)) else { continue };
        app.refresh();
        return match outcome {
            Ok(restored) => {
                storage::ask_to_keep();
                words::restored(&restored, language::date).join("\n")
            }
            Err(Erased) => say!("backup-load-stopped").to_owned(),
        };
    }
}
