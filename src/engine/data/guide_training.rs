//! Trains the guide. Each course gathers lessons with the guide so far, and fits a new one to all
//! the lessons yet.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use super::{
    lessons::{Lesson, Teacher},
    training::{adam, add_scaled, dot},
};
use crate::{
    engine::{
        search::{
            guide::{Guide, INPUTS, POINT, TRAITS, UNITS},
            network::Network,
            team,
        },
        tables::{endgames::Endgames, floors::Floors},
    },
    rules::{Rules, Seeds, Side, Variant},
};

/// The endgames' seeds, the seeds a pit, the teacher's patience, and millions of nodes in all.
type Course = (u8, u8, u64, u64);

const COURSES: [Course; 6] = [
    (15, 4, 300, 50),
    (18, 4, 2_000, 200),
    (15, 4, 10_000, 300),
    (26, 6, 3_000, 400),
    (18, 4, 20_000, 700),
    (26, 6, 30_000, 1_000),
];
/// A course is in this many parts, so that any number of threads gives the same lessons.
const PARTS: u64 = 4;
/// Each fit sees this many lessons for each that there is.
const PASSES: usize = 12;
const BATCH: usize = 1024;

/// The guide in floating point. Gradients and their averages have the same shape.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Weights {
    first: [[[f32; 8]; UNITS / 8]; INPUTS],
    second: [[[f32; 8]; UNITS / 8]; 6],
    traits: [[f32; TRAITS]; 2],
}

impl Weights {
    fn all(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// Adds one lesson's gradient to `slope`.
    fn learn(&self, lesson: &Lesson, slope: &mut Self) {
        let inputs = lesson.question.inputs();
        let size = usize::from(lesson.question.is_large());
        let mut units = [0.0; UNITS];
        for input in inputs {
            add_scaled(&mut units, self.first[input].as_flattened(), 1.0);
        }
        let units = units.map(|sum| sum.max(0.0));
        let real = |traits: [i16; TRAITS]| traits.map(|it| f32::from(it) / (1 << POINT) as f32);
        let mut scores = [0.0; 6];
        for (score, trial) in scores.iter_mut().zip(&lesson.trials) {
            *score = dot(&units, self.second[trial.pit].as_flattened())
                + dot(&real(trial.traits), &self.traits[size]);
        }

        let mut unit_slope = [0.0; UNITS];
        for (trial, push) in lesson.trials.iter().zip(score_slopes(lesson, scores)) {
            add_scaled(&mut slope.traits[size], &real(trial.traits), push);
            add_scaled(slope.second[trial.pit].as_flattened_mut(), &units, push);
            add_scaled(&mut unit_slope, self.second[trial.pit].as_flattened(), push);
        }
        for (slope, active) in unit_slope.iter_mut().zip(units) {
            *slope = if active > 0.0 { *slope } else { 0.0 };
        }
        for input in inputs {
            add_scaled(slope.first[input].as_flattened_mut(), &unit_slope, 1.0);
        }
    }

    fn to_guide(self) -> Box<Guide> {
        let fixed = |eight: [f32; 8]| eight.map(|it| (it * (1 << POINT) as f32).round() as i16);
        Box::new(Guide {
            first: self.first.map(|row| row.map(|eight| fixed(eight).into())),
            second: self.second.map(|row| row.map(|eight| fixed(eight).into())),
            traits: self.traits.map(|eight| fixed(eight).into()),
        })
    }
}

/// The search is taken to draw its moves at odds of `e` to their scores. It pays for the first that
/// proves the target, and for each that fails before that. A move's regret is the logarithm of how
/// much dearer it makes the proof.
fn score_slopes(lesson: &Lesson, scores: [f32; 6]) -> [f32; 6] {
    let Lesson { trials, least, .. } = lesson;
    let proving = || (0..trials.len()).filter(|&it| trials[it].proves);
    let failing = || (0..trials.len()).filter(|&it| !trials[it].proves);
    let top = proving().map(|it| scores[it]).fold(f32::MIN, f32::max);
    let [mut odds, mut regrets, mut ideals, mut slopes] = [[0.0_f32; 6]; 4];
    for (index, trial) in trials.iter().enumerate() {
        let nodes = trial.nodes + if trial.proves { 0 } else { *least };
        let ratio = (1 + nodes) as f32 / (1 + least) as f32;
        odds[index] = (scores[index] - top).clamp(-20.0, 20.0).exp();
        regrets[index] = ratio.ln();
        ideals[index] = ratio.powi(-4);
    }
    let all_odds: f32 = proving().map(|it| odds[it]).sum();
    let all_ideals: f32 = proving().map(|it| ideals[it]).sum();
    let expected: f32 = proving().map(|it| odds[it] / all_odds * regrets[it]).sum();

    for it in failing() {
        slopes[it] = 2.0 * regrets[it] * odds[it] / (odds[it] + all_odds);
    }
    let of_failures: f32 = slopes.iter().sum();
    for it in proving() {
        let chance = odds[it] / all_odds;
        // The expected regret alone has no slope once a wrong choice is sure, so ideal odds help.
        let towards_ideal = chance - ideals[it] / all_ideals;
        slopes[it] = 0.5 * towards_ideal + chance * (1.5 * (regrets[it] - expected) - of_failures);
    }
    // Large proofs are few, and each counts for more.
    let weight = 0.5 * (*least as f32).powf(0.2);
    slopes.map(|slope| slope * weight)
}

fn fit(lessons: &mut [Lesson], rng: &mut Rng) -> Box<Guide> {
    let [mut weights, mut momentum, mut variance] = [Weights::zeroed(); 3];
    weights.all().fill_with(|| (rng.f32() - 0.5) * 0.2);
    rng.shuffle(lessons);
    let batches = PASSES * lessons.len().div_ceil(BATCH);
    for (done, batch) in lessons.chunks(BATCH).cycle().take(batches).enumerate() {
        let mut slope = Weights::zeroed();
        batch.iter().for_each(|lesson| weights.learn(lesson, &mut slope));
        let rate = 0.008 * (1.0 - done as f32 / batches as f32);
        let averages = momentum.all().iter_mut().zip(variance.all());
        for ((weight, &mut slope), averages) in
            weights.all().iter_mut().zip(slope.all()).zip(averages)
        {
            adam(weight, slope, averages, rate);
        }
        // An input that is seldom seen should come to say nothing.
        for weight in weights.first.as_flattened_mut().as_flattened_mut() {
            *weight *= 1.0 - 0.05 * rate;
        }
    }
    weights.to_guide()
}

/// Without captures, large games are out of reach anyway.
pub fn courses(variant: Variant) -> &'static [Course] {
    if variant == Variant::NoCapture { &COURSES[..3] } else { &COURSES }
}

/// Trains from nothing, for a variant that has a network. `report` gets each course's guide.
pub fn train(variant: Variant, threads: usize, rng: &mut Rng, mut report: impl FnMut(&Guide)) {
    let network = Network::trained(variant).expect("the variant has a network");
    let floors = Floors::build(variant);
    let mut lessons = Vec::new();
    let mut guide: Option<Box<Guide>> = None;
    for &(endgame_seeds, seeds, patience, millions) in courses(variant) {
        let teacher = Teacher {
            rules: Rules::of(Seeds::new(seeds).expect("in range"), variant, Side::South),
            endgames: &Endgames::build(endgame_seeds, variant, threads),
            floors: &floors,
            network: &network,
            guide: guide.as_deref(),
            patience,
        };
        let (seed, next) = (rng.u64(..u64::MAX - PARTS), AtomicU64::new(0));
        let teach = || {
            let part = Some(next.fetch_add(1, Relaxed)).filter(|&part| part < PARTS)?;
            let nodes = millions * 1_000_000 / PARTS;
            Some((part, teacher.lessons(nodes, &mut Rng::with_seed(seed + part))))
        };
        let by_thread = team::run(threads, || Vec::from_iter(std::iter::from_fn(teach)));
        let mut parts: Vec<_> = by_thread.into_iter().flatten().collect();
        parts.sort_by_key(|&(part, _)| part);
        lessons.extend(parts.into_iter().flat_map(|(_, lessons)| lessons));
        report(guide.insert(fit(&mut lessons, rng)));
    }
}
