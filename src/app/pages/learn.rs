//! The rules page and the tips page.

use leptos::{html, prelude::*};
use mancala::{
    coach::{
        idea::Idea,
        lessons::{
            self, Diagram, FIRST_MOVES, FIRST_PLAYER_OPENINGS, SECOND_PLAYER_OPENINGS, SIX_SEEDS,
            Topic,
        },
    },
    game::house_rules::HouseRules,
    links::{
        command::Command,
        route::{Pick, Route, Viewpoint},
    },
    rules::{Game, GameType, Pit, Rules, Side, Variant},
    say,
    study::lesson::Lesson,
    words::{
        coach::ideas,
        opponents,
        rules::{self, Passage},
        study,
    },
};

use crate::{
    components::{
        ButtonLink, DiagramCard, GameChoice, Heading, Look, Seats, Select, Show, StaticBoard,
        with_labels,
    },
    platform::{device::Device, on_load},
    state::{BoardView, Record, address},
};

/// The tabs that switch between the course, the rules and the tips.
#[component]
pub(super) fn LearnTabs(page: &'static str, game: GameType) -> impl IntoView {
    let tab = move |(route, name): (Route, &'static str)| {
        view! {
            <a href=route.href() aria-current=(route.path() == page).then_some("page")>
                {name}
            </a>
        }
    };
    let current = Record::get().current_game().read_untracked();
    let is_current = current.game().game_type() == game;
    let rules = if is_current { Route::rules_of(&current) } else { Route::usual_rules(game) };
    let tabs = [
        (Route::Course, say!("course")),
        (rules, say!("rules")),
        (Route::Tips(game, None), say!("tips")),
    ];
    view! {
        <nav class="tabs learn" aria-label=say!("learn")>
            {tabs.into_iter().map(tab).collect_view()}
        </nav>
    }
}

/// The page that explains the rules of a variant, with playable diagrams.
#[component]
pub fn RulesPage(start: Game, house: HouseRules, topic: Option<Topic>) -> impl IntoView {
    let device = Device::get();
    let board_view = BoardView::get();
    let game = start.game_type();
    let shown = RwSignal::new((start, house));
    // The page scrolls to this topic once, and not again when another variant is chosen.
    let scroll_to = StoredValue::new(topic);
    let variant = move || shown.read().0.variant();
    // Choosing a variant resets the board, because a dealt board applies only to its own rules.
    let choose = move |variant: Variant| {
        let rules = Rules::of(house.seeds, variant, Side::South);
        address::show(&Route::Rules(Game::new(rules), rules.into(), None));
        shown.set((Game::new(rules), rules.into()));
    };
    let own_board = move || {
        let standard = Game::new(Rules::STANDARD).position().holes();
        let game = Some(shown.get().0).filter(|start| start.position().holes() != standard)?;
        Some(view! {
            <div class="own-board">
                <StaticBoard game seats=Seats::you_and_opponent() shape=board_view.shape />
            </div>
        })
    };
    let passages = move || {
        let mut passages = rules::passages(game);
        if device.has_keyboard.get() {
            passages.insert(2, rules::keyboard());
        }
        view! { <Passages title=say!("rules-more") passages /> }
    };
    view! {
        <LearnTabs page="rules" game />
        <Heading words=rules::rules_page(game) is_visible=true />
        <GameChoice
            chosen=game.into()
            on_choose=|game| address::go_to(&Route::usual_rules(game).href())
        />
        <p class="lead">
            {move || rules::lead(&shown.read().0, shown.read().1, board_view.is_upright())}
        </p>
        {own_board}
        <Show when=move || game.variants().nth(1).is_some()>
            <div class="row centred">
                <Select
                    label=say!("rules-shown-for")
                    options=with_labels(game.variants(), opponents::variant)
                    chosen=Signal::derive(variant)
                    on_choose=choose
                />
            </div>
        </Show>
        {move || {
            view! {
                <Diagrams
                    diagrams=lessons::rules(variant())
                    scroll_to=scroll_to.write_value().take()
                />
            }
        }}
        <div class="columns">
            {passages}
            <Passages title=say!("rules-questions") passages=rules::answers(game).to_vec() />
        </div>
        <div class="row centred">
            <PlayLink game />
            <ButtonLink label=say!("rules-tips") href=Route::Tips(game, None).href() />
            <ButtonLink label=rules::lesson_page(game).0 href=Route::Lesson(game, 0).href() />
        </div>
    }
}

/// The page of a game's strategy tips.
#[component]
pub fn TipsPage(game: GameType, topic: Option<Topic>) -> impl IntoView {
    let link_to_tip = |&idea: &Idea| {
        view! {
            <a class="idea" href=Route::tip(idea).href()>
                {ideas::name(idea)}
            </a>
        }
    };
    let ideas = Idea::ALL.iter().filter(move |idea| idea.variant().game_type() == game);
    view! {
        <LearnTabs page="tips" game />
        <Heading words=rules::tips_page(game) is_visible=true />
        <GameChoice
            chosen=game.into()
            on_choose=|game| address::go_to(&Route::Tips(game, None).href())
        />
        <p class="lead">{say!("rules-tips-lead")}</p>
        <nav class="ideas" aria-label=say!("study-ideas")>
            {ideas.map(link_to_tip).collect_view()}
        </nav>
        <Diagrams diagrams=lessons::tips(game).to_vec() scroll_to=topic />
        <Show when=move || game == GameType::Kalah>
            <KalahOpenings topic />
        </Show>
        <div class="row centred">
            <PlayLink game />
            <ButtonLink
                label=say!("solve-a-puzzle")
                href=Route::Puzzles(Pick::first_of(game)).href()
            />
        </div>
    }
}

/// A link to the play page, which starts this game unless it is the one on the board.
#[component]
fn PlayLink(game: GameType) -> impl IntoView {
    let is_on_the_board = Record::get().current_game().read_untracked().game().game_type() == game;
    let href = if is_on_the_board { Route::Play.href() } else { Command::link_to_play(game) };
    view! { <ButtonLink label=say!("play-a-game") look=Look::Primary href /> }
}

/// The guide to Kalah's opening, every move of which is proven.
#[component]
fn KalahOpenings(topic: Option<Topic>) -> impl IntoView {
    view! {
        <h2 class="title">{say!("rules-first-seat")}</h2>
        <FirstMoves />
        <Diagrams diagrams=FIRST_PLAYER_OPENINGS.to_vec() scroll_to=topic />
        <h2 class="title">{say!("rules-second-seat")}</h2>
        <Diagrams diagrams=SECOND_PLAYER_OPENINGS.to_vec() scroll_to=topic />
        <h2 class="title">{say!("rules-six-seeds")}</h2>
        <Diagrams diagrams=SIX_SEEDS.to_vec() scroll_to=topic />
    }
}

/// A table of the six first moves and their margins, each linked to its analysis.
#[component]
fn FirstMoves() -> impl IntoView {
    let row = |(pit, margin): (Pit, i32)| {
        let played = Game::new(Rules::STANDARD).then(&[pit]);
        let analysis = Route::Analysis(played, None, Viewpoint::default());
        view! {
            <tr class:wins=margin.is_positive()>
                <th scope="row">
                    <a href=analysis.href()>{study::pit(pit)}</a>
                </th>
                <td>{rules::first_move(margin)}</td>
            </tr>
        }
    };
    view! {
        <section class="panel first-moves">
            <h3>{say!("opening-title")}</h3>
            <table>
                <tbody>{Pit::ALL.into_iter().zip(FIRST_MOVES).map(row).collect_view()}</tbody>
            </table>
            <p class="muted">{say!("opening-lead")}</p>
        </section>
    }
}

/// A list of diagram cards.
#[component]
fn Diagrams(
    diagrams: Vec<Diagram>,
    /// The topic to scroll to.
    #[prop(optional_no_strip)]
    scroll_to: Option<Topic>,
) -> impl IntoView {
    let card = move |(index, diagram): (usize, Diagram)| {
        let node_ref = NodeRef::<html::Div>::new();
        let is_target = scroll_to == Some(diagram.topic);
        let is_deferred = index > 0 && !is_target;
        if is_target {
            on_load(node_ref, |card| card.scroll_into_view());
        }
        view! {
            <div id=diagram.topic.word() node_ref=node_ref>
                <DiagramCard lesson=RwSignal::new(Lesson::of(diagram)) is_deferred />
            </div>
        }
    };
    diagrams.into_iter().enumerate().map(card).collect_view()
}

/// A panel of short texts, each with a heading.
#[component]
fn Passages(title: &'static str, passages: Vec<Passage>) -> impl IntoView {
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
