use leptos::{either::Either, ev, prelude::*};
use mancala::{
    game::draft::Draft,
    links::{
        pasted::{self, Pasted},
        route::Viewpoint,
    },
    rules::{Game, Variant},
    say,
    study::variation::{Variation, VariationAction},
};

use super::{editor::EditorForm, explorer::Explorer};
use crate::{
    components::Heading,
    platform::{
        address::{self, HistoryState},
        dom,
    },
    state::App,
};

#[component]
pub fn AnalysisPage(
    game: Game,
    at: Option<usize>,
    #[prop(optional)] viewpoint: Viewpoint,
    /// It opens on the editor, unless its link has a board.
    #[prop(optional)]
    is_solver: bool,
) -> impl IntoView {
    let reading = pasted::reading_in_link(&address::fragment());
    let awaits_a_board = is_solver && !game.is_set_up() && game.pits().is_empty();
    let blank = awaits_a_board.then(|| (Draft::of(&game), false));
    let variation = RwSignal::new(Variation::new(Pasted { game, at, viewpoint, reading }));
    Effect::new(move || {
        let variation = variation.read();
        address::show(&if is_solver { variation.solver_route() } else { variation.route() });
    });

    // An edit is a step in the browser's history, so that Back cancels it, or undoes it later.
    // The step holds the draft, so that a reload keeps that.
    let noted_edit = || match address::state() {
        Some(HistoryState::Editing { draft, has_own_step }) => Some((draft, has_own_step)),
        _ => None,
    };
    let editing = RwSignal::new(noted_edit().or(blank));
    dom::listen(ev::popstate, move |_| editing.set(noted_edit()));
    let on_edit = move || {
        let draft = Draft::of(&variation.read().game_to_edit());
        editing.set(Some((draft, address::add_step())));
    };
    let app = App::get();
    let solve = move |game: Game| {
        if is_solver {
            let is_avalanche = game.variant() == Variant::Avalanche;
            app.change_settings(|settings| settings.preferences.solves_avalanche = is_avalanche);
        }
        // On a phone the board and the whole turn fit only without the header.
        if is_solver && dom::matches("(orientation: portrait)") {
            request_animation_frame(|| dom::scroll_to_first(".study"));
        }
        variation.write().reduce(VariationAction::Edit(game));
    };
    let editor = move |(opened, has_own_step): (Draft, bool)| {
        let on_change =
            move |draft| address::set_state(Some(HistoryState::Editing { draft, has_own_step }));
        let is_first_board = is_solver && !has_own_step;
        let on_done = move |edited: Option<Game>| {
            // So that Back returns to the counts, as there is no earlier board to return to.
            if is_first_board {
                address::add_step();
            }
            address::set_state(None);
            editing.set(None);
            match edited {
                Some(game) => solve(game),
                None if has_own_step => address::step_back(),
                None => {}
            }
        };
        view! { <EditorForm opened is_solver can_cancel=!is_first_board on_change on_done /> }
    };
    let words = match is_solver {
        true => (say!("solver-page"), say!("solver-page-about")),
        false => (say!("analysis-page"), say!("analysis-page-about")),
    };
    let edit_in_view = Memo::new(move |_| editing.get());
    view! {
        <Heading words />
        {move || match edit_in_view.get() {
            Some(edit) => Either::Left(editor(edit)),
            None => Either::Right(view! { <Explorer variation on_edit /> }),
        }}
    }
}
