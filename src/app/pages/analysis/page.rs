use leptos::{either::Either, ev, prelude::*};
use mancala::{
    coach::analysis::Analysis,
    game::{
        choices::House,
        draft::{Draft, with_variant},
        session::Deal,
    },
    links::{
        pasted::{self, Pasted},
        route::{Route, Viewpoint},
    },
    record::ongoing,
    rules::{BySide, Game, Reading, Rules, Side, Variant},
    words::{Cast, labels, links, opponents, record, study},
    worker::protocol::{Finding, Task},
};

use super::{
    answer::{Answer, Guide},
    editor::EditorForm,
    variation::Variation,
};
use crate::{
    components::{
        Button, Dialog, Heading, Icon, Look, Menu, MoveList, Offer, PasteBox, ReadingNote, Seats,
        ShareButton, Stage, Steps, named,
    },
    platform::{
        address::{self, Note},
        dom,
    },
    state::{App, Enquiry, Playback, Urgency, play_on},
};

#[component]
pub fn AnalysisPage(game: Game, at: Option<usize>, viewpoint: Viewpoint) -> impl IntoView {
    let reading = pasted::reading_in_link(&address::fragment());
    let variation = Variation::new(Pasted { game, at, viewpoint, reading });
    Effect::new(move || address::show(&variation.route()));

    // An edit is a step in the browser's history, so that Back cancels it, or undoes it later.
    // The step holds the draft, so that a reload keeps that.
    let noted_edit = || match address::note() {
        Some(Note::Editing { draft, has_own_step }) => Some((draft, has_own_step)),
        _ => None,
    };
    let editing = RwSignal::new(noted_edit());
    dom::listen(ev::popstate, move |_| editing.set(noted_edit()));
    // The editor always has the reader's row first.
    let as_seen = move |game: Game| match variation.viewpoint.get_untracked().you {
        Side::South => game,
        Side::North => game.mirrored(),
    };
    let on_edit =
        move || editing.set(Some((Draft::of(&as_seen(variation.game())), address::add_step())));
    let editor = move |(opened, has_own_step): (Draft, bool)| {
        let on_change =
            move |draft| address::leave_note(Some(Note::Editing { draft, has_own_step }));
        let on_done = move |edited: Option<Game>| {
            address::leave_note(None);
            editing.set(None);
            match edited {
                Some(game) => variation.replace_game(as_seen(game)),
                None if has_own_step => address::step_back(),
                None => {}
            }
        };
        view! { <EditorForm opened on_change on_done /> }
    };
    let edit_in_view = Memo::new(move |_| editing.get());
    view! {
        <Heading words=labels::ANALYSIS_PAGE />
        {move || match edit_in_view.get() {
            Some(edit) => Either::Left(editor(edit)),
            None => Either::Right(view! { <Explorer variation on_edit /> }),
        }}
    }
}

#[component]
fn Explorer(variation: Variation, #[prop(into)] on_edit: Callback<()>) -> impl IntoView {
    let (app, Variation { line, at, viewpoint, reading, .. }) = (App::get(), variation);
    let game = Memo::new(move |_| variation.game());
    let playback = Playback::new(game, app.pace());
    let you = Memo::new(move |_| viewpoint.get().you);
    let seats = Signal::derive(move || Seats {
        cast: Cast::you_and_opponent(you.get()),
        near: viewpoint.get().near(),
        plays_here: BySide::from_fn(|_| true),
    });
    let enquiry =
        Enquiry::new(Urgency::Now, Signal::derive(move || Some(Task::Analyse(game.get()))));
    let analysis = Memo::new(move |_| match enquiry.finding.get() {
        Some(Finding::Analysis(analysis)) => analysis,
        _ => Analysis::default(),
    });
    let guide = Guide::new(game, analysis);
    let offer = Signal::derive(move || {
        Offer { margins: analysis.read().pits, ..Offer::of(playback.moves()) }
            .suggesting(guide.next_pit())
    });
    let on_play = Callback::new(move |pit| {
        playback.jump();
        guide.note(pit);
        variation.play(pit);
    });
    let on_go = Callback::new(move |target: usize| {
        let is_step = target == at.get() + 1;
        playback.jump();
        at.set(target);
        if !is_step {
            playback.jump();
        }
    });
    let load = move |loaded: Pasted| {
        address::add_step();
        variation.replace(loaded);
        playback.jump();
    };
    let read_the_other_way = move || {
        if let Some(other) = reading.get().and_then(Reading::the_other_way) {
            let game = Game::set_up(other.position, game.read().variant());
            load(Pasted { game, at: None, viewpoint: viewpoint.get(), reading: Some(other) });
        }
    };
    let set_variant = move |variant| {
        let game = with_variant(&game.get(), variant);
        load(Pasted { game, at: None, viewpoint: viewpoint.get(), reading: reading.get() });
    };
    let undo_edit = move || {
        variation.undo_edit();
        playback.jump();
    };

    let is_pasting = RwSignal::new(false);
    let on_paste = Callback::new(move |text: String| {
        let House { seeds, variant, .. } = House::of(&line.read(), Deal::Even);
        let seeds = if line.read().is_set_up() { Rules::STANDARD.seeds } else { seeds };
        let mut pasted = pasted::read_game(&text, seeds, variant)?;
        // A link that the player sent is written from their friend's side.
        if let Ok(Route::Turn(sent)) = pasted::read_link(&text)
            && let Some(ours) = app.archive(|archive| ongoing::find_linked(archive, sent.id))
        {
            pasted.viewpoint = Viewpoint::of(ours.near_side());
        }
        if !pasted.game.pits().is_empty() {
            app.talk.say(links::read_as_moves(pasted.game.pits().len()));
        }
        load(pasted);
        is_pasting.set(false);
        Ok(())
    });
    let restart = move || {
        load(Game::new(Rules::of(Rules::STANDARD.seeds, game.get().variant(), Side::South)).into())
    };
    view! {
        <div class="row toolbar">
            <Button label=study::COPY_BOARD icon=Icon::Edit look=Look::Primary on_press=on_edit />
            <Button label=study::PASTE on_press=move || is_pasting.set(true) />
            <Menu
                label=record::RULES
                options=named(Variant::ALL.iter().copied(), opponents::variant)
                chosen=Signal::derive(move || game.read().variant())
                on_choose=set_variant
            />
        </div>
        <ReadingNote
            stores=Signal::derive(move || reading.get().map(|it| it.stores))
            on_other_way=read_the_other_way
        />
        <div class="study analysis">
            <Stage playback seats offer on_play />
            <Answer guide analysis enquiry you on_play />
            <Steps at length=Signal::derive(move || line.read().pits().len()) on_go viewpoint />
            <div class="more">
                <MoveList game=line at seats on_go />
                <div class="row">
                    <Button
                        label=study::PLAY_COMPUTER
                        disabled=Signal::derive(move || game.read().position().is_over())
                        on_press=move || play_on(app, &game.get(), you.get(), None)
                    />
                    <ShareButton route=Signal::derive(move || Route::Analysis(game.get(), None, viewpoint.get())) />
                    <Button label=study::NEW_BOARD icon=Icon::Restart look=Look::Quiet on_press=restart />
                    <Show when=move || variation.can_undo_edit()>
                        <Button label=study::UNDO_EDIT icon=Icon::Undo look=Look::Quiet on_press=undo_edit />
                    </Show>
                </div>
            </div>
        </div>
        <Show when=move || is_pasting.get()>
            <Dialog title=study::PASTE on_close=move || is_pasting.set(false)>
                <PasteBox label=study::PASTE_LABEL action=study::LOAD on_submit=on_paste />
                <p class="muted">{study::PASTE_NOTE}</p>
            </Dialog>
        </Show>
    }
}
