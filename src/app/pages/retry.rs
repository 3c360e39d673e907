//! One mistake to try again, with the answer hidden. A review and practice both use it.

use leptos::prelude::*;
use mancala::{
    coach::trial::{Credit, Trial},
    engine::level::Level,
    rules::{Game, Hole, Pit, Side},
    words::{
        Cast,
        coach::{reason, trial},
        labels, study,
    },
};

use crate::{
    components::{Button, EngineStatus, Look, Mark, Offer, Seats, Stage},
    state::{App, Attempt, Playback, play_on},
};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Thinking,
    Tried(Pit),
    Revealed,
}

#[component]
pub fn Retry(
    /// The game up to the mistake.
    before: Game,
    mistake: Pit,
    cast: Cast,
    level: Option<Level>,
    #[prop(into)] title: Signal<String>,
    /// Called if the player puts it right without having seen the answer.
    #[prop(into, optional)]
    on_unaided: Option<Callback<()>>,
    #[prop(into)] on_next: Callback<()>,
    #[prop(into)] next_label: Signal<&'static str>,
    /// Shown under the rest.
    children: Children,
) -> impl IntoView {
    let (app, side) = (App::get(), before.position().to_move().unwrap_or_default());
    let (before, seats) = (Signal::stored(before), Signal::stored(Seats::new(cast, side)));
    let step = RwSignal::new(Step::Thinking);
    // Judging the mistake itself is what finds the answer.
    let tried = Signal::derive(move || match step.get() {
        Step::Thinking => None,
        Step::Tried(pit) => Some(pit),
        Step::Revealed => Some(mistake),
    });
    let Attempt { enquiry, trial: judged, played_out } = Attempt::new(before, tried, Some(mistake));
    let is_right = Memo::new(move |_| {
        step.get() != Step::Revealed && judged.read().as_ref().is_some_and(Trial::is_right)
    });
    let was_revealed = StoredValue::new(false);
    Effect::new(move || match (step.get(), on_unaided) {
        (Step::Revealed, _) => was_revealed.set_value(true),
        (_, Some(on_unaided)) if is_right.get() && !was_revealed.get_value() => on_unaided.run(()),
        _ => {}
    });

    let game =
        Memo::new(
            move |_| if step.get() == Step::Revealed { before.get() } else { played_out.get() },
        );
    let playback = Playback::new(game, app.pace());
    let answer =
        move || judged.get().filter(|_| step.get() == Step::Revealed)?.verdict.judgement().cloned();
    let offer = Signal::derive(move || {
        let better = answer().and_then(|it| it.explanation).into_iter().flat_map(|it| it.better);
        let marks = better.map(|pit| (Hole::Pit(side, pit), Mark::Better)).collect();
        let moves =
            if matches!(step.get(), Step::Tried(_)) { Vec::new() } else { playback.moves() };
        Offer { marks, ..Offer::of(moves) }
    });

    let words = move || {
        let cast = seats.get().cast;
        match (step.get(), judged.get()) {
            (Step::Thinking, _) => (study::retry_task(mistake), None),
            (_, None) => (trial::CHECKING.to_owned(), None),
            (Step::Tried(_), Some(it)) => (trial::answer(&it), Some(trial::leads_to(&cast, &it))),
            (Step::Revealed, Some(it)) => match it.verdict.judgement().zip(it.explanation()) {
                Some((judgement, why)) => (reason::better(why), reason::why(&cast, judgement)),
                None => (trial::answer(&it), None),
            },
        }
    };
    let after_try = move || match step.get() {
        Step::Tried(pit) => before.read().then(&[pit]),
        Step::Thinking | Step::Revealed => before.get(),
    };
    let is_wrong =
        move || matches!(step.get(), Step::Tried(_)) && judged.read().is_some() && !is_right.get();
    view! {
        <div class="study coached">
            <Stage playback seats offer level=level.filter(|_| side == Side::South) on_play=Callback::new(move |pit| step.set(Step::Tried(pit))) />
            <section class="card" class:right=move || is_right.get()>
                <h2 class="kicker">{title}</h2>
                <div class="verdict" aria-live="polite">
                    <p class="grade">{move || words().0}</p>
                    <p>{move || words().1}</p>
                </div>
                <EngineStatus enquiry />
                <div class="row tight">
                    <Show when=is_wrong>
                        <Button label=labels::TRY_AGAIN look=Look::Primary autofocus=true on_press=move || step.set(Step::Thinking) />
                    </Show>
                    <Show
                        when=move || is_right.get()
                        fallback=move || view! {
                            <Button
                                label=study::SHOW_ANSWER
                                disabled=Signal::derive(move || step.get() == Step::Revealed)
                                on_press=move || step.set(Step::Revealed)
                            />
                            <Button label=study::SKIP look=Look::Quiet on_press=on_next />
                        }
                    >
                        <Button label=move || next_label.get() look=Look::Primary autofocus=true on_press=on_next />
                        <Show when=move || !after_try().position().is_over()>
                            <Button label=study::PLAY_ON on_press=move || play_on(app, &after_try(), side, level) />
                        </Show>
                        <Show when=move || judged.get().and_then(|it| it.credit()) == Some(Credit::Mends)>
                            <Button label=study::AGAIN look=Look::Quiet on_press=move || step.set(Step::Thinking) />
                        </Show>
                    </Show>
                </div>
            </section>
            <div class="more">{children()}</div>
        </div>
    }
}
