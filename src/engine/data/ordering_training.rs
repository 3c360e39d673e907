//! Trains the move-ordering network. Each round generates examples by searching with the previous
//! round's network, then fits a new network to all the examples so far.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use super::{
    fitting::{adam, add_scaled, dot},
    ordering_training_data::{ExampleGenerator, TrainingExample},
    store::EngineData,
};
use crate::{
    engine::{
        search::{
            network::ValueNetwork,
            ordering_network::{FEATURES, FRACTION_BITS, INPUTS, OrderingNetwork, UNITS},
            team,
        },
        tables::{endgames::Endgames, floors::Floors},
    },
    rules::{Rules, Seeds, Side, Variant},
};

/// One round's settings: the seeds covered by the endgame table, the seeds a pit at the start, the
/// node limit for testing one move, and the round's total budget in millions of nodes.
type Round = (u8, u8, u64, u64);

const ROUNDS: [Round; 6] = [
    (15, 4, 300, 50),
    (18, 4, 2_000, 200),
    (15, 4, 10_000, 300),
    (26, 6, 3_000, 400),
    (18, 4, 20_000, 700),
    (26, 6, 30_000, 1_000),
];
/// Each round is split into this many parts, so that the examples do not depend on the number of
/// threads.
const PARTS: u64 = 4;
/// The number of passes over the examples in each fit.
const PASSES: usize = 12;
const BATCH: usize = 1024;

/// The network's weights in floating point. Gradients and Adam's averages use the same type.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Weights {
    first: [[[f32; 8]; UNITS / 8]; INPUTS],
    second: [[[f32; 8]; UNITS / 8]; 6],
    features: [[f32; FEATURES]; 2],
}

impl Weights {
    fn all(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// Adds one example's gradient to `gradient`, by backpropagation.
    fn add_gradient(&self, example: &TrainingExample, gradient: &mut Self) {
        let inputs = example.node.inputs();
        let size = usize::from(example.node.is_large());
        let mut units = [0.0; UNITS];
        for input in inputs {
            add_scaled(&mut units, self.first[input].as_flattened(), 1.0);
        }
        let units = units.map(|sum| sum.max(0.0));
        let real = |features: [i16; FEATURES]| {
            features.map(|it| f32::from(it) / (1 << FRACTION_BITS) as f32)
        };
        let mut scores = [0.0; 6];
        for (score, outcome) in scores.iter_mut().zip(&example.outcomes) {
            *score = dot(&units, self.second[outcome.pit].as_flattened())
                + dot(&real(outcome.features), &self.features[size]);
        }

        let mut unit_gradient = [0.0; UNITS];
        for (outcome, score_gradient) in
            example.outcomes.iter().zip(score_gradients(example, scores))
        {
            add_scaled(&mut gradient.features[size], &real(outcome.features), score_gradient);
            add_scaled(gradient.second[outcome.pit].as_flattened_mut(), &units, score_gradient);
            add_scaled(&mut unit_gradient, self.second[outcome.pit].as_flattened(), score_gradient);
        }
        for (gradient, active) in unit_gradient.iter_mut().zip(units) {
            *gradient = if active > 0.0 { *gradient } else { 0.0 };
        }
        for input in inputs {
            add_scaled(gradient.first[input].as_flattened_mut(), &unit_gradient, 1.0);
        }
    }

    fn to_network(self) -> Box<OrderingNetwork> {
        let fixed =
            |eight: [f32; 8]| eight.map(|it| (it * (1 << FRACTION_BITS) as f32).round() as i16);
        Box::new(OrderingNetwork {
            first: self.first.map(|row| row.map(|eight| fixed(eight).into())),
            second: self.second.map(|row| row.map(|eight| fixed(eight).into())),
            features: self.features.map(|eight| fixed(eight).into()),
        })
    }
}

/// Returns the gradient of the loss with respect to each move's score.
///
/// The loss models a search that picks moves with probabilities given by the softmax of their
/// scores. That search pays for the first move that proves the target, and for each move that fails
/// before it. A move's *regret* is the logarithm of the factor by which it makes the proof more
/// expensive than the cheapest one.
fn score_gradients(example: &TrainingExample, scores: [f32; 6]) -> [f32; 6] {
    let TrainingExample { outcomes, cheapest_nodes, .. } = example;
    let proving = || (0..outcomes.len()).filter(|&it| outcomes[it].proves);
    let failing = || (0..outcomes.len()).filter(|&it| !outcomes[it].proves);
    let top = proving().map(|it| scores[it]).fold(f32::MIN, f32::max);
    let [mut odds, mut regrets, mut ideals, mut gradients] = [[0.0_f32; 6]; 4];
    for (index, outcome) in outcomes.iter().enumerate() {
        let nodes = outcome.nodes + if outcome.proves { 0 } else { *cheapest_nodes };
        let ratio = (1 + nodes) as f32 / (1 + cheapest_nodes) as f32;
        odds[index] = (scores[index] - top).clamp(-20.0, 20.0).exp();
        regrets[index] = ratio.ln();
        ideals[index] = ratio.powi(-4);
    }
    let all_odds: f32 = proving().map(|it| odds[it]).sum();
    let all_ideals: f32 = proving().map(|it| ideals[it]).sum();
    let expected: f32 = proving().map(|it| odds[it] / all_odds * regrets[it]).sum();

    for it in failing() {
        gradients[it] = 2.0 * regrets[it] * odds[it] / (odds[it] + all_odds);
    }
    let of_failures: f32 = gradients.iter().sum();
    for it in proving() {
        let probability = odds[it] / all_odds;
        // The gradient of the expected regret vanishes when the network is confidently wrong, so a
        // cross-entropy term also pulls it towards an ideal distribution.
        let towards_ideal = probability - ideals[it] / all_ideals;
        gradients[it] =
            0.5 * towards_ideal + probability * (1.5 * (regrets[it] - expected) - of_failures);
    }
    // Large proofs are rare, so each gets a higher weight.
    let weight = 0.5 * (*cheapest_nodes as f32).powf(0.2);
    gradients.map(|gradient| gradient * weight)
}

fn fit(examples: &mut [TrainingExample], rng: &mut Rng) -> Box<OrderingNetwork> {
    let [mut weights, mut momentum, mut variance] = [Weights::zeroed(); 3];
    weights.all().fill_with(|| (rng.f32() - 0.5) * 0.2);
    rng.shuffle(examples);
    let batches = PASSES * examples.len().div_ceil(BATCH);
    for (done, batch) in examples.chunks(BATCH).cycle().take(batches).enumerate() {
        let mut gradient = Weights::zeroed();
        batch.iter().for_each(|example| weights.add_gradient(example, &mut gradient));
        let rate = 0.008 * (1.0 - done as f32 / batches as f32);
        let averages = momentum.all().iter_mut().zip(variance.all());
        for ((weight, &mut gradient), averages) in
            weights.all().iter_mut().zip(gradient.all()).zip(averages)
        {
            adam(weight, gradient, averages, rate);
        }
        // Weight decay, so that the weights of rarely seen inputs tend to zero.
        for weight in weights.first.as_flattened_mut().as_flattened_mut() {
            *weight *= 1.0 - 0.05 * rate;
        }
    }
    weights.to_network()
}

/// Returns the rounds for a variant. Without captures, large games cannot be solved anyway, so the
/// later rounds are skipped.
pub fn rounds(variant: Variant) -> &'static [Round] {
    match variant {
        Variant::Standard | Variant::EmptyCapture => &ROUNDS,
        Variant::NoCapture => &ROUNDS[..3],
        Variant::Avalanche | Variant::Oware => &[],
    }
}

/// Trains from scratch, and calls `report` with each round's network. The variant must have a value
/// network.
pub fn train(
    variant: Variant,
    threads: usize,
    rng: &mut Rng,
    mut report: impl FnMut(&OrderingNetwork),
) {
    let network =
        ValueNetwork::trained(&EngineData::built_in(), variant).expect("the variant has a network");
    let floors = Floors::build(variant);
    let mut examples = Vec::new();
    let mut ordering: Option<Box<OrderingNetwork>> = None;
    for &(endgame_seeds, seeds, node_limit, millions) in rounds(variant) {
        let generator = ExampleGenerator {
            rules: Rules::of(Seeds::new(seeds).expect("in range"), variant, Side::South),
            endgames: &Endgames::build(endgame_seeds, variant, threads),
            floors: &floors,
            network: &network,
            ordering: ordering.as_deref(),
            node_limit,
        };
        let (random_seed, next) = (rng.u64(..u64::MAX - PARTS), AtomicU64::new(0));
        let generate_part = || {
            let part = Some(next.fetch_add(1, Relaxed)).filter(|&part| part < PARTS)?;
            let nodes = millions * 1_000_000 / PARTS;
            Some((part, generator.generate(nodes, &mut Rng::with_seed(random_seed + part))))
        };
        let by_thread = team::run(threads, || Vec::from_iter(std::iter::from_fn(generate_part)));
        let mut parts: Vec<_> = by_thread.into_iter().flatten().collect();
        parts.sort_by_key(|&(part, _)| part);
        examples.extend(parts.into_iter().flat_map(|(_, examples)| examples));
        report(ordering.insert(fit(&mut examples, rng)));
    }
}
