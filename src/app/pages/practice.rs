//! The player's own proven mistakes, which come back until they are put right.

use leptos::{either::Either, prelude::*};
use mancala::{
    game::session::Session,
    links::route::{Replay, Route},
    record::statistics::{Filter, open_mistakes},
    words::{labels, play, record, study},
};

use super::retry::Retry;
use crate::{
    components::{ButtonLink, Heading, Look},
    state::{App, follow_history},
};

#[component]
pub fn PracticePage() -> impl IntoView {
    let app = App::get();
    let history = follow_history(app);
    // How many have been passed over, which the next round offers again.
    let skipped = RwSignal::new(0);
    let is_read = Memo::new(move |_| history.read().is_some());
    // Only `skipped` moves it on, so a mistake stays on the board once it is mended.
    let open = move || {
        let (history, progress) = (history.read_untracked(), app.progress.read_untracked());
        let mistakes = open_mistakes(history.as_deref().unwrap_or_default(), &progress);
        let (place, left) = (skipped.get(), mistakes.len());
        let &(session, index) = mistakes.get(place % left.max(1))?;
        Some((session.clone(), index, left))
    };
    view! {
        <Heading words=labels::PRACTICE_PAGE />
        <Show when=move || is_read.get() fallback=|| view! { <p class="lead">{record::READING}</p> }>
            {move || match open() {
                Some((session, index, left)) => Either::Left(view! { <OwnMistake session index left skipped /> }),
                None => Either::Right(view! {
                    <div class="dead-end">
                        <p class="lead">{study::ALL_MENDED}</p>
                        <div class="row centred">
                            <ButtonLink label=labels::PLAY_A_GAME look=Look::Primary to=Route::Play />
                            <ButtonLink label=labels::HISTORY_PAGE.0 to=Route::History(Filter::default()) />
                        </div>
                    </div>
                }),
            }}
        </Show>
    }
}

#[component]
fn OwnMistake(
    session: Session,
    index: usize,
    left: usize,
    skipped: RwSignal<usize>,
) -> impl IntoView {
    let (app, id) = (App::get(), session.id);
    let is_mended = move || app.progress.read().mended.contains(&(id, index));
    let review = Route::Replay(Replay { at: index + 1, ..Replay::of(&session, true) });
    view! {
        <Retry
            before=session.game.until(index)
            mistake=session.game.pits()[index]
            cast=play::cast_of(&session)
            level=session.level()
            title=study::mistakes_left(left)
            on_unaided=move || app.change_progress(|progress| progress.mend(id, index))
            on_next=move || *skipped.write() += usize::from(!is_mended())
            next_label=labels::NEXT
        >
            <ButtonLink label=labels::REVIEW_THE_GAME look=Look::Quiet to=review />
        </Retry>
    }
}
