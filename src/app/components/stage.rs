//! The layout around a page's main board.

use leptos::prelude::*;
use mancala::{rules::Pit, say, words::play};

use super::{
    board::{Board, BoardOptions, Playable, Seats},
    button::{Button, Look},
    show::Show,
    status::StatusLine,
};
use crate::state::{BoardView, Overlays, Playback, Record, shortcuts};

/// Returns the board options from the player's settings. A study board always shows pit numbers and
/// counts, because the text beside it refers to them.
pub fn board_options(is_for_study: bool) -> Memo<BoardOptions> {
    let record = Record::get();
    let board_view = BoardView::get();
    Memo::new(move |_| {
        let preferences = record.preferences().get();
        let shape = board_view.shape.get();
        let pit_numbers = preferences.pit_numbers || is_for_study;
        let hide_counts = preferences.hide_counts && !is_for_study;
        BoardOptions {
            shape,
            pit_numbers,
            hide_counts,
            preview: preferences.preview,
            face_to_face: false,
        }
    })
}

/// A page's main board, with the players' names, the status line and the board's keyboard
/// shortcuts.
#[component]
pub fn Stage(
    playback: Playback,
    #[prop(into)] seats: Signal<Seats>,
    #[prop(into)] options: Signal<BoardOptions>,
    #[prop(into)] playable: Signal<Playable>,
    on_play: Option<Callback<Pit>>,
    /// If the player skipped to the end of the game, the number of moves played before that.
    #[prop(into, optional)]
    skipped_from: MaybeProp<usize>,
    /// Text that replaces whose turn it is in the status line.
    #[prop(into, optional)]
    status: MaybeProp<String>,
    /// Who sits at the far side of the board, and the buttons beside them.
    #[prop(into)]
    far_side: ViewFn,
    /// Who sits at the near side.
    #[prop(into)]
    near_side: ViewFn,
    /// Content that is shown under the status line.
    #[prop(into, optional)]
    remarks: ViewFn,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let overlays = Overlays::get();
    let turn_or_result =
        move || play::turn_or_result(&seats.read().players, &playback.shown.read().position());
    let report = move || play::latest_in_brief(&seats.read().players, &playback.shown.read());
    shortcuts::on_any(move |key| {
        let legal_move = playable.read().pit_for_key(key);
        match legal_move.zip(on_play) {
            Some((pit, on_play)) => on_play.run(pit),
            None if key == "b" => {
                let Seats { players, near, .. } = seats.get();
                overlays.show_toast(play::read_out(
                    &players,
                    &playback.shown.read().position(),
                    near,
                ));
            }
            None => return false,
        }
        true
    });
    let names_pits = Signal::derive(move || options.get().pit_numbers);
    view! {
        <div
            class="stage"
            class:face-to-face=move || options.get().face_to_face
            data-shape=move || options.get().shape.word()
            on:click=move |_| playback.skip_flourish()
        >
            <div class="far-side">
                {far_side.run()} <Show when=move || options.get().face_to_face>
                    <p class="far-prompt" aria-hidden="true">
                        <strong>{turn_or_result}</strong>
                        " "
                        {report}
                    </p>
                </Show>
            </div>
            <div class="board-area">
                <Board playback seats options playable on_play />
            </div>
            <div class="near-side">{near_side.run()}</div>
            <div class="say">
                <StatusLine playback seats skipped_from status names_pits />
                <Show when=move || playback.is_long_move()>
                    <p class="skip">
                        <Button
                            label=say!("skip-the-relay")
                            look=Look::Inline
                            on_press=move || playback.skip_turn()
                        />
                    </p>
                </Show>
                {remarks.run()}
            </div>
            {children.map(|children| children())}
        </div>
    }
}
