//! `kalah coach`: measures reviews, hints and accuracy with the worker's own budgets.

use std::{
    io::{Write, stdout},
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{Args, Subcommand};
use fastrand::Rng;
use mancala::{
    coach::{
        hint::Idea,
        reason::Reason,
        review::Review,
        search::{Hinter, Reviewer},
        verdict::Grade,
    },
    engine::{
        Engine,
        data::samples::plausible_game,
        levels::{Level, MoveChooser},
        tables::size::Size,
    },
    rules::{Game, Pit, Rules, Side},
    words::{Players, coach as words},
};

use crate::{Options, progress};

#[derive(Args, Clone, Copy)]
pub struct Sample {
    /// How many seeded games to use
    #[arg(long, value_name = "N", default_value = "40")]
    games: NonZeroUsize,
}

#[derive(Subcommand)]
pub enum CoachCommand {
    /// Reviews plausible games: how much is proven, at what cost, and how often with a reason
    Reviews(Sample),
    /// Prints each mistake of plausible games: position, reason, and both lines
    Reasons(Sample),
    /// Asks for a hint at every choice of plausible games, and counts those with a reason
    Hints(Sample),
    /// Gives the mean accuracy of each level in games against Classic
    Accuracy(Sample),
}

pub fn run(options: Options, command: CoachCommand) -> Result<()> {
    let engine = &mut Engine::new(options.variant(), Size::WORKER);
    let mut rng = Rng::with_seed(options.repeatable_seed());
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

struct Measured {
    review: Review,
    nodes: u64,
    time: Duration,
    longest_slice: Duration,
}

fn measure(game: &Game, engine: &mut Engine) -> Measured {
    engine.forget();
    let nodes = engine.solver(0).nodes();
    let start = Instant::now();
    let mut reviewer = Reviewer::new(game, engine);
    let mut slice = start;
    let mut longest_slice = Duration::ZERO;
    while !reviewer.review().is_done {
        reviewer.step(engine);
        longest_slice = longest_slice.max(slice.elapsed());
        slice = Instant::now();
    }
    let nodes = engine.solver(0).nodes() - nodes;
    Measured { review: reviewer.review().clone(), nodes, time: start.elapsed(), longest_slice }
}

/// Prints how many of the answers are yes.
fn share(what: &str, answers: impl Iterator<Item = bool>) -> Result<()> {
    let (yes, all) = answers.fold((0, 0), |(yes, all), it| (yes + u32::from(it), all + 1u32));
    let percent = 100.0 * f64::from(yes) / f64::from(all.max(1));
    Ok(writeln!(stdout(), "{what}\t{yes} of {all}\t{percent:.1}%")?)
}

fn spread<T: Ord + std::fmt::Debug>(what: &str, values: impl Iterator<Item = T>) -> Result<()> {
    let mut values = Vec::from_iter(values);
    values.sort();
    let median = &values[values.len() / 2];
    let most = &values[values.len() - 1];
    Ok(writeln!(stdout(), "{what}\tmedian {median:.2?}\tmost {most:.2?}")?)
}

fn reviews(games: &[Game], engine: &mut Engine) -> Result<()> {
    let bar = progress::bar("games", games.len());
    let measured = Vec::from_iter(bar.wrap_iter(games.iter()).map(|game| measure(game, engine)));
    drop(bar);
    let verdicts = || measured.iter().flat_map(|it| &it.review.moves).map(|it| &it.verdict);
    share("moves proven", verdicts().map(|it| it.cost().is_proven()))?;
    for grade in [Grade::Blunder, Grade::Mistake, Grade::Slip] {
        let graded = verdicts().filter_map(|it| it.judgement()).filter(|it| it.grade() == grade);
        let reasons = graded.filter_map(|it| Some(it.explanation.as_ref()?.reason));
        let what = format!("{} with a reason", words::review::grade(grade).to_lowercase());
        share(&what, reasons.map(|reason| reason != Reason::Deep))?;
    }
    spread("solver nodes", measured.iter().map(|it| it.nodes))?;
    spread("time", measured.iter().map(|it| it.time))?;
    spread("longest slice", measured.iter().map(|it| it.longest_slice))
}

fn reasons(games: &[Game], engine: &mut Engine) -> Result<()> {
    let players = Players::you_against(Side::South, "Computer");
    let digits = |line: &[Pit]| String::from_iter(line.iter().map(Pit::to_string));
    for game in games {
        let review = measure(game, engine).review;
        for index in review.mistakes(None) {
            let reviewed = &review.moves[index];
            let position = game.until(index).position();
            let Some(lines) = review.judgement(index).and_then(|it| it.explanation.as_ref()) else {
                continue;
            };
            let why = words::review::comment(&players, reviewed);
            let stakes = words::review::consequence(&players, reviewed);
            let played = digits(&lines.played_line);
            let better = digits(&lines.better_line);
            writeln!(stdout(), "{position}\t{why} {stakes}\t{played}\t{better}")?;
        }
    }
    Ok(())
}

fn hints(games: &[Game], engine: &mut Engine) -> Result<()> {
    let bar = progress::bar("games", games.len());
    let mut hints = Vec::new();
    for game in bar.wrap_iter(games.iter()) {
        engine.forget();
        for played in game.history().filter(|it| it.before.legal_moves().count() > 1) {
            hints.extend(Hinter::new(played.before, engine).map(|it| it.finish(engine)));
        }
    }
    drop(bar);
    share("hints proven", hints.iter().map(|it| it.margin.is_proven()))?;
    share("hints with a reason", hints.iter().map(|it| it.idea != Idea::Deep))
}

fn accuracy(rules: Rules, sample: Sample, rng: &mut Rng, engine: &mut Engine) -> Result<()> {
    writeln!(stdout(), "level\tgames with a figure\tmean\tlowest\thighest")?;
    for &level in Level::ALL {
        let bar = progress::bar("games", sample.games.get());
        let seats = [Side::South, Side::North].into_iter().cycle().take(sample.games.get());
        let figures = Vec::from_iter(bar.wrap_iter(seats).filter_map(|side| {
            let game = against_classic(rules, level, side, rng.u64(..), engine);
            measure(&game, engine).review.accuracy(side)
        }));
        drop(bar);
        let (Some(lowest), Some(highest)) = (figures.iter().min(), figures.iter().max()) else {
            writeln!(stdout(), "{level}\t0\t-\t-\t-")?;
            continue;
        };
        let mean = figures.iter().copied().map(f64::from).sum::<f64>() / figures.len() as f64;
        writeln!(stdout(), "{level}\t{}\t{mean:.1}\t{lowest}\t{highest}", figures.len())?;
    }
    Ok(())
}

fn against_classic(rules: Rules, level: Level, side: Side, seed: u64, engine: &mut Engine) -> Game {
    let mut game = Game::new(rules);
    let player =
        |game: &Game| if game.position().to_move() == Some(side) { level } else { Level::Classic };
    while let Some(choice) = MoveChooser::new(player(&game), &game, seed) {
        game.play(choice.finish(engine)).expect("levels choose legal moves");
    }
    game
}
