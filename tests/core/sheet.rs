//! The sheet (a dialog) in which the player chooses a new game.

use mancala::{
    engine::levels::Level,
    game::{
        choices::{Choices, Mode},
        head_start::HeadStart,
        house_rules::Deal,
        house_rules::HouseRules,
        id::GameId,
        kind::Kind,
        names::Names,
        settings::Settings,
        sheet::{Rule, Sheet, SheetAction},
    },
    rules::{Capture, Seeds, Side, Variant},
};

use crate::support::*;

fn seeds(count: u8) -> SheetAction {
    SheetAction::Rule(Rule::Seeds(Seeds::new(count).unwrap()))
}

fn choices_after(mut sheet: Sheet, actions: impl IntoIterator<Item = SheetAction>) -> Choices {
    for action in actions {
        sheet.reduce(action);
    }
    sheet.choices()
}

fn default_sheet() -> Sheet {
    Sheet::open(&Settings::default(), &session(1, ""))
}

#[test]
fn the_sheet_opens_with_the_choices_of_the_current_game() {
    let master = session(1, "").with_kind(Kind::computer(Level::Master));
    assert_eq!(Sheet::open(&Settings::default(), &master).choices().level, Level::Master);
}

#[test]
fn changing_a_rule_keeps_the_mode_and_the_names() {
    let names = Names::default().with(Side::South, "Red").with(Side::North, "Blue");
    let current = session(1, "3").with_kind(same_device()).with_names(names.clone());
    let chosen = choices_after(Sheet::open(&Settings::default(), &current), [seeds(5)]);
    assert_eq!(
        (chosen.mode, chosen.names, chosen.house.seeds.count()),
        (Mode::SameDevice, names, 5)
    );
}

#[test]
fn a_choice_is_restored_when_the_choice_that_ruled_it_out_is_undone() {
    let fair = || SheetAction::Rule(Rule::Deal(Deal::Fair));
    assert_eq!(choices_after(default_sheet(), [fair(), seeds(5)]).house.deal, Deal::Even);
    assert_eq!(choices_after(default_sheet(), [fair(), seeds(5), seeds(4)]).house.deal, Deal::Fair);

    let rules = [
        Rule::Capture(Capture::Empty),
        Rule::Game(Variant::Avalanche),
        Rule::Game(Variant::Standard),
    ];
    let chosen = choices_after(default_sheet(), rules.map(SheetAction::Rule));
    assert_eq!(chosen.house.variant, Variant::EmptyCapture);
}

#[test]
fn a_name_is_kept_after_switching_to_another_mode_and_back() {
    let actions = [
        SheetAction::Mode(Mode::SameDevice),
        SheetAction::Name(Side::North, "Blue".into()),
        SheetAction::Mode(Mode::Remote),
        SheetAction::Mode(Mode::SameDevice),
    ];
    assert_eq!(choices_after(default_sheet(), actions).names.of(Side::North), "Blue");
}

#[test]
fn games_by_link_keep_their_own_rules_until_one_is_changed() {
    let six = HouseRules { seeds: Seeds::new(6).unwrap(), ..HouseRules::default() };
    let remote = Choices { house: six, ..Choices::default() };
    let sheet = Sheet::open(&Settings { remote, ..Settings::default() }, &session(1, ""));
    assert_eq!(choices_after(sheet.clone(), [SheetAction::Mode(Mode::Remote)]).house, six);
    assert_eq!(
        choices_after(sheet.clone(), [SheetAction::Mode(Mode::SameDevice)]).house,
        HouseRules::default()
    );
    assert_eq!(
        choices_after(sheet, [seeds(5), SheetAction::Mode(Mode::Remote)]).house.seeds.count(),
        5
    );
}

#[test]
fn a_head_start_carries_over_to_another_mode_only_if_it_was_just_chosen() {
    let house = HouseRules { head_start: HeadStart::new(Side::South, 2), ..HouseRules::default() };
    let ahead = Choices { house, ..Choices::default() }.start(GameId(1), Side::South);
    let size = |actions: &[SheetAction]| {
        let sheet = Sheet::open(&Settings::default(), &ahead);
        choices_after(sheet, actions.to_vec()).house.head_start.map(HeadStart::seeds)
    };
    let [computer, one_device, remote] =
        [Mode::Computer, Mode::SameDevice, Mode::Remote].map(SheetAction::Mode);
    assert_eq!(size(&[seeds(5), remote]), None);
    assert_eq!(size(&[computer.clone(), one_device.clone()]), None);
    assert_eq!(size(&[one_device.clone(), computer]), Some(2));
    assert_eq!(size(&[SheetAction::Rule(Rule::HeadStart(4)), one_device]), Some(4));
}
