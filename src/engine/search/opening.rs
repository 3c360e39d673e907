//! Starts a search from the opening data.

use super::root::Root;
use crate::{
    engine::{
        Engine,
        data::{atlas, book, bounds, won},
        pits::Pits,
    },
    rules::{Move, Variant},
};

impl Root {
    /// Takes in what the opening data proves of this position and the next ones.
    pub fn with_book(mut self, engine: &Engine) -> Self {
        let (position, variant) = (self.position(), engine.variant());
        if let Some(entry) = book::find(&position, variant) {
            if let Some(margin) = entry.margin {
                self.learn_best(margin);
            }
            for &pit in &entry.pits {
                self.learn_least(pit, entry.margin.unwrap_or(1));
            }
        }
        if let Some(entry) = atlas::find(&position, variant) {
            entry.moves().for_each(|(pit, margin)| self.learn_margin(pit, margin));
        }
        self.recall(|pits| bounds::find(pits, variant));
        for played in position.moves_by(variant) {
            self.look_up_after(&played, variant);
        }
        if let Some(bounds) = bounds::find(Pits::of(&position), variant) {
            self.learn_best(self.margin(bounds.most));
            self.learn_floor(bounds.least);
        }
        match won::mover_wins(&position, variant) {
            Some(true) => self.learn_floor(self.share_for(1)),
            // With an even number of seeds, a margin is even.
            Some(false) => self.learn_best(-2),
            None => {}
        }
        self
    }

    fn look_up_after(&mut self, played: &Move, variant: Variant) {
        let in_atlas = atlas::find(&played.after, variant).map(|it| it.margin());
        if let Some(margin) = in_atlas.or_else(|| book::find(&played.after, variant)?.margin) {
            self.learn_margin(played.pit, if played.goes_again() { margin } else { -margin });
        }
    }
}
