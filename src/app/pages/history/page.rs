//! The layout of the history page, and its filters.

use leptos::prelude::*;
use mancala::{
    game::{outcome::Outcome, session::Session},
    links::route::Route,
    record::statistics::{Against, Filter, RuleSet},
    rules::GameType,
    say,
    words::{record, rules},
};

use super::{
    achievements::Achievements,
    backup::BackupPanel,
    games::{FinishedGames, GameList},
    progress::{AccuracyPanel, Totals, statistics},
};
use crate::{
    components::{ButtonLink, Heading, Look, PasteLink, Select, Show, with_labels},
    platform::{effect, on_change},
    state::{
        Record,
        address::{self, HistoryState},
    },
};

/// A shorter list than this can be taken in at a glance, so it has no filters.
const GAMES_TO_FILTER: usize = 10;

/// The page that shows the player's record, their games and the backup controls.
#[component]
pub fn HistoryPage(filter: Filter, restored: Option<HistoryState>) -> impl IntoView {
    let record = Record::get();
    let history = record.follow_history();
    // A link may have set a filter, and the player must be able to clear it.
    let is_filtered_by_link = filter != Filter::default();
    let offers_filters = Memo::new(move |were_offered| {
        let games = history.read().as_ref().map_or(0, Vec::len);
        were_offered == Some(&true) || is_filtered_by_link || games >= GAMES_TO_FILTER
    });
    let filter = RwSignal::new(filter);
    let overall = Memo::new(move |_| statistics(history, Filter::default()));
    // The page opens on the game that was last played, and follows it when a backup is loaded.
    let last_played = Memo::new(move |_| {
        let last = record.tally().read().recent.last().map(|it| it.session.game().game_type());
        last.unwrap_or_else(|| record.current_game().read_untracked().game().game_type())
    });
    let shown_game = RwSignal::new(last_played.get_untracked());
    on_change(move || last_played.get(), move || shown_game.set(last_played.get()));
    let has_games = Memo::new(move |_| history.read().as_ref().map(|games| !games.is_empty()));
    let under_way = Signal::derive(move || {
        let open_games = record.remote_games().get().into_iter().filter(Session::is_open);
        Vec::from_iter(open_games.map(|session| (session, None)))
    });
    effect(move || address::show(&Route::History(filter.get())));
    view! {
        <div class="ledger">
            <Heading words=(say!("history-page"), say!("history-page-about")) is_visible=true />
            <Show when=move || !under_way.read().is_empty()>
                <section class="panel">
                    <h2>{say!("record-under-way")}</h2>
                    <GameList label=say!("record-under-way") games=under_way />
                    <PasteLink />
                </section>
            </Show>
            <Achievements history overall shown_game />
            <Show when=move || {
                has_games.get().is_some() && !record.tally().read().recent.is_empty()
            }>
                <AccuracyPanel history game=shown_game />
            </Show>
            <Show when=move || has_games.get().is_none()>
                <p class="lead">{say!("record-reading")}</p>
            </Show>
            <Show when=move || has_games.get() == Some(false)>
                <p class="lead">{say!("record-empty")}</p>
                <div class="row centred">
                    <ButtonLink
                        label=say!("play-a-game")
                        look=Look::Primary
                        href=Route::Play.href()
                    />
                </div>
            </Show>
            <Show when=move || has_games.get() == Some(true)>
                <Show when=move || offers_filters.get()>
                    <Filters filter />
                </Show>
                <Totals history filter />
                <FinishedGames history filter restored=restored.clone() />
            </Show>
            <Show when=move || has_games.get().is_some()>
                <BackupPanel />
            </Show>
        </div>
    }
}

/// The drop-down lists that filter games by game, opponent, result and rules.
#[component]
fn Filters(filter: RwSignal<Filter>) -> impl IntoView {
    view! {
        <div class="row filters">
            <Select
                label=say!("sheet-game")
                options=any_or(GameType::ALL.iter().copied(), rules::game_type)
                chosen=Signal::derive(move || filter.get().game)
                on_choose=move |game| filter.write().game = game
            />
            <Select
                label=say!("record-opponent")
                options=any_or(Against::all(), record::against)
                chosen=Signal::derive(move || filter.get().against)
                on_choose=move |against| filter.write().against = against
            />
            <Select
                label=say!("record-result")
                options=any_or(Outcome::ALL.iter().copied(), record::outcomes)
                chosen=Signal::derive(move || filter.get().outcome)
                on_choose=move |outcome| filter.write().outcome = outcome
            />
            <Select
                label=say!("record-rules")
                options=any_or(RuleSet::ALL.iter().copied(), record::rule_set)
                chosen=Signal::derive(move || filter.get().rules)
                on_choose=move |rules| filter.write().rules = rules
            />
        </div>
    }
}

/// Returns a filter's options: "Any", followed by each value.
fn any_or<T: Copy>(
    values: impl Iterator<Item = T>,
    name: fn(T) -> &'static str,
) -> Vec<(Option<T>, String)> {
    with_labels([None].into_iter().chain(values.map(Some)), |value| {
        value.map_or(say!("record-any"), name)
    })
}
