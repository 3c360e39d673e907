//! The value network: a small neural network that estimates the mover's share.
//!
//! It helps to order moves, and evaluates the leaves of the estimator's search. No proof depends on
//! it for correctness.
//!
//! ```text
//! twelve pits, each a one-hot count  ->  WIDE  ->  NARROW  ->  share minus half the seeds
//! ```

use bytemuck::{Pod, Zeroable};
use wide::{i16x8, i32x4};

use super::weights;
use crate::{
    engine::{
        data::{file::DataFile, store::EngineData},
        pits::Pits,
    },
    rules::Variant,
};

/// Each pit has this many one-hot inputs. Larger counts share the last input.
const COUNTS: usize = 26;
pub(crate) const INPUTS: usize = 12 * COUNTS;
pub(crate) const WIDE: usize = 128;
pub(crate) const NARROW: usize = 16;

/// Estimates are fixed-point numbers, in which this value is one seed.
pub const ONE_SEED: i32 = 32;
/// Weights and activations are fixed-point numbers with this many fractional bits.
pub(crate) const FRACTION_BITS: i32 = 9;

/// The weights of the value network, laid out as in its file: little-endian 16-bit integers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct ValueNetwork {
    pub first: [[i16x8; WIDE / 8]; INPUTS],
    /// For each pair of wide units, its two weights into each narrow unit, side by side.
    pub second: [[i16x8; NARROW / 4]; WIDE / 2],
    pub second_bias: [i16; NARROW],
    pub output: [i16; NARROW],
}

/// Returns the indices of a position's twelve active one-hot inputs.
#[inline(always)]
pub(crate) fn inputs(pits: Pits) -> [usize; 12] {
    let own = pits.own.to_le_bytes();
    let other = pits.other.to_le_bytes();
    std::array::from_fn(|pit| {
        let count = if pit < 6 { own[pit] } else { other[pit - 6] };
        pit * COUNTS + usize::from(count).min(COUNTS - 1)
    })
}

impl ValueNetwork {
    /// Returns the shipped network. Avalanche has none: one seed more or fewer changes the whole
    /// move, so the counts say little about the share. Until a variant's own weights have been
    /// downloaded, the standard ones stand in.
    pub fn trained(data: &EngineData, variant: Variant) -> Option<Box<Self>> {
        let standard: &[u8; size_of::<Self>()] = include_bytes!("../data/standard.weights");
        let own = match variant {
            Variant::Standard => None,
            Variant::EmptyCapture => data.weights(DataFile::EmptyWeights),
            Variant::NoCapture => data.weights(DataFile::NoCaptureWeights),
            Variant::Avalanche | Variant::Oware => return None,
        };
        Some(weights::read(own.unwrap_or(standard)))
    }

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Box<Self> {
        weights::read(bytes)
    }

    /// Serialises the weights, as in a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        weights::write(self)
    }

    /// Estimates the mover's share of the `seeds` in play, in units of [`ONE_SEED`].
    #[inline]
    pub fn share(&self, pits: Pits, seeds: i32) -> i32 {
        (seeds * ONE_SEED / 2 + self.above_half(pits, ONE_SEED)).max(0).min(seeds * ONE_SEED)
    }

    /// Estimates how far the mover's share is above half of the seeds in play. `one_seed` is the
    /// unit of the result, and must be a power of two.
    #[inline(always)]
    pub(crate) fn above_half(&self, pits: Pits, one_seed: i32) -> i32 {
        let mut wide = [i16x8::ZERO; WIDE / 8];
        for input in inputs(pits) {
            for (sum, weights) in wide.iter_mut().zip(&self.first[input]) {
                *sum += *weights;
            }
        }
        let wide = wide.map(|sum| sum.max(i16x8::ZERO));

        let mut narrow = [i32x4::ZERO; NARROW / 4];
        let fours: [i32x4; WIDE / 8] = bytemuck::cast(wide);
        let pairs: [i32; WIDE / 2] = bytemuck::cast(wide);
        // Most pairs of units are zero after the ReLU, and are skipped.
        let mask = |four: &i32x4| u64::from(four.simd_gt(i32x4::ZERO).to_bitmask());
        let mut active = fours.iter().rev().fold(0, |active, four| active << 4 | mask(four));
        while active != 0 {
            let index = active.trailing_zeros() as usize;
            active &= active - 1;
            let pair: i16x8 = bytemuck::cast(i32x4::splat(pairs[index]));
            for (sum, weights) in narrow.iter_mut().zip(&self.second[index]) {
                *sum += pair.dot(*weights);
            }
        }

        let narrow: [i32; NARROW] = bytemuck::cast(narrow);
        let output: i32 = (0..NARROW)
            .map(|unit| {
                let active =
                    ((narrow[unit] >> FRACTION_BITS) + i32::from(self.second_bias[unit])).max(0);
                active * i32::from(self.output[unit])
            })
            .sum();
        output / ((1 << (2 * FRACTION_BITS)) / one_seed)
    }
}
