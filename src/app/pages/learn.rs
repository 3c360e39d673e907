//! The rules, the tips and the first lesson.

use leptos::{html, prelude::*};
use mancala::{
    coach::lessons::{self, Diagram, FIRST_SEAT, LESSON, SECOND_SEAT, TIPS, Topic},
    links::route::{Pick, Route},
    rules::{Rules, Variant},
    words::{
        labels, opponents,
        rules::{self, Passage},
    },
};

use crate::{
    components::{Button, ButtonLink, DiagramCard, Heading, Look, Menu, named},
    platform::address,
    state::App,
};

#[component]
pub fn RulesPage(rules: Rules) -> impl IntoView {
    let (app, in_force) = (App::get(), RwSignal::new(rules));
    let choose = move |variant| {
        in_force.set(Rules::of(rules.seeds, variant, rules.first));
        address::show(&Route::Rules(in_force.get()));
    };
    view! {
        <Heading words=labels::RULES_PAGE is_seen=true />
        <p class="lead">{move || rules::lead(in_force.get(), app.is_upright())}</p>
        <div class="row centred bottom">
            <Menu
                label=rules::SHOWN_FOR
                options=named(Variant::ALL.iter().copied(), opponents::variant)
                chosen=Signal::derive(move || in_force.get().variant())
                on_choose=choose
            />
            <ButtonLink label=rules::TAKE_LESSON to=Route::Lesson(0) />
        </div>
        {move || view! { <Diagrams diagrams=lessons::rules(in_force.get().variant()) /> }}
        <div class="columns">
            <Passages title=rules::MORE passages=&rules::PASSAGES />
            <Passages title=rules::QUESTIONS passages=&rules::ANSWERS />
        </div>
        <div class="row centred">
            <ButtonLink label=labels::PLAY_A_GAME look=Look::Primary to=Route::Play />
            <ButtonLink label=rules::TIPS to=Route::Tips(None) />
        </div>
    }
}

#[component]
pub fn TipsPage(topic: Option<Topic>) -> impl IntoView {
    view! {
        <Heading words=labels::TIPS_PAGE is_seen=true />
        <p class="lead">{rules::TIPS_LEAD}</p>
        <Diagrams diagrams=TIPS.to_vec() wanted=topic />
        <h2 class="title">{rules::FIRST_SEAT}</h2>
        <Diagrams diagrams=FIRST_SEAT.to_vec() wanted=topic />
        <h2 class="title">{rules::SECOND_SEAT}</h2>
        <Diagrams diagrams=SECOND_SEAT.to_vec() wanted=topic />
        <div class="row centred">
            <ButtonLink label=labels::PLAY_A_GAME look=Look::Primary to=Route::Play />
            <ButtonLink label=labels::SOLVE_A_PUZZLE to=Route::Puzzles(Pick::Daily) />
        </div>
    }
}

#[component]
pub fn LessonPage(at: usize) -> impl IntoView {
    App::get().change_settings(|it| it.preferences.offer_lesson = false);
    let step = RwSignal::new(at.min(LESSON.len() - 1));
    Effect::new(move || address::show(&Route::Lesson(step.get())));
    view! {
        <Heading words=labels::LESSON_PAGE />
        <div class="lesson">
            {move || {
                let diagram = LESSON[step.get()];
                view! { <DiagramCard diagram takes_keys=true /> }
            }}
            <div class="row spread">
                <Button
                    label=labels::BACK
                    disabled=Signal::derive(move || step.get() == 0)
                    on_press=move || *step.write() -= 1
                />
                <p class="muted" aria-live="polite">
                    {move || rules::lesson_step(step.get() + 1, LESSON.len())}
                </p>
                <Show
                    when=move || step.get() + 1 == LESSON.len()
                    fallback=move || view! {
                        <Button label=labels::NEXT look=Look::Primary on_press=move || *step.write() += 1 />
                    }
                >
                    <ButtonLink label=labels::PLAY_A_GAME look=Look::Primary to=Route::Play />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Diagrams(
    diagrams: Vec<Diagram>,
    /// The one to scroll to.
    #[prop(optional_no_strip)]
    wanted: Option<Topic>,
) -> impl IntoView {
    let card = move |diagram: Diagram| {
        let node_ref = NodeRef::<html::Div>::new();
        if wanted == Some(diagram.topic) {
            node_ref.on_load(|card| card.scroll_into_view());
        }
        view! { <div node_ref=node_ref><DiagramCard diagram /></div> }
    };
    diagrams.into_iter().map(card).collect_view()
}

#[component]
fn Passages(title: &'static str, passages: &'static [Passage]) -> impl IntoView {
    let passage = |&(heading, text): &Passage| {
        view! {
            <h3>{heading}</h3>
            <p>{text}</p>
        }
    };
    view! {
        <section class="panel reading">
            <h2>{title}</h2>
            {passages.iter().map(passage).collect_view()}
        </section>
    }
}
