use leptos::{ev, prelude::*};
use mancala::{
    coach::analysis::Analysis,
    game::{
        choices::House,
        draft::{Draft, with_variant},
        session::Deal,
    },
    links::{pasted, route::Route},
    rules::{BySide, Game, Pit, Rules, Side, Variant},
    words::{Cast, labels, links, opponents, record, study},
    worker::protocol::{Finding, Task},
};

use super::{
    answer::{Answer, Guide},
    editor::Editor,
};
use crate::{
    components::{
        Button, Dialog, Heading, Icon, Look, Menu, MoveList, Offer, PasteBox, Seats, ShareButton,
        Stage, Steps, named,
    },
    platform::{address, dom},
    state::{App, Enquiry, Playback, Urgency, play_on},
};

/// A line of play, and how much of it is on the board.
#[derive(Clone, Copy)]
struct Variation {
    line: RwSignal<Game>,
    at: RwSignal<usize>,
    /// What each edit replaced.
    replaced: RwSignal<Vec<(Game, usize)>>,
}

impl Variation {
    fn game(self) -> Game {
        self.line.read().until(self.at.get())
    }

    fn set(self, line: Game, at: usize) {
        self.at.set(at.min(line.pits().len()));
        self.line.set(line);
    }

    fn replace(self, line: Game) {
        self.replaced.write().push((self.line.get(), self.at.get()));
        self.set(line, usize::MAX);
    }

    fn undo_edit(self) {
        if let Some((line, at)) = self.replaced.write().pop() {
            self.set(line, at);
        }
    }

    /// Playing the line's own next move keeps the rest of the line.
    fn play(self, pit: Pit) {
        let next = self.game().then(&[pit]);
        let at = next.pits().len();
        self.set(if self.line.read().continues(&next) { self.line.get() } else { next }, at);
    }
}

#[component]
pub fn AnalysisPage(game: Game, at: Option<usize>) -> impl IntoView {
    let at = RwSignal::new(at.unwrap_or(usize::MAX).min(game.pits().len()));
    let variation = Variation { line: RwSignal::new(game), at, replaced: RwSignal::default() };
    Effect::new(move || address::show(&Route::Analysis(variation.line.get(), Some(at.get()))));
    let is_editing = RwSignal::new(false);
    // An edit is a step in the browser's history, so that Back cancels it, or undoes it later.
    let on_edit = move || {
        address::add_step();
        is_editing.set(true);
    };
    dom::listen(ev::popstate, move |_| is_editing.set(false));
    let on_done = move |edited: Option<Game>| {
        edited.map_or_else(address::step_back, |game| variation.replace(game));
        is_editing.set(false);
    };
    view! {
        <Heading words=labels::ANALYSIS_PAGE />
        <Show
            when=move || is_editing.get()
            fallback=move || view! { <Explorer variation on_edit /> }
        >
            <Editor opened=untrack(|| Draft::of(&variation.game())) on_done />
        </Show>
    }
}

#[component]
fn Explorer(variation: Variation, #[prop(into)] on_edit: Callback<()>) -> impl IntoView {
    let (app, Variation { line, at, .. }) = (App::get(), variation);
    let game = Memo::new(move |_| variation.game());
    let playback = Playback::new(game, app.pace());
    let is_flipped = RwSignal::new(false);
    let seats = Signal::derive(move || Seats {
        cast: Cast::you_and_opponent(Side::South),
        near: if is_flipped.get() { Side::North } else { Side::South },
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
    let load = move |loaded: Game| {
        address::add_step();
        variation.replace(loaded);
        playback.jump();
    };
    let undo_edit = move || {
        variation.undo_edit();
        playback.jump();
    };

    let is_pasting = RwSignal::new(false);
    let on_paste = Callback::new(move |text: String| {
        let House { seeds, variant, .. } = House::of(&line.read(), Deal::Even);
        let seeds = if line.read().is_set_up() { Rules::STANDARD.seeds } else { seeds };
        let pasted = pasted::read_game(&text, seeds, variant)?;
        if !pasted.pits().is_empty() {
            app.talk.say(links::read_as_moves(pasted.pits().len()));
        }
        load(pasted);
        is_pasting.set(false);
        Ok(())
    });
    let restart = move || {
        load(Game::new(Rules::of(Rules::STANDARD.seeds, game.get().variant(), Side::South)))
    };
    view! {
        <div class="row toolbar">
            <Button label=study::COPY_BOARD icon=Icon::Edit look=Look::Primary on_press=on_edit />
            <Button label=study::PASTE on_press=move || is_pasting.set(true) />
            <Menu
                label=record::RULES
                options=named(Variant::ALL.iter().copied(), opponents::variant)
                chosen=Signal::derive(move || game.read().variant())
                on_choose=move |variant| load(with_variant(&game.get(), variant))
            />
        </div>
        <div class="study analysis">
            <Stage playback seats offer on_play />
            <Answer guide analysis enquiry on_play />
            <Steps at length=Signal::derive(move || line.read().pits().len()) on_go is_flipped />
            <div class="more">
                <MoveList game=line at seats on_go />
                <div class="row">
                    <Button
                        label=study::PLAY_COMPUTER
                        disabled=Signal::derive(move || game.read().position().is_over())
                        on_press=move || play_on(app, &game.get(), Side::South, None)
                    />
                    <ShareButton route=Signal::derive(move || Route::Analysis(game.get(), None)) />
                    <Button label=study::NEW_BOARD icon=Icon::Restart look=Look::Quiet on_press=restart />
                    <Show when=move || !variation.replaced.read().is_empty()>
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
