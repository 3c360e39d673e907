//! The best whole turn, as numbered steps to follow one at a time.

use leptos::prelude::*;
use mancala::{
    coach::analysis::{Analysis, Plan},
    rules::{Game, Pit, Side},
    words::{Cast, coach::analysis as coach, labels, study},
};

use crate::{
    components::{Button, EngineStatus, Look},
    state::{Enquiry, Status},
};

/// Keeps to the plan that the player has begun to follow, so that its steps keep their numbers.
#[derive(Clone, Copy)]
pub struct Guide {
    game: Memo<Game>,
    /// A plan, and the game that it starts from.
    begun: RwSignal<Option<(Game, Plan)>>,
    /// The plan in view, and how many of its steps are done.
    plan: Memo<Option<(Plan, usize)>>,
}

impl Guide {
    pub fn new(game: Memo<Game>, analysis: Memo<Analysis>) -> Self {
        let begun = RwSignal::new(None::<(Game, Plan)>);
        let plan = Memo::new(move |_| {
            let followed = begun.get().and_then(|(from, plan)| {
                let done = game.read().pits().len().checked_sub(from.pits().len())?;
                let is_on_course = (1..plan.steps.len()).contains(&done)
                    && from.then(&plan.steps).continues(&game.read());
                is_on_course.then_some((plan, done))
            });
            followed.or_else(|| Some((analysis.get().plan?, 0)))
        });
        Self { game, begun, plan }
    }

    pub fn next_pit(self) -> Option<Pit> {
        self.plan.read().as_ref().and_then(|(plan, done)| plan.steps.get(*done).copied())
    }

    /// Call before `pit` is played.
    pub fn note(self, pit: Pit) {
        if let Some((plan, 0)) = self.plan.get().filter(|_| self.next_pit() == Some(pit)) {
            self.begun.set(Some((self.game.get(), plan)));
        }
    }
}

#[component]
pub fn Answer(
    guide: Guide,
    analysis: Memo<Analysis>,
    enquiry: Enquiry,
    #[prop(into)] you: Signal<Side>,
    on_play: Callback<Pit>,
) -> impl IntoView {
    let mover = move || guide.game.read().position().to_move();
    let title = move || match (mover(), &*guide.plan.read()) {
        (None, _) => study::GAME_OVER,
        (_, Some((plan, _))) => coach::title(plan),
        (_, None) if enquiry.status.get() == Status::Failed => labels::ANALYSIS_PAGE.0,
        (_, None) => study::ANALYSING,
    };
    let summary = move || {
        Some(coach::summary(&Cast::you_and_opponent(you.get()), mover()?, &guide.plan.get()?.0))
    };
    let steps = move || {
        let (plan, done) = guide.plan.get().filter(|(plan, _)| plan.steps.len() > 1)?;
        let step = |(place, pit): (usize, Pit)| {
            view! { <li class:done=place < done aria-current=(place == done).then_some("step")>{pit.to_string()}</li> }
        };
        Some(
            view! { <ol class="plan" aria-label=study::STEPS>{plan.steps.into_iter().enumerate().map(step).collect_view()}</ol> },
        )
    };
    let next_step = move || {
        let number = guide.plan.read().as_ref().map_or(0, |(_, done)| done + 1);
        guide.next_pit().map(|pit| study::step(number, pit)).unwrap_or_default()
    };
    let is_searching =
        move || enquiry.status.get() == Status::Working && analysis.read().unproven() > 0;
    view! {
        <section class="card">
            <div class="row spread">
                <h2 class="grade">{title}</h2>
                <Show when=move || guide.next_pit().is_some()>
                    <Button label=next_step on_press=move || guide.next_pit().into_iter().for_each(|pit| on_play.run(pit)) />
                </Show>
            </div>
            <p aria-live="polite">{summary}</p>
            {steps}
            <EngineStatus enquiry />
            <p class="muted">
                {move || analysis.read().plan.is_some().then(|| coach::progress(&analysis.read()))}
                " "
                <Show when=is_searching>
                    <Button label=labels::STOP look=Look::Inline on_press=move || enquiry.stop() />
                </Show>
            </p>
        </section>
    }
}
