//! Trains Kalah's value network by self-play. Each round labels positions with a short search that uses
//! the previous round's network and the endgame table, then fits the network to those labels.

use bytemuck::Zeroable;
use fastrand::Rng;

use super::fitting::{Fitter, Label};
use crate::{
    engine::{
        pits::Pits,
        search::{
            estimator::{Effort, Estimator},
            network::{ONE_SEED, ValueNetwork},
        },
        tables::{endgames::Endgames, transposition::TranspositionTable},
    },
    rules::{Position, Rules, Seeds, Side, Variant},
};

pub const ROUNDS: usize = 16;
const LABELS_PER_ROUND: usize = 1_000_000;
const LABELS_KEPT: usize = 4 * LABELS_PER_ROUND;
const BATCHES_PER_ROUND: usize = 24_000;

/// Trains from scratch. After each round, calls `report` with the root-mean-square error in seeds.
pub fn train(variant: Variant, rng: &mut Rng, mut report: impl FnMut(f32)) -> Box<ValueNetwork> {
    let endgames = Endgames::build(18, variant, 1);
    let mut table = TranspositionTable::with_megabytes(2);
    let mut fitter = Fitter::new(rng, ROUNDS * BATCHES_PER_ROUND);
    let mut labels = Vec::new();
    let mut network = Box::new(ValueNetwork::zeroed());

    for round in 0..ROUNDS {
        // The oldest labels are dropped, and fastest in the early rounds, whose labels are poor.
        labels.drain(
            ..labels
                .len()
                .saturating_sub((LABELS_KEPT - LABELS_PER_ROUND).min(round * LABELS_PER_ROUND / 4)),
        );
        let wanted = labels.len() + LABELS_PER_ROUND;
        while labels.len() < wanted {
            table.clear();
            let mut estimator = Estimator::new(variant, Some(&network), &endgames, &mut table);
            let effort = Effort::all_moves(40 + 16 * round as u64);
            for _ in 0..50 {
                self_play(&mut estimator, variant, effort, rng, &mut labels);
            }
        }

        report(fitter.fit(&labels, BATCHES_PER_ROUND, rng));
        network = fitter.network();
    }
    network
}

/// Plays one game, and labels the position after every legal move along the way.
fn self_play(
    estimator: &mut Estimator,
    variant: Variant,
    effort: Effort,
    rng: &mut Rng,
    labels: &mut Vec<Label>,
) {
    let seeds = Seeds::new([3, 4, 4, 4, 4, 4, 4, 4, 5, 6][rng.usize(..10)]).expect("in range");
    let mut pits = Pits::of(&Position::start(Rules::of(seeds, variant, Side::South)));
    // A search tries every move of one side, so the network must also learn the positions that
    // follow bad moves. Each side therefore plays a percentage of its moves at random.
    let mut random_move_percent = [rng.u8(..30), rng.u8(..90)];
    rng.shuffle(&mut random_move_percent);
    while pits.seeds() > 8 {
        let ranked = estimator.rank(pits, effort);
        let sow = |index: usize| pits.sow(ranked[index].0.index(), pits.seeds(), variant);
        for (index, &(_, share)) in ranked.iter().enumerate() {
            let step = sow(index);
            let above_half =
                (share as f32 / ONE_SEED as f32) - step.gain as f32 - step.seeds as f32 / 2.0;
            // Positions with few seeds are usually in the endgame table, so they get fewer labels.
            if step.seeds > 16 || step.seeds > 0 && rng.u8(..4) == 0 {
                labels.push((step.pits, if step.again { above_half } else { -above_half }));
            }
        }
        let plays_at_random = rng.u8(..100) < random_move_percent[0];
        let step = sow(if plays_at_random { rng.usize(..ranked.len()) } else { 0 });
        if !step.again {
            random_move_percent.reverse();
        }
        pits = step.pits;
    }
}
