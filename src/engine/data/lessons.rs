//! What the guide learns from: the nodes that each move really takes to prove a target.

use fastrand::Rng;

use super::samples::positions;
use crate::{
    engine::{
        pits::{Pits, Step},
        search::{
            exact::Search,
            guide::{Guide, Question, TRAITS, traits},
            network::{Network, SEED},
        },
        tables::{endgames::Endgames, floors::Floors, proofs::ProofTables},
    },
    rules::{Pit, Rules},
};

/// After this many, the smallest tables are full.
const NODES_BETWEEN_CLEARINGS: u64 = 400_000;

/// A move, and what came of testing it.
#[derive(Clone, Copy, Default)]
pub(super) struct Trial {
    pub pit: usize,
    pub traits: [i16; TRAITS],
    pub nodes: u64,
    pub proves: bool,
}

/// A question whose answer is yes, with a choice of moves.
pub(super) struct Lesson {
    pub question: Question,
    pub trials: Vec<Trial>,
    /// The nodes of the cheapest proof.
    pub least: u64,
}

/// Follows proofs down from the positions of plausible games, and tries every move on the way.
pub(super) struct Teacher<'a> {
    pub rules: Rules,
    pub endgames: &'a Endgames,
    pub floors: &'a Floors,
    pub network: &'a Network,
    pub guide: Option<&'a Guide>,
    /// A question that takes more nodes than this is passed over, for one of those below it.
    pub patience: u64,
}

impl Teacher<'_> {
    pub(super) fn lessons(&self, nodes: u64, rng: &mut Rng) -> Vec<Lesson> {
        // A table for each pit, so that no move gains from those that were tried before it.
        let mut tables = Pit::ALL.map(|_| ProofTables::with_megabytes(2));
        let mut lessons = Vec::new();
        let mut questions = Vec::new();
        let mut spent = 0;
        while spent < nodes {
            if questions.is_empty() {
                questions = self.first_questions(rng);
            }
            // A question must not find the search that raised it in the table.
            let mut cleared_at = None;
            for question in std::mem::take(&mut questions) {
                if cleared_at.is_none_or(|at| spent > at + NODES_BETWEEN_CLEARINGS) {
                    tables.iter_mut().for_each(ProofTables::clear);
                    cleared_at = Some(spent);
                }
                let trials = self.try_moves(question, &mut tables, rng);
                spent += trials.iter().map(|it| it.nodes).sum::<u64>();
                questions.extend(self.follow_up(question, &trials, rng));
                let least = cheapest(&trials).map_or(0, |it| it.nodes);
                let trials: Vec<_> = trials.into_iter().filter(|it| it.nodes > 0).collect();
                if least > 0 && trials.len() > 1 {
                    lessons.push(Lesson { question, trials, least });
                }
            }
        }
        lessons
    }

    /// Targets near the likely share, and further from it where a close one would cost too much.
    fn first_questions(&self, rng: &mut Rng) -> Vec<Question> {
        let known = self.endgames.seeds() as u8;
        let starts: Vec<_> = positions(self.rules, known + 8..=known + 36, rng).take(100).collect();
        let question = |position| {
            let pits = Pits::of(position);
            let seeds = pits.seeds();
            let height = seeds - self.endgames.seeds();
            let spread = 1 + height / 4;
            let target = self.network.share(pits, seeds) / SEED + 1 + rng.i32(-spread..=spread);
            Question { pits, seeds, target: target.clamp(1, seeds), height }
        };
        starts.iter().map(question).collect()
    }

    /// The likeliest go first, so that the rest can be given up once they cost much more.
    fn try_moves(
        &self,
        question: Question,
        tables: &mut [ProofTables; 6],
        rng: &mut Rng,
    ) -> Vec<Trial> {
        let Question { pits, target, .. } = question;
        let network = question.is_large().then_some(self.network);
        let mut steps: Vec<_> = pits.steps(self.rules.variant()).collect();
        rng.shuffle(&mut steps);
        steps.sort_by_cached_key(|(_, step)| -self.likely_share(step));
        let mut trials = Vec::new();
        for (pit, step) in steps {
            let least = cheapest(&trials).map(|it| it.nodes);
            let mut search = Search {
                variant: self.rules.variant(),
                endgames: self.endgames,
                floors: self.floors,
                proofs: tables[pit.index()].above(self.endgames.seeds()),
                network: Some(self.network),
                guide: self.guide,
                team: None,
                witness: None,
                nodes: 0,
                limit: least.map_or(self.patience, |nodes| 3 * nodes + 10),
            };
            let bound = search.test(&step, target);
            trials.push(Trial {
                pit: pit.index(),
                traits: traits(&step, target, network),
                nodes: search.nodes,
                proves: bound.is_ok_and(|bound| bound >= target),
            });
            if bound.is_err() && least.is_none() {
                break;
            }
        }
        trials
    }

    fn likely_share(&self, step: &Step) -> i32 {
        step.share((self.network.share(step.pits, step.seeds) + SEED / 2) / SEED)
    }

    /// The questions that a proof would come to next: after its one move, or after a few of the
    /// moves that it refutes, the dearest most often.
    fn follow_up(&self, question: Question, trials: &[Trial], rng: &mut Rng) -> Vec<Question> {
        let Question { pits, seeds, target, .. } = question;
        let variant = self.rules.variant();
        let sow = |trial: &Trial| pits.sow(trial.pit, seeds, variant);
        let total: u64 = trials.iter().map(|it| it.nodes).sum();
        let steps: Vec<Step> = if let Some(best) = cheapest(trials) {
            Vec::from_iter((best.nodes > 1).then(|| sow(best)))
        } else if trials.iter().all(|it| it.nodes < self.patience) {
            let followed = if total > 300 { 4 } else { 2 };
            trials.iter().filter(|it| rng.u64(..=total) < followed * it.nodes).map(sow).collect()
        } else if self.likely_share(&sow(&trials[0])) >= target {
            vec![sow(&trials[0])]
        } else {
            Vec::from_iter(rng.choice(Vec::from_iter(pits.steps(variant))).map(|(_, step)| step))
        };
        let ask = |step: Step| Question {
            pits: step.pits,
            seeds: step.seeds,
            target: step.next_target(target),
            height: step.seeds - self.endgames.seeds(),
        };
        let is_open = |it: &Question| it.height > 0 && (1..=it.seeds).contains(&it.target);
        steps.into_iter().map(ask).filter(is_open).collect()
    }
}

fn cheapest(trials: &[Trial]) -> Option<&Trial> {
    trials.iter().filter(|it| it.proves).min_by_key(|it| it.nodes)
}
