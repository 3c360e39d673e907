//! The flags that every subcommand takes.

use clap::Args;
use mancala::rules::{Capture, Rules, Seeds, Side, Sowing, Variant, VariantError};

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
    /// Fixes the random choices
    #[arg(long, global = true, value_name = "N")]
    rng: Option<u64>,
}

/// Flags that make sense together.
#[derive(Clone, Copy)]
pub struct Options {
    rules: Rules,
    pub rng: Option<u64>,
}

impl TryFrom<Flags> for Options {
    type Error = VariantError;

    fn try_from(Flags { seeds, capture, sowing, first, rng }: Flags) -> Result<Self, VariantError> {
        Ok(Self { rules: Rules::of(seeds, Variant::new(sowing, capture)?, first), rng })
    }
}

impl Options {
    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn variant(self) -> Variant {
        self.rules.variant()
    }

    /// Measurements and generated data repeat exactly unless `--rng` says otherwise.
    pub fn repeatable_seed(self) -> u64 {
        self.rng.unwrap_or(1)
    }
}
