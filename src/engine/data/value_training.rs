//! Trains the value network by self-play. Each round labels positions with a short search that uses
//! the previous round's network and the endgame table, then fits the network to those labels.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use crate::{
    engine::{
        pits::Pits,
        search::{
            estimator::{Effort, Estimator},
            network::{FRACTION_BITS, INPUTS, NARROW, ONE_SEED, ValueNetwork, WIDE, inputs},
        },
        tables::{endgames::Endgames, transposition::TranspositionTable},
    },
    rules::{Position, Rules, Seeds, Side, Variant},
};

pub const ROUNDS: usize = 16;
const LABELS_PER_ROUND: usize = 1_000_000;
const LABELS_KEPT: usize = 4 * LABELS_PER_ROUND;
const BATCHES_PER_ROUND: usize = 24_000;
const BATCH: usize = 512;

/// A labelled position. The label is the mover's share minus half of the seeds in play.
type Label = (Pits, f32);

/// The network's weights in floating point. Gradients and Adam's averages use the same type.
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

    /// Adds one label's gradient to `gradient`, by backpropagation, and returns its squared error.
    fn add_gradient(&self, (pits, label): Label, gradient: &mut Self) -> f32 {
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

        // The error is clipped, so that a few unpredictable positions do not dominate the gradient.
        let clipped_error = error.clamp(-1.5, 1.5);
        let mut wide_gradient = [0.0; WIDE];
        for unit in (0..NARROW).filter(|&unit| narrow[unit] > 0.0) {
            let unit_gradient = clipped_error * self.output[unit];
            gradient.output[unit] += clipped_error * narrow[unit];
            gradient.second_bias[unit] += unit_gradient;
            add_scaled(gradient.second[unit].as_flattened_mut(), &wide, unit_gradient);
            add_scaled(&mut wide_gradient, self.second[unit].as_flattened(), unit_gradient);
        }
        for (gradient, active) in wide_gradient.iter_mut().zip(wide) {
            *gradient = if active > 0.0 { *gradient } else { 0.0 };
        }
        for input in inputs {
            add_scaled(gradient.first[input].as_flattened_mut(), &wide_gradient, 1.0);
        }
        error * error
    }

    fn to_network(self) -> Box<ValueNetwork> {
        let fixed = |weight: f32| (weight * (1 << FRACTION_BITS) as f32).round() as i16;
        let second = |unit: usize, from: usize| fixed(self.second[unit].as_flattened()[from]);
        Box::new(ValueNetwork {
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

/// Trains from scratch. After each round, calls `report` with the root-mean-square error in seeds.
pub fn train(variant: Variant, rng: &mut Rng, mut report: impl FnMut(f32)) -> Box<ValueNetwork> {
    let endgames = Endgames::build(18, variant, 1);
    let mut table = TranspositionTable::with_megabytes(2);
    let [mut weights, mut momentum, mut variance] = [Weights::zeroed(); 3];
    weights.all().fill_with(|| (rng.f32() - 0.5) * 0.4);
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

        let mut squares = 0.0;
        for batch in 0..BATCHES_PER_ROUND {
            let mut gradient = Weights::zeroed();
            // The batch is copied out first, so that its cache misses overlap.
            let drawn: [Label; BATCH] = std::array::from_fn(|_| labels[rng.usize(..labels.len())]);
            squares +=
                drawn.iter().map(|&label| weights.add_gradient(label, &mut gradient)).sum::<f32>();
            let done =
                (round * BATCHES_PER_ROUND + batch) as f32 / (ROUNDS * BATCHES_PER_ROUND) as f32;
            let averages = momentum.all().iter_mut().zip(variance.all());
            for ((weight, &mut gradient), averages) in
                weights.all().iter_mut().zip(gradient.all()).zip(averages)
            {
                adam(weight, gradient, averages, 0.002 * (1.0 - done));
            }
        }
        network = weights.to_network();
        report((squares / (BATCHES_PER_ROUND * BATCH) as f32).sqrt());
    }
    network
}

/// Updates one weight with the Adam optimiser, including weight decay.
#[inline(always)]
pub(super) fn adam(
    weight: &mut f32,
    gradient: f32,
    (momentum, variance): (&mut f32, &mut f32),
    rate: f32,
) {
    // The small constants keep the averages of unused inputs from becoming slow subnormal floats.
    *momentum = 0.9 * *momentum + 0.1 * gradient + 1e-12;
    *variance = 0.995 * *variance + 0.005 * gradient * gradient + 1e-6;
    // The clamp ensures that the sum of twelve fixed-point weights fits in 16 bits.
    *weight =
        (*weight * (1.0 - rate * 0.004) - rate * *momentum / variance.sqrt()).clamp(-5.0, 5.0);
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
