//! The sheet that starts a game.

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
    rules::{Capture, Seeds, Side, Sowing, Variant},
};

use crate::support::*;

fn seeds(count: u8) -> SheetAction {
    SheetAction::Rule(Rule::Seeds(Seeds::new(count).unwrap()))
}

fn after(mut sheet: Sheet, choices: impl IntoIterator<Item = SheetAction>) -> Choices {
    for choice in choices {
        sheet.reduce(choice);
    }
    sheet.choices()
}

fn usual_sheet() -> Sheet {
    Sheet::open(&Settings::default(), &session(1, ""))
}

#[test]
fn it_opens_on_the_game_on_the_board() {
    let master = session(1, "").with_kind(Kind::computer(Level::Master));
    assert_eq!(Sheet::open(&Settings::default(), &master).choices().level, Level::Master);
}

#[test]
fn a_change_of_rules_keeps_the_same_two_people() {
    let names = Names::default().with(Side::South, "Red").with(Side::North, "Blue");
    let beside = session(1, "3").with_kind(same_device()).with_names(names.clone());
    let chosen = after(Sheet::open(&Settings::default(), &beside), [seeds(5)]);
    assert_eq!(
        (chosen.mode, chosen.names, chosen.house.seeds.count()),
        (Mode::SameDevice, names, 5)
    );
}

#[test]
fn a_choice_that_another_rules_out_comes_back() {
    let fair = || SheetAction::Rule(Rule::Deal(Deal::Fair));
    assert_eq!(after(usual_sheet(), [fair(), seeds(5)]).house.deal, Deal::Even);
    assert_eq!(after(usual_sheet(), [fair(), seeds(5), seeds(4)]).house.deal, Deal::Fair);

    let rules = [
        Rule::Capture(Capture::Empty),
        Rule::Sowing(Sowing::Avalanche),
        Rule::Sowing(Sowing::Single),
    ];
    let chosen = after(usual_sheet(), rules.map(SheetAction::Rule));
    assert_eq!(chosen.house.variant, Variant::EmptyCapture);
}

#[test]
fn a_name_outlasts_a_look_at_another_kind_of_game() {
    let choices = [
        SheetAction::Mode(Mode::SameDevice),
        SheetAction::Name(Side::North, "Blue".into()),
        SheetAction::Mode(Mode::Remote),
        SheetAction::Mode(Mode::SameDevice),
    ];
    assert_eq!(after(usual_sheet(), choices).names.of(Side::North), "Blue");
}

#[test]
fn games_by_link_keep_their_own_rules_until_one_is_changed() {
    let six = HouseRules { seeds: Seeds::new(6).unwrap(), ..HouseRules::default() };
    let remote = Choices { house: six, ..Choices::default() };
    let sheet = Sheet::open(&Settings { remote, ..Settings::default() }, &session(1, ""));
    assert_eq!(after(sheet.clone(), [SheetAction::Mode(Mode::Remote)]).house, six);
    assert_eq!(
        after(sheet.clone(), [SheetAction::Mode(Mode::SameDevice)]).house,
        HouseRules::default()
    );
    assert_eq!(after(sheet, [seeds(5), SheetAction::Mode(Mode::Remote)]).house.seeds.count(), 5);
}

#[test]
fn a_head_start_goes_to_another_opponent_only_if_it_is_chosen_for_them() {
    let house = HouseRules { head_start: HeadStart::new(Side::South, 2), ..HouseRules::default() };
    let ahead = Choices { house, ..Choices::default() }.start(GameId(1), Side::South);
    let size = |choices: &[SheetAction]| {
        let sheet = Sheet::open(&Settings::default(), &ahead);
        after(sheet, choices.to_vec()).house.head_start.map(HeadStart::seeds)
    };
    let [computer, beside, by_link] =
        [Mode::Computer, Mode::SameDevice, Mode::Remote].map(SheetAction::Mode);
    assert_eq!(size(&[seeds(5), by_link]), None);
    assert_eq!(size(&[computer.clone(), beside.clone()]), None);
    assert_eq!(size(&[beside.clone(), computer]), Some(2));
    assert_eq!(size(&[SheetAction::Rule(Rule::HeadStart(4)), beside]), Some(4));
}
