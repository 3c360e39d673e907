//! Replays a line and counts for itself, event by event, with none of the coach's own arithmetic.

use fastrand::Rng;
use mancala::{
    coach::{
        picture::{Figure, Tone},
        remark::Remark,
        turn::Catch,
    },
    engine::{Engine, data::samples::positions, search::root::Goal},
    rules::{Event, Game, Hole, Pit, Position, Rules, Seeds, Side, Variant},
    words::{Players, coach as words},
};

/// About two lines on a phone.
const LONGEST_SENTENCE: usize = 100;

/// What one side did in one turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub stored: u8,
    pub free_turns: u8,
    pub fed: u8,
    pub lifts: u8,
    pub catch: Option<Catch>,
}

pub struct Replay {
    pub game: Game,
    pub turns: Vec<Tally>,
    sweep: Option<(Side, u8)>,
}

impl Replay {
    pub fn of(start: Position, variant: Variant, line: &[Pit]) -> Self {
        let mut game = Game::set_up(start, variant);
        let mut turns = Vec::new();
        let mut sweep = None;
        let mut turn = Tally::default();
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
                        turn.catch = Some(Catch { pit, pile: landing.across(), seeds });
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

/// Positions that are quick to solve. Most are of the standard game.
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
    root.margin(root.assured()) * if mover == Side::South { 1 } else { -1 }
}

pub fn if_to_move(position: Position, side: Side) -> Position {
    Position::new(position.holes(), side).unwrap()
}

pub fn ready_pits(position: Position, variant: Variant) -> Vec<Pit> {
    position.moves_by(variant).filter(|it| it.goes_again()).map(|it| it.pit).collect()
}

pub fn catches(from: Position, variant: Variant) -> Vec<Catch> {
    let turns = whole_turns(from, variant).into_iter();
    turns.filter_map(|turn| Replay::of(from, variant, &turn).turns[0].catch).collect()
}

pub fn row_total(position: Position, side: Side) -> u8 {
    position.row(side).iter().sum()
}

/// One short sentence with one number at most, and a picture that the board bears out.
pub fn check_remark(start: Position, variant: Variant, remark: &Remark) {
    let sentence = words::remark::sentence(&Players::you_against(Side::South, "Computer"), remark);
    assert!(sentence.chars().count() <= LONGEST_SENTENCE && !sentence.contains(". "), "{sentence}");
    assert!(sentence.chars().filter(char::is_ascii_digit).count() <= 1, "{sentence}");
    let figures = || remark.picture.strokes.iter().map(|it| &it.figure);
    assert!(figures().any(|it| matches!(it, Figure::Arrow(_))), "{start}: {sentence}");
    let has_ring = figures().any(|it| matches!(it, Figure::Ring(_)));
    assert!(has_ring || !sentence.contains("ringed"), "{start}: {sentence}");

    // A lone move's arrow ends where its last seed lands, on the board that it is drawn on.
    let is_run = figures().any(|it| matches!(it, Figure::Order(..)));
    let is_made_already = remark.tone == Tone::Bad && remark.lead_in.len() == 1;
    let board = Replay::of(start, variant, &remark.lead_in).game.position();
    for figure in figures().filter(|_| !is_run && variant != Variant::Avalanche) {
        let Figure::Arrow(way) = figure else { continue };
        let Hole::Pit(side, pit) = way[0] else { panic!("an arrow starts at a pit") };
        let board = if is_made_already && side == remark.side { start } else { board };
        let landing = if_to_move(board, side).play_by(pit, variant).unwrap().path().last();
        assert_eq!(way.last().copied(), landing, "{start}: {sentence}");
    }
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
