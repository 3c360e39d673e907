//! The Solver's first phase, in which the player enters a board.

use leptos::prelude::*;
use mancala::{
    game::{
        editor::{Edit, Editor},
        sheet::Sheet,
    },
    rules::{Side, Variant},
    say,
    study::solver::{BoardEntry, SolverAction},
    words::{Players, coach::analysis, study},
};

use crate::{
    components::{BoardForm, Button, Look, RadioGroup, Show, with_labels},
    platform::on_change,
    state::Record,
};

/// The Solver's form for entering a board. `entry` is briefly `None` while the component is being
/// unmounted.
#[component]
pub fn EnterBoard(
    entry: Memo<Option<BoardEntry>>,
    dispatch: Callback<SolverAction>,
) -> impl IntoView {
    let record = Record::get();
    let initial = entry.get_untracked()?;
    let editor = RwSignal::new(Editor::new(initial.draft));
    let draft = Memo::new(move |_| editor.read().draft);
    on_change(move || draft.get(), move || dispatch.run(SolverAction::Edit(draft.get())));
    let edit = move |edit| editor.write().reduce(edit);
    let choose_rules = move |variant| {
        edit(Edit::SetVariant(variant));
        record
            .change_settings(|it| it.preferences.solves_avalanche = variant == Variant::Avalanche);
    };

    let players = || Players::you_and_opponent(Side::South);
    let last_turn = move || Some(analysis::last_turn(&players(), &entry.get()?.just_played()?));
    let blocked_reason = Signal::derive(move || {
        entry.get()?.awaits_reply().then(|| say!("solver-next-board").to_owned())
    });
    // Only a pasted board can make it the opponent's move. The player then needs a way to change
    // that.
    let is_opponents_turn = move || draft.get().to_move == Side::North;
    Some(view! {
        <BoardForm
            editor
            blocked_reason
            expected_total=initial.expected_total()
            on_solve=move || dispatch.run(SolverAction::Solve)
        >
            <h2>{move || analysis::whose_turn(&players(), draft.get().to_move)}</h2>
            <Show when=is_opponents_turn>
                <RadioGroup
                    legend=say!("study-to-move")
                    options=with_labels(
                        Side::ALL.iter().copied(),
                        |side| players().name(side).to_owned(),
                    )
                    chosen=Signal::derive(move || draft.get().to_move)
                    on_choose=move |side| edit(Edit::SetMover(side))
                />
            </Show>
            <RadioGroup
                legend=say!("record-rules")
                options=with_labels(Sheet::GAMES, study::solver_variant_name)
                chosen=Signal::derive(move || draft.get().variant)
                on_choose=choose_rules
            />
            <p class="last-turn">{last_turn}</p>
            <Show when=move || entry.get().is_some_and(|it| it.can_go_back())>
                <p>
                    <Button
                        label=say!("solver-back-to-steps")
                        look=Look::Inline
                        on_press=move || dispatch.run(SolverAction::Back)
                    />
                </p>
            </Show>
        </BoardForm>
    })
}
