//! A hint, which is for one position of one game.

use leptos::prelude::*;
use mancala::{
    coach::hint::Hint,
    game::session::Action,
    rules::Game,
    words::{coach::hint, labels, play},
    worker::protocol::{Finding, Task},
};

use crate::{
    components::EngineStatus,
    state::{Enquiry, Status, Table, Urgency},
};

#[derive(Clone, Copy)]
pub struct Advice {
    table: Table,
    asked_about: RwSignal<Option<Game>>,
    enquiry: Enquiry,
    pub hint: Memo<Option<Hint>>,
}

impl Advice {
    pub fn new(table: Table) -> Self {
        let asked_about = RwSignal::new(None);
        let subject =
            Memo::new(move |_| (table.session.read().id, table.session.read().game.clone()));
        Effect::watch(move || subject.get(), move |_, _, _| asked_about.set(None), false);

        let task =
            move || asked_about.get().filter(|game| *game == subject.read().1).map(Task::Hint);
        let enquiry = Enquiry::new(Urgency::Now, Signal::derive(task));
        let hint = Memo::new(move |_| match enquiry.finding.get()? {
            Finding::Hint(hint) => Some(hint),
            _ => None,
        });
        // A hint counts against a crown only once it has been given.
        Effect::new(move || {
            if hint.read().is_some() && !table.session.read_untracked().used_hint {
                table.dispatch(Action::TakeHint);
            }
        });
        Self { table, asked_about, enquiry, hint }
    }

    pub fn ask(self) {
        self.asked_about.set(Some(self.table.session.read_untracked().game.clone()));
        if self.enquiry.status.get_untracked() == Status::Failed {
            self.enquiry.go_on();
        }
    }
}

#[component]
pub fn AdviceLine(advice: Advice) -> impl IntoView {
    let words = move || {
        let session = advice.table.session.read();
        match advice.hint.get().zip(session.game.position().to_move()) {
            Some((hint, side)) => Some(hint::advice(&play::cast_of(&session), side, &hint)),
            None => matches!(advice.enquiry.status.get(), Status::Working | Status::Waiting)
                .then(|| labels::LOOKING.to_owned()),
        }
    };
    view! {
        <p class="advice" aria-live="polite">{words}</p>
        <EngineStatus enquiry=advice.enquiry />
    }
}
