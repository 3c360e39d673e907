//! Trains Oware's network by self-play. Each round labels positions with a short search that uses
//! the previous round's network and the endgame table, then fits the network to those labels.

use bytemuck::Zeroable;
use fastrand::Rng;

use super::{
    endgames::Endgames,
    score::{SEED, UNBOUNDED, net_gain},
    search::{Limit, Search},
    table::Table,
};
use crate::{
    engine::{
        data::fitting::{Fitter, Label},
        pits::Pits,
        search::network::ValueNetwork,
    },
    rules::{Position, Rules, Seeds, Side, Variant},
};

pub const ROUNDS: usize = 80;
const LABELS_PER_ROUND: usize = 1_000_000;
const ROUNDS_KEPT: usize = 12;
const BATCHES_PER_ROUND: usize = 24_000;
/// The labels' endgame table is larger than the one that the engine plays with.
const ENDGAME_SEEDS: u8 = 14;
/// A game is left after this many moves, because the rest is mostly seeds going round.
const MAX_MOVES: usize = 150;

/// Trains from scratch. After each round, calls `report` with the root-mean-square error in seeds.
pub fn train(rng: &mut Rng, mut report: impl FnMut(f32)) -> Box<ValueNetwork> {
    let endgames = Endgames::build(ENDGAME_SEEDS);
    let mut table = Table::with_megabytes(1);
    let mut fitter = Fitter::new(rng, ROUNDS * BATCHES_PER_ROUND);
    let mut network = Box::new(ValueNetwork::zeroed());
    let mut labels = Vec::new();
    for round in 0..ROUNDS {
        // The oldest labels are dropped, and fastest in the early rounds, whose labels are poor.
        let kept = (ROUNDS_KEPT - 1).min(round / 5) * LABELS_PER_ROUND;
        labels.drain(..labels.len().saturating_sub(kept));
        let wanted = labels.len() + LABELS_PER_ROUND;
        let nodes = 400 + 25 * round as u64;
        while labels.len() < wanted {
            self_play(&network, &endgames, &mut table, nodes, rng, &mut labels);
        }
        report(fitter.fit(&labels, BATCHES_PER_ROUND, rng));
        network = fitter.network();
    }
    network
}

/// Plays one game, and labels the position after every legal move along the way.
fn self_play(
    network: &ValueNetwork,
    endgames: &Endgames,
    table: &mut Table,
    nodes: u64,
    rng: &mut Rng,
    labels: &mut Vec<Label>,
) {
    let start = Position::start(Rules::of(Seeds::STANDARD, Variant::Oware, Side::South));
    let mut pits = Pits::of(&start);
    // A search tries every move, so the network must also learn the positions that follow bad ones.
    let opening_moves = rng.usize(2..10);
    let mut random_move_percent = [rng.u8(..6), rng.u8(..16)];
    table.clear_for(u64::MAX);
    for number in 0..MAX_MOVES {
        let seeds = pits.seeds();
        if seeds <= 10 {
            return;
        }
        let mut search = Search::new(network, endgames, table, [].into_iter(), Limit::nodes(nodes));
        let ranked = search.rank(pits, UNBOUNDED);
        // Every game passes through the first few positions, so they would get too many labels.
        for it in ranked.iter().filter(|it| it.step.seeds > 0 && number >= 3) {
            let score = net_gain(&it.step, seeds) as f32 - it.score as f32 / SEED as f32;
            labels.push((it.step.pits, score / 2.0));
        }
        let is_random = number < opening_moves || rng.u8(..100) < random_move_percent[0];
        pits = ranked[if is_random { rng.usize(..ranked.len()) } else { 0 }].step.pits;
        random_move_percent.reverse();
    }
}
