//! The layout around a page's main board.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    rules::{Pit, Side},
    say,
    words::play,
};

use super::{
    board::{Board, BoardOptions, Playable, Seats},
    board_tools::{RotateButton, SoundButton},
    button::{Button, Look},
    player_label::PlayerLabel,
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

fn default_tools() -> impl IntoView {
    view! {
        <SoundButton />
        <RotateButton look=Look::IconOnly />
    }
}

/// A page's main board, with the players' names, the status line and the board's keyboard
/// shortcuts.
#[component]
pub fn Stage(
    playback: Playback,
    #[prop(into)] seats: Signal<Seats>,
    #[prop(into, default = board_options(true).into())] options: Signal<BoardOptions>,
    #[prop(into, optional)] playable: Signal<Playable>,
    #[prop(into, optional)] on_play: Option<Callback<Pit>>,
    /// North's level, if North is the computer.
    #[prop(into, optional)]
    level: MaybeProp<Level>,
    /// If the player skipped to the end of the game, the number of moves played before that.
    #[prop(into, optional)]
    skipped_from: MaybeProp<usize>,
    /// Text that replaces whose turn it is in the status line.
    #[prop(into, optional)]
    status: MaybeProp<String>,
    /// If given, the far side's name is a button that calls this.
    #[prop(optional_no_strip)]
    on_opponent: Option<Callback<()>>,
    /// The buttons opposite the far side's name.
    #[prop(into, default = default_tools.into())]
    tools: ViewFn,
    /// Content that is shown under the status line.
    #[prop(into, optional)]
    remarks: ViewFn,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let overlays = Overlays::get();
    let turn_or_result =
        move || play::turn_or_result(&seats.read().players, &playback.shown.read().position());
    let report =
        move || Some(play::report(&seats.read().players, &playback.shown.read().history().last()?));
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
    let near = Signal::derive(move || seats.read().near);
    let far = Signal::derive(move || !seats.read().near);
    let level_of = move |side: Signal<Side>| {
        Signal::derive(move || level.get().filter(|_| side.get() == Side::North))
    };
    view! {
        <div
            class="stage"
            class:face-to-face=move || options.get().face_to_face
            data-shape=move || options.get().shape.word()
        >
            <div class="far-side">
                <PlayerLabel playback seats side=far level=level_of(far) on_press=on_opponent />
                <div class="tools">{tools.run()}</div>
                <Show when=move || options.get().face_to_face>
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
            <div class="near-side">
                <PlayerLabel playback seats side=near level=level_of(near) />
            </div>
            <div class="say">
                <StatusLine playback seats skipped_from status />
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
