//! The stored form of the settings.

use serde::{Deserialize, Serialize};

use super::format::{Saved, Unreadable, from_json, parse, to_json};
use crate::{
    engine::levels::Level,
    game::{
        choices::{Choices, Mode, Starter},
        head_start::HeadStart,
        house_rules::Deal,
        house_rules::HouseRules,
        names::Names,
        settings::{Preferences, Settings},
    },
    rules::{Capture, GameType, Seeds, Side, Sowing, Variant},
};

#[derive(Serialize, Deserialize)]
struct ChoicesForm {
    mode: Mode,
    level: Level,
    starter: Starter,
    #[serde(default)]
    game: GameType,
    seeds: u8,
    capture: Capture,
    #[serde(default)]
    sowing: Sowing,
    #[serde(default)]
    board: Deal,
    #[serde(default)]
    head_start: u8,
    #[serde(default)]
    head_start_for: Side,
    south: String,
    north: String,
    #[serde(default)]
    hints: bool,
    /// The choices for remote games, nested inside those for the play page.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by_link: Option<Box<ChoicesForm>>,
}

impl ChoicesForm {
    fn of(choices: &Choices) -> Self {
        let HouseRules { seeds, variant, deal, head_start } = choices.house;
        Self {
            mode: choices.mode,
            level: choices.level,
            starter: choices.starter,
            game: variant.game_type(),
            seeds: seeds.count(),
            capture: variant.capture(),
            sowing: variant.sowing(),
            board: deal,
            head_start: head_start.map_or(0, HeadStart::seeds),
            head_start_for: head_start.map_or(Side::South, |it| it.side),
            south: choices.names.of(Side::South).to_owned(),
            north: choices.names.of(Side::North).to_owned(),
            hints: choices.hints,
            by_link: None,
        }
    }

    fn choices(&self) -> Result<Choices, Unreadable> {
        let bad = Unreadable::bad_field;
        let house = HouseRules {
            seeds: Seeds::new(self.seeds).ok_or_else(|| bad("seeds"))?,
            variant: Variant::of(self.game, self.sowing, Some(self.capture))
                .map_err(|_| bad("capture"))?,
            deal: self.board,
            head_start: HeadStart::new(self.head_start_for, self.head_start),
        };
        let Self { mode, level, starter, hints, .. } = *self;
        let names = Names::new(&self.south, &self.north);
        Ok(Choices { mode, level, starter, house, names, hints })
    }
}

impl Saved for Settings {
    fn write(&self) -> String {
        #[derive(Serialize)]
        struct Form {
            #[serde(flatten)]
            preferences: Preferences,
            #[serde(flatten)]
            choices: ChoicesForm,
        }

        let by_link = Some(Box::new(ChoicesForm::of(&self.remote)));
        let choices = ChoicesForm { by_link, ..ChoicesForm::of(&self.local) };
        to_json(&Form { preferences: self.preferences, choices })
    }

    fn read(json: &str) -> Result<Self, Unreadable> {
        let form: ChoicesForm = from_json(json)?;
        let mut local = form.choices()?;
        // A remote game has a page of its own, and cannot be the one on the play page.
        if local.mode == Mode::Remote {
            local.mode = Mode::Computer;
        }
        let remote = form.by_link.map(|form| form.choices()).transpose()?.unwrap_or_default();
        Ok(Self { preferences: parse(json)?, local, remote })
    }

    fn merge(self, later: Self) -> Self {
        later
    }
}
