//! The move-ordering network, which predicts the move that proves a target in the fewest nodes.
//! That is often not the best move, but a simple one that is good enough. The network affects only
//! speed, never a result. The `kalah guide` command trains it.
//!
//! ```text
//! twelve pits, what each side needs, seeds above the endgames  ->  UNITS  ->  a score per pit
//!                                                                           + the move's features
//! ```

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use wide::{i16x8, i32x4};

use super::{
    estimator::after,
    network::{self, ONE_SEED, ValueNetwork},
    weights,
};
use crate::{
    engine::{
        data::{file::DataFile, store::EngineData},
        pits::{Pits, Step, filled_count, free_turn_count},
    },
    rules::Variant,
};

/// Each of the three counts after the pits has this many one-hot inputs. Larger counts share the
/// last input.
const COUNTS: usize = 20;
pub(crate) const INPUTS: usize = network::INPUTS + 3 * COUNTS;
pub(crate) const UNITS: usize = 32;
pub(crate) const FEATURES: usize = 8;
/// Weights, activations and features are fixed-point numbers with this many fractional bits.
pub(crate) const FRACTION_BITS: i32 = 8;

/// A node of the exact search, which tests whether the mover gets `target` of the `seeds` in play.
#[derive(Clone, Copy)]
pub(crate) struct SearchNode {
    pub pits: Pits,
    pub seeds: i32,
    pub target: i32,
    /// How many seeds must leave play before the endgame table covers the position.
    pub height: i32,
}

impl SearchNode {
    /// Whether the search below this node is large enough to repay running the value network.
    #[inline(always)]
    pub(crate) fn is_large(self) -> bool {
        self.height >= 9 && self.target >= 6
    }

    /// Returns the indices of the active one-hot inputs.
    #[inline(always)]
    pub(crate) fn inputs(self) -> [usize; 15] {
        let pits = network::inputs(self.pits);
        let counts = [self.target, self.seeds - self.target, self.height];
        std::array::from_fn(|input| match input.checked_sub(pits.len()) {
            None => pits[input],
            Some(which) => {
                network::INPUTS + which * COUNTS + (counts[which] as usize).min(COUNTS - 1)
            }
        })
    }
}

/// Returns a move's features: the seeds that it stores, the moves and free turns that it leaves
/// each side, and whether the mover goes again. Given a value `network`, they also include how far
/// the move is estimated to exceed or miss the target.
#[inline(always)]
pub(crate) fn features(
    step: &Step,
    target: i32,
    network: Option<&ValueNetwork>,
) -> [i16; FEATURES] {
    let Pits { own, other } = step.pits;
    let (kept, facing) = if step.again { (own, other) } else { (other, own) };
    let likely = |network: &ValueNetwork| after(step, network.share(step.pits, step.seeds));
    let surplus = network.map_or(0, |it| likely(it) - target * ONE_SEED + ONE_SEED / 2);
    let of_seeds = |fraction: i32| ((fraction << (FRACTION_BITS - 1)) / ONE_SEED) as i16;
    let count = |count: i32| (count << (FRACTION_BITS - 1)) as i16;
    [
        count(step.gain),
        count(filled_count(kept)),
        count(filled_count(facing)),
        count(free_turn_count(kept)),
        count(free_turn_count(facing)),
        of_seeds(surplus),
        of_seeds(surplus.min(0)),
        count(2 * i32::from(step.again)),
    ]
}

/// The weights of the move-ordering network, laid out as in its file: little-endian 16-bit
/// integers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct OrderingNetwork {
    pub first: [[i16x8; UNITS / 8]; INPUTS],
    pub second: [[i16x8; UNITS / 8]; 6],
    /// The weights of the move features: one set for small searches, and one for large ones.
    pub features: [i16x8; 2],
}

impl OrderingNetwork {
    /// Returns the shipped network. Avalanche has none, because it has no value network to supply
    /// the features.
    pub fn trained(data: &EngineData, variant: Variant) -> Option<Box<Self>> {
        let standard: &[u8; size_of::<Self>()] = include_bytes!("../data/guide.weights");
        let own = match variant {
            Variant::Standard | Variant::EmptyCapture => None,
            Variant::NoCapture => data.weights(DataFile::NoCaptureGuide),
            Variant::Avalanche | Variant::Oware => return None,
        };
        Some(weights::read(own.unwrap_or(standard)))
    }

    /// Serialises the weights, as in a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        weights::write(self)
    }

    /// Adds a little noise to every weight, which changes close decisions and so gives a different
    /// proof.
    pub(crate) fn perturb(&mut self, rng: &mut Rng) {
        for weight in weights::all(self) {
            *weight += rng.i16(-8..=8);
        }
    }

    /// Computes the hidden layer for a node, which the scores of all its moves share.
    #[inline(always)]
    pub(crate) fn scorer(&self, node: SearchNode) -> MoveScorer<'_> {
        let mut units = [i16x8::ZERO; UNITS / 8];
        for input in node.inputs() {
            for (sum, weights) in units.iter_mut().zip(&self.first[input]) {
                *sum += *weights;
            }
        }
        let features = self.features[usize::from(node.is_large())];
        MoveScorer { ordering: self, units: units.map(|sum| sum.max(i16x8::ZERO)), features }
    }
}

/// The network's hidden layer for one node, ready to score that node's moves.
pub(crate) struct MoveScorer<'a> {
    ordering: &'a OrderingNetwork,
    units: [i16x8; UNITS / 8],
    features: i16x8,
}

impl MoveScorer<'_> {
    /// A move with a higher score should be searched earlier.
    #[inline(always)]
    pub(crate) fn score(&self, pit: usize, features: [i16; FEATURES]) -> i32 {
        let weighted = self.units.iter().zip(&self.ordering.second[pit]).map(|(a, b)| a.dot(*b));
        weighted.fold(self.features.dot(features.into()), |sum: i32x4, it| sum + it).reduce_add()
    }
}
