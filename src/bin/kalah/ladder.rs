//! `kalah ladder`: simulates players who always accept the opponent that the page suggests after a
//! game, and reports their wins and the levels at which they settle.

use std::{
    collections::HashSet,
    io::{Write, stdout},
    num::NonZeroUsize,
};

use anyhow::Result;
use clap::Args;
use fastrand::Rng;
use mancala::{
    computer::{Computer, Level},
    engine::levels::stand_ins::StandIn,
    game::{choices::Choices, id::GameId, outcome::Outcome, play::Action, session::Session},
    record::{crowns::Shortfall, next_step::NextStep},
    rules::Side,
};

use crate::{options::Options, parallel, progress};

const GAMES: usize = 20;
/// This many games are allowed for moving from the default level to a suitable one.
const GAMES_TO_SETTLE: usize = 10;

/// The arguments of `kalah ladder`.
#[derive(Args, Clone, Copy)]
pub struct LadderArguments {
    /// How many players of each kind to simulate, for twenty games each
    #[arg(long, value_name = "N", default_value = "200")]
    players: NonZeroUsize,
}

pub fn run(options: Options, LadderArguments { players }: LadderArguments) -> Result<()> {
    let rules = options.rules();
    let first_choices =
        Choices { house: rules.into(), starter: rules.first.into(), ..Choices::default() };
    let mut rng = Rng::with_seed(options.repeatable_random_seed());
    let mut computers = parallel::workers(Computer::new);
    let levels = String::from_iter(Level::ALL.iter().map(|level| format!("\t{level}")));
    writeln!(stdout(), "player\twon of all twenty\twon of the last ten{levels}")?;
    for &player in StandIn::ALL {
        let random_seeds = Vec::from_iter((0..players.get()).map(|_| rng.u64(..)));
        let bar = progress::bar("players", random_seeds.len());
        let series =
            parallel::map(&mut computers, &random_seeds, &bar, |computer, &random_seed| {
                play_series(
                    player,
                    first_choices.clone(),
                    computer,
                    &mut Rng::with_seed(random_seed),
                )
            });
        bar.finish_and_clear();

        let all = Vec::from_iter(series.iter().flatten());
        let settled = Vec::from_iter(series.iter().flat_map(|it| &it[GAMES_TO_SETTLE..]));
        let is_won = |game: &Session| game.outcome() == Some(Outcome::Win);
        let places = Level::ALL.iter().map(|&at| percentage(&settled, |it| it.level() == Some(at)));
        let shares =
            [percentage(&all, is_won), percentage(&settled, is_won)].into_iter().chain(places);
        writeln!(stdout(), "{player}\t{}", Vec::from_iter(shares).join("\t"))?;
    }
    Ok(())
}

fn percentage(games: &[&Session], counts: impl Fn(&Session) -> bool) -> String {
    let counted = games.iter().filter(|game| counts(game)).count();
    format!("{:.1}%", 100.0 * counted as f64 / games.len() as f64)
}

/// Plays one stand-in's series of games, following the page's suggestion after each.
fn play_series(
    player: StandIn,
    mut choices: Choices,
    computer: &mut Computer,
    rng: &mut Rng,
) -> Vec<Session> {
    let mut games = Vec::new();
    let mut crowned = HashSet::new();
    for _ in 0..GAMES {
        let mut session = choices.start_after_step(GameId(rng.u64(..)), Side::South);
        while !session.is_over() {
            let game = session.game();
            let action = match session.computer_to_move() {
                Some(level) => computer
                    .choose(game, level, session.random_seed())
                    .map(|pit| Action::ComputerPlays(session.state_id(), pit)),
                None => player.choose(game, rng).map(Action::Play),
            };
            let next = action.and_then(|action| session.reduce(action, 0).ok());
            session = next.expect("players choose legal moves");
        }
        let is_clean_win =
            session.outcome() == Some(Outcome::Win) && Shortfall::of(&session).is_empty();
        let has_won_crown = is_clean_win && crowned.insert(session.level());
        games.push(session);
        if let Some(rung) = NextStep::after_last_of(&games, has_won_crown).leading() {
            choices = choices.stepping_to(rung);
        }
    }
    games
}
