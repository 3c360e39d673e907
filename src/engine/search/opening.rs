//! Initialises a root's bounds from the opening data.

use super::root::Root;
use crate::{
    engine::{
        Engine,
        data::{atlas, book, bounds, six_seed_results, store::EngineData},
        pits::Pits,
    },
    rules::{Move, Variant},
};

impl Root {
    /// Adds the bounds that the opening data has for this position and its children.
    pub fn with_opening_data(mut self, engine: &Engine) -> Self {
        let (position, variant, data) = (self.position(), engine.variant(), engine.data());
        if let Some(entry) = book::find(data, &position, variant) {
            if let Some(margin) = entry.margin {
                self.learn_max_margin(margin);
            }
            for &pit in &entry.pits {
                self.learn_min_margin(pit, entry.margin.unwrap_or(1));
            }
        }
        if let Some(entry) = atlas::find(data, &position, variant) {
            entry.moves().for_each(|(pit, margin)| self.learn_margin(pit, margin));
        }
        self.learn_child_bounds(|pits| bounds::find(data, pits, variant));
        for played in position.moves_by(variant) {
            self.look_up_after(data, &played, variant);
        }
        if let Some(bounds) = bounds::find(data, Pits::of(&position), variant) {
            self.learn_max_margin(self.margin(bounds.most));
            self.learn_lower_bound(bounds.least);
        }
        match six_seed_results::mover_wins(data, &position, variant) {
            Some(true) => self.learn_lower_bound(self.share_for(1)),
            // The total of seeds is even, so every margin is even, and a loss is by at least 2.
            Some(false) => self.learn_max_margin(-2),
            None => {}
        }
        self
    }

    fn look_up_after(&mut self, data: &EngineData, played: &Move, variant: Variant) {
        let in_atlas = atlas::find(data, &played.after, variant).map(|it| it.margin());
        if let Some(margin) = in_atlas.or_else(|| book::find(data, &played.after, variant)?.margin)
        {
            self.learn_margin(played.pit, if played.goes_again() { margin } else { -margin });
        }
    }
}
