//! The flags that every subcommand takes.

use std::{
    io::{Write, stderr},
    sync::Once,
};

use clap::Args;
use mancala::rules::{
    Capture, Position, PositionError, Rules, Seeds, Side, Sowing, Stores, Variant, VariantError,
};

#[derive(Args)]
#[command(next_help_heading = "House rules and chance")]
pub struct Flags {
    /// Seeds in each pit at the start, from 1 to 6
    #[arg(long, global = true, value_name = "N", default_value_t = Seeds::STANDARD)]
    seeds: Seeds,
    /// standard (the default), empty to store a last seed that has nothing across, or none
    #[arg(long, global = true, value_name = "RULE")]
    capture: Option<Capture>,
    /// single, or avalanche to sow on from a pit that has seeds. Avalanche has no captures
    #[arg(long, global = true, value_name = "RULE", default_value_t)]
    sowing: Sowing,
    /// Who moves first: south or north
    #[arg(long, global = true, value_name = "SIDE", default_value_t)]
    first: Side,
    /// In a board of 14 plain numbers: last (the default) if each store follows its row, or first
    #[arg(long, global = true, value_name = "PLACE")]
    stores: Option<Stores>,
    /// Fixes the random choices
    #[arg(long, global = true, value_name = "N")]
    rng: Option<u64>,
}

/// Flags that make sense together.
#[derive(Clone, Copy)]
pub struct Options {
    rules: Rules,
    stores: Option<Stores>,
    pub rng: Option<u64>,
}

impl TryFrom<Flags> for Options {
    type Error = VariantError;

    fn try_from(
        Flags { seeds, capture, sowing, first, stores, rng }: Flags,
    ) -> Result<Self, VariantError> {
        Ok(Self { rules: Rules::of(seeds, Variant::new(sowing, capture)?, first), stores, rng })
    }
}

impl Options {
    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn variant(self) -> Variant {
        self.rules.variant()
    }

    /// The first board that makes sense in two ways gets a note on how it was read.
    pub fn position(self, text: &str) -> Result<Position, PositionError> {
        static NOTE: Once = Once::new();
        let reading = Position::read(text, self.stores)?;
        if reading.is_ambiguous() {
            NOTE.call_once(|| {
                let _ = writeln!(
                    stderr(),
                    "note: read 14 numbers as {}, with each store after its row. If the stores come \
                     first, give --stores first; --stores last leaves out this note",
                    reading.position
                );
            });
        }
        Ok(reading.position)
    }

    /// Measurements and generated data repeat exactly unless `--rng` says otherwise.
    pub fn repeatable_seed(self) -> u64 {
        self.rng.unwrap_or(1)
    }
}
