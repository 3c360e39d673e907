//! `kalah coach`: measures reviews, hints and accuracy, with the same budgets as the page's worker.

use std::{
    fmt,
    io::{Write, stdout},
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{Args, Subcommand};
use fastrand::Rng;
use mancala::{
    coach::{
        reason::Reason,
        review::Review,
        story::Story,
        verdict::{Grade, Verdict},
    },
    engine::{
        Engine,
        data::samples::plausible_game,
        levels::{Level, stand_ins::StandIn},
        oware::OwareEngine,
        tables::size::Size,
    },
    rules::{Game, Pit, Rules, Side, Variant},
    words::{Players, coach as words},
};

use crate::{coaches::Coach, options::Options, progress};

/// The size of a measurement's sample.
#[derive(Args, Clone, Copy)]
pub struct Sample {
    /// How many games to generate
    #[arg(long, value_name = "N", default_value = "40")]
    games: NonZeroUsize,
}

/// The subcommands of `kalah coach`.
#[derive(Subcommand)]
pub enum CoachCommand {
    /// Review sample games, and report how much is proven, the cost, and how often an idea is named
    Reviews(Sample),
    /// Print each mistake in sample games: position, idea, explanation, line played and better line
    Reasons(Sample),
    /// Ask for a hint at every choice in sample games, and count the hints that give a reason
    Hints(Sample),
    /// Report the mean accuracy of each level, of random play and of the rightmost pit, against
    /// Classic
    Accuracy(Sample),
}

pub fn run(options: Options, command: CoachCommand) -> Result<()> {
    let engine: &mut dyn Coach = match options.variant() {
        Variant::Oware => &mut OwareEngine::new(),
        variant => &mut Engine::new(variant, Size::WORKER),
    };
    let mut rng = Rng::with_seed(options.repeatable_random_seed());
    let mut games = |Sample { games }| {
        Vec::from_iter((0..games.get()).map(|_| plausible_game(options.rules(), &mut rng)))
    };
    match command {
        CoachCommand::Reviews(sample) => reviews(&games(sample), engine),
        CoachCommand::Reasons(sample) => reasons(&games(sample), engine),
        CoachCommand::Hints(sample) => hints(&games(sample), engine),
        CoachCommand::Accuracy(sample) => accuracy(options.rules(), sample, &mut rng, engine),
    }
}

/// A finished review, and what it cost.
struct Measured {
    review: Review,
    nodes: u64,
    time: Duration,
    longest_slice: Duration,
}

fn measure(game: &Game, engine: &mut dyn Coach) -> Measured {
    let nodes = engine.nodes();
    let start = Instant::now();
    let mut slice = start;
    let mut longest_slice = Duration::ZERO;
    let review = engine.review(game, &mut || {
        longest_slice = longest_slice.max(slice.elapsed());
        slice = Instant::now();
    });
    Measured { review, nodes: engine.nodes() - nodes, time: start.elapsed(), longest_slice }
}

/// Prints the count and the percentage of `answers` that are true.
fn print_percentage(what: &str, answers: impl Iterator<Item = bool>) -> Result<()> {
    let (yes, all) = answers.fold((0, 0), |(yes, all), it| (yes + u32::from(it), all + 1u32));
    let percent = 100.0 * f64::from(yes) / f64::from(all.max(1));
    Ok(writeln!(stdout(), "{what}\t{yes} of {all}\t{percent:.1}%")?)
}

/// Prints the median and the maximum of `values`.
fn print_median_and_max<T: Ord + std::fmt::Debug>(
    what: &str,
    values: impl Iterator<Item = T>,
) -> Result<()> {
    let mut values = Vec::from_iter(values);
    values.sort();
    let median = &values[values.len() / 2];
    let most = &values[values.len() - 1];
    Ok(writeln!(stdout(), "{what}\tmedian {median:.2?}\tmost {most:.2?}")?)
}

fn reviews(games: &[Game], engine: &mut dyn Coach) -> Result<()> {
    let bar = progress::bar("games", games.len());
    let measured = Vec::from_iter(bar.wrap_iter(games.iter()).map(|game| measure(game, engine)));
    drop(bar);
    let verdicts = || measured.iter().flat_map(|it| &it.review.moves).map(|it| &it.verdict);
    print_percentage("results proven", verdicts().map(|it| it.is_result_proven))?;
    print_percentage("costs proven", verdicts().map(|it| it.cost().is_proven()))?;
    let graded = |grade| verdicts().filter(move |it| it.grade() == Some(grade));
    let has_idea = |it: &Verdict| it.is_settled() && it.idea().is_some();
    print_percentage("blunders with a named idea", graded(Grade::Blunder).map(has_idea))?;
    let has_any_idea = |it: &Verdict| it.idea().is_some();
    print_percentage(
        "with one that is named or probable",
        graded(Grade::Blunder).map(has_any_idea),
    )?;
    let kept_result = || graded(Grade::Mistake).chain(graded(Grade::Slip));
    print_percentage(
        "other losses that are marked",
        kept_result().map(Verdict::is_mistake_or_blunder),
    )?;
    let is_visible = |it: &Verdict| it.explanation.as_ref().is_some_and(|why| why.is_visible);
    print_percentage(
        "marks fit for practice",
        verdicts().filter(|it| it.is_mistake_or_blunder()).map(is_visible),
    )?;
    let losses =
        measured.iter().zip(games).filter(|(_, game)| game.position().lead(Side::South) != 0);
    let stories = Vec::from_iter(losses.filter_map(|(it, _)| Story::of(&it.review, None)));
    print_percentage(
        "lost games with a turning move",
        stories.iter().map(|it| it.turning_move().is_some()),
    )?;
    print_percentage("lost games whose story is proven", stories.iter().map(|it| it.is_proven))?;
    print_median_and_max("solver nodes", measured.iter().map(|it| it.nodes))?;
    print_median_and_max("time", measured.iter().map(|it| it.time))?;
    print_median_and_max("longest slice", measured.iter().map(|it| it.longest_slice))
}

fn reasons(games: &[Game], engine: &mut dyn Coach) -> Result<()> {
    let players = Players::you_against(Side::South, "Computer");
    let digits = |line: &[Pit]| String::from_iter(line.iter().map(Pit::to_string));
    for game in games {
        let review = measure(game, engine).review;
        for (index, verdict) in review.verdicts().filter(|(_, it)| it.is_mistake_or_blunder()) {
            let Some(why) = &verdict.explanation else { continue };
            let position = game.until(index).position();
            let idea = verdict.idea().map_or("-", words::ideas::name);
            let sentence = words::remark::sentence(&players, &why.remark());
            let played = digits(&why.played_line);
            let better = digits(&why.better_line);
            writeln!(stdout(), "{position}\t{idea}\t{sentence}\t{played}\t{better}")?;
        }
    }
    Ok(())
}

fn hints(games: &[Game], engine: &mut dyn Coach) -> Result<()> {
    let bar = progress::bar("games", games.len());
    let mut hints = Vec::new();
    for game in bar.wrap_iter(games.iter()) {
        hints.extend(engine.hints(game));
    }
    drop(bar);
    print_percentage("hints proven", hints.iter().map(|it| it.margin.is_proven()))?;
    print_percentage("hints with a reason", hints.iter().map(|it| it.remark.reason != Reason::Deep))
}

fn accuracy(rules: Rules, sample: Sample, rng: &mut Rng, engine: &mut dyn Coach) -> Result<()> {
    writeln!(stdout(), "player\tgames with a figure\tmean\tlowest\thighest")?;
    let levels = Level::ALL.iter().copied().map(Player::Level);
    for player in [Player::Random, Player::Rightmost].into_iter().chain(levels) {
        let bar = progress::bar("games", sample.games.get());
        let seats = [Side::South, Side::North].into_iter().cycle().take(sample.games.get());
        let figures = Vec::from_iter(bar.wrap_iter(seats).filter_map(|side| {
            let game = against_classic(rules, player, side, rng.u64(..), engine);
            measure(&game, engine).review.accuracy(side)
        }));
        drop(bar);
        let (Some(lowest), Some(highest)) = (figures.iter().min(), figures.iter().max()) else {
            writeln!(stdout(), "{player}\t0\t-\t-\t-")?;
            continue;
        };
        let mean = figures.iter().copied().map(f64::from).sum::<f64>() / figures.len() as f64;
        writeln!(stdout(), "{player}\t{}\t{mean:.1}\t{lowest}\t{highest}", figures.len())?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Player {
    Random,
    /// Always plays the pit nearest its store.
    Rightmost,
    Level(Level),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "random",
            Self::Rightmost => "rightmost",
            Self::Level(level) => level.word(),
        })
    }
}

fn against_classic(
    rules: Rules,
    player: Player,
    side: Side,
    random_seed: u64,
    engine: &mut dyn Coach,
) -> Game {
    let mut game = Game::new(rules);
    let mut rng = Rng::with_seed(random_seed);
    while let Some(mover) = game.position().to_move() {
        let pit = match if mover == side { player } else { Player::Level(Level::Classic) } {
            Player::Random => StandIn::Random.choose(&game, &mut rng),
            Player::Rightmost => game.position().legal_moves().last(),
            Player::Level(level) => engine.choose(&game, level, random_seed),
        };
        game.play(pit.expect("the game is not over")).expect("players choose legal moves");
    }
    game
}
