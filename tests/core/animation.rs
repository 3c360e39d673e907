//! The animation of a game's moves.

use fastrand::Rng;
use mancala::{
    game::{
        animation::{Animation, Cue, Pace},
        scene::{Flourish, Scene},
        sound::Sound,
    },
    rules::{Game, Hole, Side, Variant},
};

use crate::support::*;

const PACE: Pace = Pace { beat: 100, pause: 400, has_sound: true };

/// Advances the animation until it has caught up with the game, and returns all of its cues.
fn play_through(animation: &mut Animation, game: &Game, first: Cue, pace: Pace) -> Vec<Cue> {
    let mut cues = vec![first];
    while cues.last().unwrap().wait.is_some() {
        cues.push(animation.advance(game, pace));
    }
    cues
}

/// Animates the change from one list of moves to another.
fn animate(from: &str, to: &str, pace: Pace) -> (Animation, Vec<Cue>) {
    let mut animation = Animation::at_rest(game(from), pace);
    let first = animation.follow(&game(to), pace).unwrap();
    let cues = play_through(&mut animation, &game(to), first, pace);
    (animation, cues)
}

fn sounds(cues: &[Cue]) -> Vec<Sound> {
    cues.iter().flat_map(|cue| cue.sounds.clone()).collect()
}

#[test]
fn each_sown_seed_makes_one_sound_and_the_animation_ends_on_the_games_position() {
    let (animation, cues) = animate("", WON, PACE);
    assert_eq!((&animation.shown, animation.sowing), (&game(WON), None));
    assert_eq!(animation.scene.counts, game(WON).position().holes());
    let sown: usize = game(WON).history().map(|played| played.path().count()).sum();
    let heard = sounds(&cues).into_iter().filter(|sound| matches!(sound, Sound::Drop { .. }));
    assert_eq!(heard.count(), sown);
    assert_eq!(sounds(&animate("", WON, Pace { has_sound: false, ..PACE }).1), []);
}

#[test]
fn at_instant_speed_each_move_has_only_the_sound_of_its_ending_and_moves_are_separated_by_a_pause()
{
    let (_, cues) = animate("", "362", Pace { beat: 0, ..PACE });
    assert_eq!(Vec::from_iter(cues.iter().map(|cue| cue.wait)), [Some(400), Some(400), None]);
    assert_eq!(sounds(&cues).iter().filter(|it| matches!(it, Sound::Drop { .. })).count(), 3);
    assert!(cues[0].sounds.contains(&Sound::FreeTurn));
}

#[test]
fn a_move_added_during_an_animation_is_shown_after_it() {
    let mut animation = Animation::at_rest(game(""), PACE);
    let first = animation.follow(&game("3"), PACE).unwrap();
    assert_eq!(animation.follow(&game("36"), PACE), None);
    assert_eq!(animation.sowing.unwrap().pit, pit(3));
    play_through(&mut animation, &game("36"), first, PACE);
    assert_eq!(animation.shown, game("36"));
}

#[test]
fn a_change_that_removes_the_animated_move_cancels_the_animation() {
    for changed in ["3", "35", "", "1"] {
        let mut animation = Animation::at_rest(game("3"), PACE);
        animation.follow(&game("36"), PACE);
        assert_eq!(animation.follow(&game(changed), PACE), Some(Cue::default()));
        assert_eq!((&animation.shown, animation.sowing), (&game(changed), None));
        assert_eq!(animation.scene.counts, game(changed).position().holes());
    }
}

#[test]
fn a_hurried_turn_is_shown_instantly_until_the_other_side_moves() {
    let mut animation = Animation::at_rest(game(""), PACE);
    animation.follow(&game("3"), PACE);
    animation.skip_turn(&game("3"), PACE);
    assert!(animation.pause(PACE) < PACE.pause);
    assert_eq!(animation.follow(&game("36"), PACE).unwrap().wait, None);
    assert_eq!((&animation.shown, animation.pause(PACE)), (&game("36"), PACE.pause));
    animation.follow(&game("362"), PACE);
    assert_eq!(animation.sowing.unwrap().pit, pit(2));
}

#[test]
fn a_rewind_pauses_and_then_animates_the_remaining_moves() {
    let mut animation = Animation::at_rest(game("3625"), PACE);
    let first = animation.rewind(&game("3625"), 2, PACE);
    assert_eq!((&animation.shown, first.wait), (&game("36"), Some(PACE.pause)));
    assert_eq!(animation.follow(&game("3625"), PACE), None);
    play_through(&mut animation, &game("3625"), first, PACE);
    assert_eq!(animation.shown, game("3625"));
}

#[test]
fn a_timer_that_fires_after_the_game_was_replaced_jumps_to_the_new_game() {
    let mut animation = Animation::at_rest(game("3625"), PACE);
    animation.rewind(&game("3625"), 2, PACE);
    assert_eq!(animation.advance(&game("123"), PACE), Cue::default());
    assert_eq!(animation.scene.counts, game("123").position().holes());
}

/// A game in which South's pit 1 captures this many seeds, its own included, before and after that.
fn capture_of(seeds: u8) -> [Game; 2] {
    let literal = format!("<6,0,0,1,0,2,0,0,0,1,0,0,0,{},3>", seeds - 1);
    let before = Game::set_up(position(&literal), Variant::Standard);
    [before.clone(), before.then(&[pit(1)])]
}

fn duration(cues: &[Cue]) -> u32 {
    cues.iter().filter_map(|cue| cue.wait).sum()
}

#[test]
fn an_ordinary_move_takes_one_lift_and_a_beat_for_each_seed() {
    assert_eq!(duration(&animate("", "1", PACE).1), 130 + 4 * PACE.beat);
}

#[test]
fn a_capture_pauses_is_lifted_flies_home_and_lands_with_its_number() {
    let [before, after] = capture_of(7);
    let frames = Scene::of(&before).frames(&after.history().next().unwrap());
    let held = |scene: &Scene| scene.places().iter().filter(|place| place.is_held).count();
    let steps = frames.iter().map(|it| (it.flourish, held(&it.scene), it.scene.counts[6]));
    let announced = Some(Flourish::Capture(Side::South, Hole::Pit(Side::South, pit(2))));
    let landed = Some(Flourish::Gain(Side::South, 7));
    assert_eq!(
        Vec::from_iter(steps.skip(2)),
        [(announced, 0, 0), (announced, 7, 0), (announced, 0, 0), (landed, 0, 7), (landed, 0, 7)]
    );
}

#[test]
fn a_larger_pile_gets_a_longer_moment() {
    let [small, large] = [2, 12].map(|seeds| {
        let [before, after] = capture_of(seeds);
        let mut animation = Animation::at_rest(before, PACE);
        let first = animation.follow(&after, PACE).unwrap();
        duration(&play_through(&mut animation, &after, first, PACE))
    });
    assert!(small < large, "{small} {large}");
}

#[test]
fn a_flourish_can_be_skipped_but_the_sowing_before_it_cannot() {
    let [before, after] = capture_of(7);
    let mut animation = Animation::at_rest(before, PACE);
    animation.follow(&after, PACE);
    while animation.flourish.is_none() {
        assert_eq!(animation.skip_flourish(&after, PACE), None);
        animation.advance(&after, PACE);
    }
    let cue = animation.skip_flourish(&after, PACE);
    assert_eq!(cue, Some(Cue { sounds: vec![Sound::Capture(7)], wait: None }));
    assert_eq!((&animation.shown, &animation.scene), (&after, &Scene::of(&after)));
    assert_eq!(animation.skip_flourish(&after, PACE), None);
}

#[test]
fn a_flourish_outlasts_its_move_at_any_speed_until_the_next_move_or_an_undo() {
    for pace in [PACE, Pace { beat: 0, ..PACE }] {
        for next in ["36", ""] {
            let (mut animation, _) = animate("", "3", pace);
            assert_eq!(animation.flourish, Some(Flourish::FreeTurn(Side::South)));
            animation.follow(&game(next), pace);
            assert_eq!(animation.flourish, None);
        }
    }
}

#[test]
fn a_falling_seed_is_a_short_click_that_varies_and_rings_on_other_seeds() {
    let to = mancala::rules::Hole::Pit(Side::South, pit(1));
    let mut rng = Rng::with_seed(1);
    let [first, second, on_seeds] = [0, 0, 3].map(|onto| Sound::Drop { to, onto }.tones(&mut rng));
    assert_ne!(first, second);
    assert!(on_seeds.len() > first.len());
    assert!(on_seeds.iter().all(|tone| tone.length_ms <= 60));
}
