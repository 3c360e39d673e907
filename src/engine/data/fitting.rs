//! Fits a value network to labelled positions, by gradient descent.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use crate::engine::{
    pits::Pits,
    search::network::{FRACTION_BITS, INPUTS, NARROW, ValueNetwork, WIDE, inputs},
};

const BATCH: usize = 512;

/// A labelled position. The label is the mover's share minus half of the seeds in play.
pub(crate) type Label = (Pits, f32);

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

/// A network in training. Its learning rate falls to zero over a planned number of batches.
pub(crate) struct Fitter {
    weights: Weights,
    momentum: Weights,
    variance: Weights,
    batches_done: usize,
    batches_planned: usize,
}

impl Fitter {
    pub fn new(rng: &mut Rng, batches_planned: usize) -> Self {
        let [mut weights, momentum, variance] = [Weights::zeroed(); 3];
        weights.all().fill_with(|| (rng.f32() - 0.5) * 0.4);
        Self { weights, momentum, variance, batches_done: 0, batches_planned }
    }

    /// Trains on random batches of `labels`, and returns the root-mean-square error in seeds.
    pub fn fit(&mut self, labels: &[Label], batches: usize, rng: &mut Rng) -> f32 {
        let mut squares = 0.0;
        for _ in 0..batches {
            let mut gradient = Weights::zeroed();
            // The batch is copied out first, so that its cache misses overlap.
            let drawn: [Label; BATCH] = std::array::from_fn(|_| labels[rng.usize(..labels.len())]);
            let errors = drawn.iter().map(|&label| self.weights.add_gradient(label, &mut gradient));
            squares += errors.sum::<f32>();
            let rate = 0.002 * (1.0 - self.batches_done as f32 / self.batches_planned as f32);
            let averages = self.momentum.all().iter_mut().zip(self.variance.all());
            for ((weight, &mut gradient), averages) in
                self.weights.all().iter_mut().zip(gradient.all()).zip(averages)
            {
                adam(weight, gradient, averages, rate);
            }
            self.batches_done += 1;
        }
        (squares / (batches * BATCH) as f32).sqrt()
    }

    pub fn network(&self) -> Box<ValueNetwork> {
        self.weights.to_network()
    }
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
