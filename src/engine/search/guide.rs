//! A small network that learns which move proves a target in the fewest nodes. That is often not
//! the best move, but a blunt one that is good enough. No proof depends on it.
//!
//! ```text
//! twelve pits, what each side needs, seeds above the endgames  ->  UNITS  ->  a score a pit
//!                                                                              + the move's traits
//! ```

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use wide::{i16x8, i32x4};

use super::{
    estimator::after,
    network::{self, Network, SEED},
    weights,
};
use crate::{
    engine::pits::{Pits, Step, filled_count, free_turn_count},
    rules::Variant,
};

/// Larger numbers share the last input.
const NEEDS: usize = 20;
pub(crate) const INPUTS: usize = network::INPUTS + 3 * NEEDS;
pub(crate) const UNITS: usize = 32;
pub(crate) const TRAITS: usize = 8;
/// Weights, activations and traits are fixed-point numbers with this many bits after the point.
pub(crate) const POINT: i32 = 8;

/// Can the mover get `target` of the `seeds` in play?
#[derive(Clone, Copy)]
pub(crate) struct Question {
    pub pits: Pits,
    pub seeds: i32,
    pub target: i32,
    /// How many seeds must leave play before the endgames have the answer.
    pub height: i32,
}

impl Question {
    /// The estimating network pays for itself only in a large search.
    #[inline(always)]
    pub(crate) fn is_large(self) -> bool {
        self.height >= 9 && self.target >= 6
    }

    /// The inputs that it switches on.
    #[inline(always)]
    pub(crate) fn inputs(self) -> [usize; 15] {
        let pits = network::inputs(self.pits);
        let needs = [self.target, self.seeds - self.target, self.height];
        std::array::from_fn(|input| match input.checked_sub(pits.len()) {
            None => pits[input],
            Some(need) => network::INPUTS + need * NEEDS + (needs[need] as usize).min(NEEDS - 1),
        })
    }
}

/// What is plain about a move: what it stores, and the choices that it leaves to each side. With
/// a `network`, also by how much it is likely to pass the target or to fall short.
#[inline(always)]
pub(crate) fn traits(step: &Step, target: i32, network: Option<&Network>) -> [i16; TRAITS] {
    let Pits { own, other } = step.pits;
    let (kept, facing) = if step.again { (own, other) } else { (other, own) };
    let likely = |network: &Network| after(step, network.share(step.pits, step.seeds));
    let spare = network.map_or(0, |it| likely(it) - target * SEED + SEED / 2);
    let of_seeds = |fraction: i32| ((fraction << (POINT - 1)) / SEED) as i16;
    let count = |count: i32| (count << (POINT - 1)) as i16;
    [
        count(step.gain),
        count(filled_count(kept)),
        count(filled_count(facing)),
        count(free_turn_count(kept)),
        count(free_turn_count(facing)),
        of_seeds(spare),
        of_seeds(spare.min(0)),
        count(2 * i32::from(step.again)),
    ]
}

/// The weights, laid out as in the file: little-endian 16-bit numbers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Guide {
    pub first: [[i16x8; UNITS / 8]; INPUTS],
    pub second: [[i16x8; UNITS / 8]; 6],
    /// In a small search, and in a large one.
    pub traits: [i16x8; 2],
}

impl Guide {
    /// The shipped guide. It leans on the estimating network, which avalanche lacks.
    pub fn trained(variant: Variant) -> Option<Box<Self>> {
        let bytes: &[u8; size_of::<Self>()] = match variant {
            Variant::Standard | Variant::EmptyCapture => include_bytes!("../data/guide.weights"),
            Variant::NoCapture => include_bytes!("../data/no-capture-guide.weights"),
            Variant::Avalanche => return None,
        };
        Some(weights::read(bytes))
    }

    /// The content of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        weights::write(self)
    }

    /// Shifts every weight a little, so that close choices fall otherwise, and the proof with them.
    pub(crate) fn shake(&mut self, rng: &mut Rng) {
        for weight in weights::all(self) {
            *weight += rng.i16(-8..=8);
        }
    }

    #[inline(always)]
    pub(crate) fn consider(&self, question: Question) -> Advice<'_> {
        let mut units = [i16x8::ZERO; UNITS / 8];
        for input in question.inputs() {
            for (sum, weights) in units.iter_mut().zip(&self.first[input]) {
                *sum += *weights;
            }
        }
        let traits = self.traits[usize::from(question.is_large())];
        Advice { guide: self, units: units.map(|sum| sum.max(i16x8::ZERO)), traits }
    }
}

pub(crate) struct Advice<'a> {
    guide: &'a Guide,
    units: [i16x8; UNITS / 8],
    traits: i16x8,
}

impl Advice<'_> {
    /// Higher is better.
    #[inline(always)]
    pub(crate) fn score(&self, pit: usize, traits: [i16; TRAITS]) -> i32 {
        let weighted = self.units.iter().zip(&self.guide.second[pit]).map(|(a, b)| a.dot(*b));
        weighted.fold(self.traits.dot(traits.into()), |sum: i32x4, it| sum + it).reduce_add()
    }
}
