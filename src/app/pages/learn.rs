//! The rules, the tips and the first lesson.

use leptos::prelude::*;
use mancala::{
    coach::lessons::{Diagram, LESSON, RULES, TIPS},
    game::route::Route,
};

use super::heading;
use crate::{
    components::{Button, DiagramCard, link, paragraph},
    reactive::{live, part},
    state::App,
};

fn diagrams(diagrams: &[Diagram]) -> AnyView {
    diagrams.iter().map(|&diagram| view! { <DiagramCard diagram /> }).collect_view().into_any()
}

pub fn rules() -> AnyView {
    view! {
        {heading("How to play", "The rules of Mancala (Kalah), each on a board that you can try.", true)}
        <div>
            <p class="lead">
                "Gather more seeds in your store than your opponent does. Each side has six pits \
                 of four seeds. The near row and the store on the right are yours, and you move \
                 first."
            </p>
            <p class="lead"><a class="button" href="#/lesson">"Take the two-minute lesson"</a></p>
        </div>
        {diagrams(&RULES)}
        <div class="columns reading">
            <section class="panel">
                <h2>"Winning"</h2>
                <p>"The fuller store wins, and equal stores draw. Passing half the seeds settles it, but play goes on to the end."</p>
                <h2>"Controls"</h2>
                <p>
                    "Pits that you can play are lit. Click or tap one, reach it with "<kbd>"Tab"</kbd>" and press "<kbd>"Enter"</kbd>
                    " or "<kbd>"Space"</kbd>", or press its number, "<kbd>"1"</kbd>" to "<kbd>"6"</kbd>
                    ". Hover over a pit, or press and hold it, to see where its seeds would go. "<kbd>"?"</kbd>" lists all the keys."
                </p>
                <h2>"House rules"</h2>
                <p>
                    "Under “Friends and house rules” on the play page you can start with 3 to 6 \
                     seeds a pit, choose who moves first, or play empty capture, where a lone last \
                     seed is stored even with nothing across."
                </p>
                <h2>"Where it comes from"</h2>
                <p>
                    "Mancala is an Arabic word for a whole family of sowing games, among the \
                     oldest board games still played. Its members, such as Oware and Bao, are at \
                     home across Africa, the Middle East and Asia. This one is Kalah, devised by \
                     William Julius Champion Jr. in the United States in the mid-1900s. It is the \
                     game that most North Americans mean by Mancala."
                </p>
            </section>
            <section class="panel">
                <h2>"Questions"</h2>
                <h3>"How strong is the computer?"</h3>
                <p>
                    "There are five levels. A child can beat Beginner. Classic looks one move \
                     ahead. Strong and Expert each beat the level below most of the time. Under \
                     the standard rules Master cannot be beaten when it starts, because it plays \
                     only moves that are proven to keep the win. When you start, near-perfect play \
                     beats it."
                </p>
                <h3>"Why did my last seed capture nothing?"</h3>
                <p>
                    "A capture needs three things: the pit is in your row, it was empty, and the \
                     pit across has seeds. All are judged after the sowing, so a pit that got a \
                     seed earlier in the same lap is no longer empty."
                </p>
                <h3>"Do seeds left on the board count?"</h3>
                <p>"Yes. When the game ends, they go to the owner of the row that they are in."</p>
                <p><a class="button" href="#/tips">"Tips for winning"</a></p>
            </section>
        </div>
    }
    .into_any()
}

pub fn tips() -> AnyView {
    view! {
        {heading("Tips for winning", "Six ways to win more at Mancala (Kalah), each on a position that proves it.", true)}
        {paragraph("lead", "Each tip comes with a position that proves it. Play the marked pit, or try another and see.")}
        {diagrams(&TIPS)}
        <div class="row centred">
            {link("button primary", Route::Play.link(), "Play a game")}
            {link("button", Route::Puzzles(None).link(), "Solve a puzzle")}
        </div>
    }
    .into_any()
}

pub fn lesson() -> AnyView {
    App::get().change_settings(|it| it.offer_lesson = false);
    let step = RwSignal::new(0);
    let onward = move || match step.get() + 1 {
        next if next < LESSON.len() => {
            Button::new("Next", move || step.set(next)).look("primary").view()
        }
        _ => link("button primary heir", Route::Play.link(), "Play a game"),
    };
    view! {
        {heading("First lesson", "Learn Mancala in two minutes: sowing, the free turn, the capture and the ending.", false)}
        <div class="stage lesson">
            <p class="muted" aria-live="polite">
                {live(move || format!("First lesson, step {} of {}", step.get() + 1, LESSON.len()))}
            </p>
            {part(move || {
                let diagram = LESSON[step.get()];
                view! { <DiagramCard diagram is_main=true /> }
            })}
            <div class="row centred">
                {Button::new("Back", move || *step.write() -= 1).enabled(move || step.get() > 0).view()}
                {part(onward)}
            </div>
        </div>
    }
    .into_any()
}
