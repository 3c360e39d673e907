//! Trains the network by self-play: each round labels positions with a short search that uses
//! the last round's network and exact endgames, then fits the network to those labels.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use crate::{
    engine::{
        pits::Pits,
        search::{
            estimator::{Effort, Estimator},
            network::{INPUTS, NARROW, Network, POINT, SEED, WIDE, inputs},
        },
        tables::{endgames::Endgames, transposition::TranspositionTable},
    },
    rules::{Position, Rules, Seeds, Side, Variant},
};

pub const ROUNDS: usize = 16;
const LABELS_A_ROUND: usize = 1_000_000;
const LABELS_KEPT: usize = 4 * LABELS_A_ROUND;
const BATCHES_A_ROUND: usize = 24_000;
const BATCH: usize = 512;

/// A position, and the mover's share less half of its seeds.
type Label = (Pits, f32);

/// The network in floating point. Gradients and their averages have the same shape.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Weights {
    first: [[[f32; 8]; WIDE / 8]; INPUTS],
    second: [[[f32; 8]; WIDE / 8]; NARROW],
    second_bias: [f32; NARROW],
    output: [f32; NARROW],
}

impl Weights {
    fn all(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// Adds one label's gradient to `slope`, and returns its squared error.
    fn learn(&self, (pits, label): Label, slope: &mut Self) -> f32 {
        let inputs = inputs(pits);
        let mut wide = [0.0; WIDE];
        for input in inputs {
            add_scaled(&mut wide, self.first[input].as_flattened(), 1.0);
        }
        let wide = wide.map(|sum| sum.max(0.0));
        let narrow: [f32; NARROW] = std::array::from_fn(|unit| {
            (dot(&wide, self.second[unit].as_flattened()) + self.second_bias[unit]).max(0.0)
        });
        let error = dot(&narrow, &self.output) - label;

        // Clipped, so that the few positions no network can read do not drown the rest.
        let push = error.clamp(-1.5, 1.5);
        let mut wide_slope = [0.0; WIDE];
        for unit in (0..NARROW).filter(|&unit| narrow[unit] > 0.0) {
            let unit_slope = push * self.output[unit];
            slope.output[unit] += push * narrow[unit];
            slope.second_bias[unit] += unit_slope;
            add_scaled(slope.second[unit].as_flattened_mut(), &wide, unit_slope);
            add_scaled(&mut wide_slope, self.second[unit].as_flattened(), unit_slope);
        }
        for (slope, active) in wide_slope.iter_mut().zip(wide) {
            *slope = if active > 0.0 { *slope } else { 0.0 };
        }
        for input in inputs {
            add_scaled(slope.first[input].as_flattened_mut(), &wide_slope, 1.0);
        }
        error * error
    }

    fn to_network(self) -> Box<Network> {
        let fixed = |weight: f32| (weight * (1 << POINT) as f32).round() as i16;
        let second = |unit: usize, from: usize| fixed(self.second[unit].as_flattened()[from]);
        Box::new(Network {
            first: self.first.map(|row| row.map(|eight| eight.map(fixed).into())),
            second: std::array::from_fn(|pair| {
                std::array::from_fn(|four| {
                    let lane = |lane: usize| second(4 * four + lane / 2, 2 * pair + lane % 2);
                    std::array::from_fn::<_, 8, _>(lane).into()
                })
            }),
            second_bias: self.second_bias.map(fixed),
            output: self.output.map(fixed),
        })
    }
}

#[inline(always)]
pub(super) fn add_scaled(sums: &mut [f32], items: &[f32], scale: f32) {
    for (sum, item) in sums.iter_mut().zip(items) {
        *sum += item * scale;
    }
}

#[inline(always)]
pub(super) fn dot(left: &[f32], right: &[f32]) -> f32 {
    // Eight separate sums let the compiler use vector instructions.
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}

/// Trains from nothing. After each round `report` gets the root-mean-square error, in seeds.
pub fn train(variant: Variant, rng: &mut Rng, mut report: impl FnMut(f32)) -> Box<Network> {
    let endgames = Endgames::build(18, variant, 1);
    let mut table = TranspositionTable::with_megabytes(2);
    let [mut weights, mut momentum, mut variance] = [Weights::zeroed(); 3];
    weights.all().fill_with(|| (rng.f32() - 0.5) * 0.4);
    let mut labels = Vec::new();
    let mut network = Box::new(Network::zeroed());

    for round in 0..ROUNDS {
        // Early labels are poor, and are soon forgotten.
        labels.drain(
            ..labels
                .len()
                .saturating_sub((LABELS_KEPT - LABELS_A_ROUND).min(round * LABELS_A_ROUND / 4)),
        );
        let wanted = labels.len() + LABELS_A_ROUND;
        while labels.len() < wanted {
            table.clear();
            let mut estimator = Estimator::new(variant, Some(&network), &endgames, &mut table);
            let effort = Effort::all_moves(40 + 16 * round as u64);
            for _ in 0..50 {
                self_play(&mut estimator, variant, effort, rng, &mut labels);
            }
        }

        let mut squares = 0.0;
        for batch in 0..BATCHES_A_ROUND {
            let mut slope = Weights::zeroed();
            // Drawn before they are used, so that the reads from memory overlap.
            let drawn: [Label; BATCH] = std::array::from_fn(|_| labels[rng.usize(..labels.len())]);
            squares += drawn.iter().map(|&label| weights.learn(label, &mut slope)).sum::<f32>();
            let done = (round * BATCHES_A_ROUND + batch) as f32 / (ROUNDS * BATCHES_A_ROUND) as f32;
            let averages = momentum.all().iter_mut().zip(variance.all());
            for ((weight, &mut slope), averages) in
                weights.all().iter_mut().zip(slope.all()).zip(averages)
            {
                adam(weight, slope, averages, 0.002 * (1.0 - done));
            }
        }
        network = weights.to_network();
        report((squares / (BATCHES_A_ROUND * BATCH) as f32).sqrt());
    }
    network
}

#[inline(always)]
pub(super) fn adam(
    weight: &mut f32,
    slope: f32,
    (momentum, variance): (&mut f32, &mut f32),
    rate: f32,
) {
    // The small constants keep unused inputs out of the slow subnormal range.
    *momentum = 0.9 * *momentum + 0.1 * slope + 1e-12;
    *variance = 0.995 * *variance + 0.005 * slope * slope + 1e-6;
    // Twelve weights of this size still add up within 16 bits.
    *weight =
        (*weight * (1.0 - rate * 0.004) - rate * *momentum / variance.sqrt()).clamp(-5.0, 5.0);
}

/// Plays one game and labels the position after every move that was possible in it.
fn self_play(
    estimator: &mut Estimator,
    variant: Variant,
    effort: Effort,
    rng: &mut Rng,
    labels: &mut Vec<Label>,
) {
    let seeds = Seeds::new([3, 4, 4, 4, 4, 4, 4, 4, 5, 6][rng.usize(..10)]).expect("in range");
    let mut pits = Pits::of(&Position::start(Rules::of(seeds, variant, Side::South)));
    // In a search one side tries everything, so the network must know what follows bad moves.
    let mut carelessness = [rng.u8(..30), rng.u8(..90)];
    rng.shuffle(&mut carelessness);
    while pits.seeds() > 8 {
        let ranked = estimator.rank(pits, effort);
        let sow = |index: usize| pits.sow(ranked[index].0.index(), pits.seeds(), variant);
        for (index, &(_, share)) in ranked.iter().enumerate() {
            let step = sow(index);
            let above_half =
                (share as f32 / SEED as f32) - step.gain as f32 - step.seeds as f32 / 2.0;
            // The long endings are mostly looked up, so they get fewer labels.
            if step.seeds > 16 || step.seeds > 0 && rng.u8(..4) == 0 {
                labels.push((step.pits, if step.again { above_half } else { -above_half }));
            }
        }
        let careless = rng.u8(..100) < carelessness[0];
        let step = sow(if careless { rng.usize(..ranked.len()) } else { 0 });
        if !step.again {
            carelessness.reverse();
        }
        pits = step.pits;
    }
}
