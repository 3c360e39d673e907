use leptos::prelude::*;
use mancala::{
    links::route::{Replay, Route},
    record::{finished, ongoing},
    words::{labels, study as words},
    worker::protocol::{Finding, Task},
};

use super::{browse::Browse, study::Study};
use crate::{
    components::{Button, Heading, Look},
    pages::retry::Retry,
    platform::{address, dom},
    state::{App, Enquiry, Urgency},
};

#[component]
pub fn ReplayPage(replay: Replay) -> impl IntoView {
    let (app, heading) =
        (App::get(), if replay.review { labels::REVIEW_PAGE } else { labels::REPLAY_PAGE });
    let enquiry = Enquiry::new(Urgency::Now, replay.review.then(|| Task::Review(replay.chosen())));
    let study = Study {
        is_own: replay.id.is_none_or(|id| app.archive(|archive| ongoing::is_known(archive, id))),
        viewpoint: RwSignal::new(replay.viewpoint),
        enquiry,
        review: Memo::new(move |_| match enquiry.finding.get()? {
            Finding::Review(review) => Some(review),
            _ => None,
        }),
        at: RwSignal::new(replay.at),
        is_retrying: RwSignal::new(replay.retry && replay.at > 0),
        line: RwSignal::new(None),
        replay: StoredValue::new(replay),
    };
    Effect::new(move || address::show(&Route::Replay(study.here())));
    // If the game is one of the player's own, the record need not work it out again.
    Effect::new(move |_| {
        let (review, game) =
            (study.review.get().filter(|it| it.is_done)?, study.replay.read_value().chosen());
        let recent = app.tally.get_untracked().recent;
        let session = recent
            .into_iter()
            .find(|it| it.awaits_report() && it.session.chosen() == game)?
            .session;
        let report = review.report(&game, session.near_side());
        app.change_record(|archive| finished::add_report(archive, session.id, report));
        Some(())
    });
    view! {
        <Heading words=heading />
        <Show when=move || study.is_retrying.get() fallback=move || view! { <Browse study /> }>
            {move || study.index().map(|index| view! { <RetryMove study index /> })}
        </Show>
    }
}

#[component]
fn RetryMove(study: Study, index: usize) -> impl IntoView {
    dom::scroll_to(0.0);
    // After a reload, the review finds the mistakes again while this one is on the board.
    let (game, mistakes) = (study.game(), Memo::new(move |_| study.mistakes()));
    let next = move || mistakes.get().into_iter().find(|&later| later > index);
    let title = Signal::derive(move || match mistakes.get().iter().position(|&it| it == index) {
        Some(place) => words::mistake_of(place + 1, mistakes.read().len()),
        None => words::RETRY.to_owned(),
    });
    let next_label = Signal::derive(move || next().map_or(words::SUMMARY, |_| words::NEXT_MOMENT));
    let leave = move || study.is_retrying.set(false);
    let on_next = move || match next() {
        Some(next) => study.at.set(next + 1),
        None => {
            leave();
            study.at.set(0);
        }
    };
    view! {
        <Retry
            before=game.until(index)
            mistake=game.pits()[index]
            cast=study.cast()
            level=study.replay.read_value().level
            title
            on_next
            next_label
        >
            <Button label=words::BACK_TO_REVIEW look=Look::Quiet on_press=leave />
        </Retry>
    }
}
