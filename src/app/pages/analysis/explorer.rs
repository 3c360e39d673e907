//! The analysis page in its normal mode, where moves can be tried.

use leptos::prelude::*;
use mancala::{
    links::{pasted, route::Viewpoint},
    rules::{BySide, Variant},
    say,
    study::variation::{FollowedPlan, Variation, VariationAction},
    words::{Players, links, opponents},
    worker::{protocol::AnalysePosition, scheduler::Priority},
};

use super::{best_turn::BestTurn, share_board::ShareBoard};
use crate::{
    components::{
        Button, Dialog, Icon, Look, MoveList, PasteBox, Playable, ReadingNote, Seats, Select, Show,
        StepButtons, StudyStage, with_labels,
    },
    state::{BoardView, GameStarter, Overlays, Playback, Record, WorkerQuery, address},
};

/// The analysis board, with its toolbar, the best turn and the list of moves.
#[component]
pub fn Explorer(
    variation: RwSignal<Variation>,
    #[prop(into)] on_edit: Callback<()>,
) -> impl IntoView {
    let record = Record::get();
    let overlays = Overlays::get();
    let board_view = BoardView::get();
    let starter = GameStarter::get();
    let dispatch = move |action| variation.write().reduce(action);
    let line = Memo::new(move |_| variation.read().line().clone());
    let at = Memo::new(move |_| variation.read().at());
    let game = Memo::new(move |_| variation.read().game());
    let viewpoint = Memo::new(move |_| variation.read().viewpoint());
    let you = Memo::new(move |_| viewpoint.get().you);
    let playback = Playback::new(game, board_view.pace);
    let seats = Signal::derive(move || Seats {
        players: Players::you_and_opponent(you.get()),
        near: viewpoint.get().near(),
        plays_here: BySide::from_fn(|_| true),
    });

    let WorkerQuery { answer, control: query } =
        WorkerQuery::new(Priority::Foreground, move || Some(AnalysePosition(game.get())));
    let analysis = Memo::new(move |_| answer.get().unwrap_or_default());
    let guide = Memo::new(move |_| variation.read().guide(&analysis.read()));
    let finished_turn = Signal::derive(move || variation.read().finished_turn());
    let playable = Signal::derive(move || {
        Playable { margins: analysis.read().pits, ..Playable::of(playback.legal_moves()) }
            .suggesting(guide.read().as_ref().and_then(FollowedPlan::next_pit))
    });

    let on_play = Callback::new(move |pit| {
        let best_turn = analysis.get().plan;
        playback.seek(true, || dispatch(VariationAction::Play { pit, best_turn }));
    });
    let on_go = Callback::new(move |target: usize| {
        playback.seek(target == at.get() + 1, || dispatch(VariationAction::GoTo(target)));
    });
    // Replacing the board adds a history entry, so that Back returns to the previous board.
    let replace_board = move |action| {
        address::add_entry();
        playback.seek(false, || dispatch(action));
    };
    let undo_edit = move || playback.seek(false, || dispatch(VariationAction::UndoEdit));

    let is_pasting = RwSignal::new(false);
    let on_paste = Callback::new(move |text: String| {
        let mut pasted = variation.read().read_pasted(&text)?;
        // A link that the player sent has the friend's viewpoint, so use the player's own side.
        if let Ok(link) = pasted::read_link(&text)
            && let Some(side) = record.side_played_in(&link)
        {
            pasted.viewpoint = Viewpoint::of(side);
        }
        if !pasted.game.pits().is_empty() {
            overlays.show_toast(links::read_as_moves(pasted.game.pits().len()));
        }
        replace_board(VariationAction::Load(pasted));
        is_pasting.set(false);
        Ok(())
    });
    let restart = move || replace_board(VariationAction::Restart);
    view! {
        <div class="row toolbar">
            <Button
                label=say!("study-copy-board")
                icon=Icon::Edit
                look=Look::Primary
                on_press=on_edit
            />
            <Button label=say!("study-paste") on_press=move || is_pasting.set(true) />
            <Select
                label=say!("record-rules")
                options=with_labels(Variant::ALL.iter().copied(), opponents::variant)
                chosen=Signal::derive(move || game.read().variant())
                on_choose=move |variant| replace_board(VariationAction::SetVariant(variant))
            />
        </div>
        <ReadingNote
            reading=Signal::derive(move || variation.read().reading())
            on_reread=Callback::new(move |reading| replace_board(VariationAction::Reread(reading)))
        />
        <div class="study analysis">
            <StudyStage playback seats playable on_play />
            <BestTurn game guide finished_turn analysis query you on_play />
            <StepButtons
                at
                length=Signal::derive(move || line.read().pits().len())
                on_go
                on_flip=move || dispatch(VariationAction::Flip)
            />
            <div class="more">
                <MoveList game=line at seats on_go />
                <div class="row">
                    <Button
                        label=say!("study-play-computer")
                        disabled=Signal::derive(move || game.read().position().is_over())
                        on_press=move || starter.practise(&game.get(), you.get(), None)
                    />
                    <ShareBoard game viewpoint />
                    <Button
                        label=say!("study-new-board")
                        icon=Icon::Restart
                        look=Look::Quiet
                        on_press=restart
                    />
                    <Show when=move || variation.read().can_undo_edit()>
                        <Button
                            label=say!("study-undo-edit")
                            icon=Icon::Undo
                            look=Look::Quiet
                            on_press=undo_edit
                        />
                    </Show>
                </div>
            </div>
        </div>
        <Show when=move || is_pasting.get()>
            <Dialog title=say!("study-paste") on_close=move || is_pasting.set(false)>
                <PasteBox
                    label=say!("study-paste-label")
                    action=say!("study-load")
                    rows=4
                    on_submit=on_paste
                />
                <p class="muted">{say!("study-paste-note")}</p>
            </Dialog>
        </Show>
    }
}
