//! Helpers that check the coach's claims independently. They replay a line and count its events,
//! without using any of the coach's own calculations.

use fastrand::Rng;
use mancala::{
    coach::{picture::Figure, remark::Remark, turn::PileCapture},
    engine::{Engine, data::samples::positions, search::root::Goal},
    rules::{Event, Game, Hole, Move, Pit, Position, Rules, Seeds, Side, Variant},
    words::{Players, coach as words},
};

/// The character limit for a remark, which is about two lines on a phone.
const LONGEST_SENTENCE: usize = 100;

/// How many of each variant's [`samples`] the quick tests use. The ignored tests use them all.
pub const QUICK_SAMPLE: usize = 25;

/// The counts of what one side did in one turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct TurnCounts {
    pub stored: u8,
    pub free_turns: u8,
    pub fed: u8,
    pub lifts: u8,
    pub capture: Option<PileCapture>,
}

/// A replayed line, with the counts for each of its complete turns.
pub struct CountedLine {
    pub game: Game,
    pub turns: Vec<TurnCounts>,
    sweep: Option<(Side, u8)>,
}

impl CountedLine {
    pub fn of(start: Position, variant: Variant, line: &[Pit]) -> Self {
        let mut game = Game::set_up(start, variant);
        let mut turns = Vec::new();
        let mut sweep = None;
        let mut turn = TurnCounts::default();
        for &pit in line {
            let played = game.play(pit).unwrap();
            for event in played.events() {
                match event {
                    Event::Sow { to: Hole::Store(_), .. } => turn.stored += 1,
                    Event::Sow { to: Hole::Pit(side, _), .. } if side != played.side => {
                        turn.fed += 1
                    }
                    Event::Relay { .. } => turn.lifts += 1,
                    Event::FreeTurn(_) => turn.free_turns += 1,
                    Event::Capture { pit: landing, seeds, .. } => {
                        turn.stored += seeds;
                        turn.capture = Some(PileCapture { pit, pile: landing.across(), seeds });
                    }
                    Event::Sweep { side, seeds } => sweep = Some((side, seeds)),
                    _ => {}
                }
            }
            if game.position().to_move() != Some(played.side) {
                turns.push(std::mem::take(&mut turn));
            }
        }
        Self { game, turns, sweep }
    }

    pub fn swept_by(&self, side: Side) -> u8 {
        let (sweeper, seeds) = self.sweep.expect("the line reaches the end");
        if sweeper == side { seeds } else { 0 }
    }
}

/// Returns positions that are quick to solve. The standard variant gets the most.
pub fn samples(variant: Variant) -> Vec<Position> {
    let (count, most_seeds) = match variant {
        Variant::Standard => (1200, 28),
        Variant::Avalanche => (200, 16),
        _ => (150, 22),
    };
    let rules = Rules::of(Seeds::STANDARD, variant, Side::South);
    positions(rules, 6..=most_seeds, &mut Rng::with_seed(14)).take(count).collect()
}

/// South's exact margin.
pub fn margin(position: Position, engine: &mut Engine) -> i32 {
    let Some(mover) = position.to_move() else { return position.lead(Side::South) };
    let root = engine.solve(position, Goal::Best);
    root.margin(root.best_lower_bound()) * if mover == Side::South { 1 } else { -1 }
}

pub fn with_side_to_move(position: Position, side: Side) -> Position {
    Position::new(position.holes(), side).unwrap()
}

pub fn free_turn_pits(position: Position, variant: Variant) -> Vec<Pit> {
    position.moves_by(variant).filter(|it| it.goes_again()).map(|it| it.pit).collect()
}

/// Every capture that the mover can make this turn, including after free turns.
pub fn captures(from: Position, variant: Variant) -> Vec<PileCapture> {
    let turns = whole_turns(from, variant).into_iter();
    turns.filter_map(|turn| CountedLine::of(from, variant, &turn).turns[0].capture).collect()
}

pub fn row_total(position: Position, side: Side) -> u8 {
    position.row(side).iter().sum()
}

/// Asserts that the remark is one short sentence with at most one number, and that its picture
/// matches the board.
pub fn check_remark(start: Position, variant: Variant, remark: &Remark) {
    let sentence = words::remark::sentence(&Players::you_against(Side::South, "Computer"), remark);
    assert!(sentence.chars().count() <= LONGEST_SENTENCE && !sentence.contains(". "), "{sentence}");
    assert!(sentence.chars().filter(char::is_ascii_digit).count() <= 1, "{sentence}");
    let board = CountedLine::of(start, variant, &remark.lead_in).game.position();
    let context = format!("{start}: {sentence} {remark:?}");
    assert!(remark.picture.belongs_on(board), "{context}");

    // Each side's numbered pits must be playable in that order, and no pit may have two numbers.
    let figures = || remark.picture.strokes.iter().map(|it| &it.figure);
    let mut playable = Vec::new();
    for &side in Side::ALL {
        let mut run = Game::set_up(with_side_to_move(board, side), variant);
        playable.extend(run.legal_moves());
        for figure in figures() {
            if let &Figure::StepNumber(Hole::Pit(owner, pit), step) = figure
                && owner == side
            {
                assert!(!run.pits().contains(&pit), "{context}");
                let played = run.play(pit).unwrap();
                assert_eq!((played.side, run.pits().len()), (side, step.into()), "{context}");
                playable.push(played);
            }
        }
    }

    // An arrow must follow the seeds of a legal move on this board, or of a numbered move. Each
    // further arrow of a relay must start where the previous one ended.
    let arrows = Vec::from_iter(figures().filter_map(|it| match it {
        Figure::Arrow(arrow) => Some(arrow),
        _ => None,
    }));
    assert!(!arrows.is_empty(), "{context}");
    for (index, arrow) in arrows.iter().enumerate() {
        let follows = |played: &Move| {
            let path = Vec::from_iter(played.path());
            let is_whole = played.is_relay() || path.last() == arrow.last();
            arrow[0] == Hole::Pit(played.side, played.pit)
                && path.starts_with(&arrow[1..])
                && is_whole
        };
        let goes_on = variant == Variant::Avalanche
            && arrows[..index].last().is_some_and(|it| it.last() == arrow.first());
        assert!(goes_on || playable.iter().any(follows), "{context}");
    }

    // The pit that the sentence names must be drawn, unless the lead-in has already played it.
    let named = Hole::Pit(remark.side, remark.pit);
    let is_drawn = arrows.iter().any(|arrow| arrow[0] == named)
        || figures().any(|it| *it == Figure::StepNumber(named, 1));
    assert!(is_drawn || remark.lead_in.first() == Some(&remark.pit), "{context}");
}

/// Every way to play the mover's whole turn.
fn whole_turns(start: Position, variant: Variant) -> Vec<Vec<Pit>> {
    let mut turns = Vec::new();
    for played in start.moves_by(variant) {
        let rests =
            if played.goes_again() { whole_turns(played.after, variant) } else { vec![vec![]] };
        turns.extend(rests.into_iter().map(|rest| [vec![played.pit], rest].concat()));
    }
    turns
}
