//! Initialises a root's bounds from the opening data.

use super::root::Root;
use crate::{
    engine::{
        Engine,
        data::{atlas, book, bounds, six_seed_results},
        pits::Pits,
    },
    rules::{Move, Variant},
};

impl Root {
    /// Adds the bounds that the opening data has for this position and its children.
    pub fn with_opening_data(mut self, engine: &Engine) -> Self {
        let (position, variant) = (self.position(), engine.variant());
        if let Some(entry) = book::find(&position, variant) {
            if let Some(margin) = entry.margin {
                self.learn_max_margin(margin);
            }
            for &pit in &entry.pits {
                self.learn_min_margin(pit, entry.margin.unwrap_or(1));
            }
        }
        if let Some(entry) = atlas::find(&position, variant) {
            entry.moves().for_each(|(pit, margin)| self.learn_margin(pit, margin));
        }
        self.learn_child_bounds(|pits| bounds::find(pits, variant));
        for played in position.moves_by(variant) {
            self.look_up_after(&played, variant);
        }
        if let Some(bounds) = bounds::find(Pits::of(&position), variant) {
            self.learn_max_margin(self.margin(bounds.most));
            self.learn_lower_bound(bounds.least);
        }
        match six_seed_results::mover_wins(&position, variant) {
            Some(true) => self.learn_lower_bound(self.share_for(1)),
            // The total of seeds is even, so every margin is even, and a loss is by at least 2.
            Some(false) => self.learn_max_margin(-2),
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
