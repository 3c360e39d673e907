//! A model-based test of live games. Two friends with two tabs each play through a relay that
//! loses, delays, repeats and forgets messages. Their games are compared with a simple model, which
//! records the moves that were really made.

use mancala::{
    game::{
        house_rules::Deal, house_rules::HouseRules, live::series::Rematch, play::Action,
        session::Session,
    },
    record::finished::history,
    rules::{Game, Seeds},
};
use proptest::prelude::*;

use crate::{friends::*, support::*};

/// One thing that a player or the relay does.
#[derive(Clone, Debug)]
enum Step {
    Play(usize),
    /// A player resigns only on their own turn, so that each game has exactly one ending.
    Resign,
    OfferRematch(Rematch),
    /// Posts the message that is due. The relay may acknowledge it and still lose it.
    Post {
        is_lost: bool,
    },
    /// Delivers any message that was ever posted, counting back from the latest.
    Receive(usize),
    /// The player sends their turn link by hand, and the friend opens it.
    SendLinkByHand,
    Reconnect,
    Reload,
    RelayForgets,
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => (0..6usize).prop_map(Step::Play),
        1 => Just(Step::Resign),
        3 => prop::sample::select(Rematch::ALL).prop_map(Step::OfferRematch),
        10 => prop::bool::weighted(0.2).prop_map(|is_lost| Step::Post { is_lost }),
        10 => prop_oneof![0..2usize, 0..99usize].prop_map(Step::Receive),
        1 => Just(Step::SendLinkByHand),
        2 => Just(Step::Reconnect),
        1 => Just(Step::Reload),
        1 => Just(Step::RelayForgets),
    ]
}

/// The simulated relay, and the model of what was played.
#[derive(Default)]
struct World {
    ever_posted: Vec<String>,
    /// The messages that the relay still has, and replays when a player reconnects.
    relay: Vec<String>,
    /// Each game of the series, as the player who acted last in it has it.
    played: Vec<Session>,
}

impl World {
    fn act(&mut self, friend: &mut Friend, action: Action) {
        assert!(friend.act(action));
        let after = friend.game();
        self.played.truncate(after.round().into());
        self.played.push(after);
    }

    fn reconnect(&self, friend: &mut Friend) {
        friend.messenger.reset();
        for text in &self.relay {
            friend.receive(text);
        }
    }

    fn apply(&mut self, step: Step, friend: &mut Friend, other: &mut Friend) {
        let ours = friend.game();
        match step {
            Step::Play(choice) if ours.awaits_player() => {
                let pits = ours.game().position().legal_moves().collect::<Vec<_>>();
                self.act(friend, Action::Play(pits[choice % pits.len()]));
            }
            Step::Resign if ours.awaits_player() && ours.can_resign() => {
                self.act(friend, Action::Resign);
            }
            Step::Play(_) | Step::Resign => {}
            Step::OfferRematch(board) => drop(friend.act(Action::OfferRematch(board))),
            Step::Post { is_lost } => {
                let text = friend.post();
                self.ever_posted.extend(text.clone());
                self.relay.extend(text.filter(|_| !is_lost));
            }
            Step::Receive(back) => {
                if let Some(text) = self.ever_posted.iter().rev().cycle().nth(back) {
                    friend.receive(text);
                }
            }
            Step::SendLinkByHand => drop(other.open(&friend.link())),
            Step::Reconnect => self.reconnect(friend),
            Step::Reload => *friend = Friend::in_new_tab(&friend.storage),
            Step::RelayForgets => self.relay.clear(),
        }
    }

    fn finished_games(&self) -> Vec<Game> {
        self.played.iter().filter(|it| it.is_over()).map(|it| it.game().clone()).collect()
    }
}

proptest! {
    #![proptest_config(proptest_config(200))]

    #[test]
    fn friends_see_only_moves_that_were_played_and_agree_after_reconnecting(
        steps in prop::collection::vec((0..2usize, 0..2usize, any_step()), 1..400),
    ) {
        let house = HouseRules { seeds: Seeds::new(2).unwrap(), deal: Deal::Random, ..HouseRules::default() };
        let mut players = Friend::pair(house).map(|it| [Friend::in_new_tab(&it.storage), it]);
        let mut world = World::default();
        for (player, tab, step) in steps {
            let [ours, theirs] = players.get_disjoint_mut([player, 1 - player]).unwrap();
            let before = ours[tab].game();
            world.apply(step, &mut ours[tab], &mut theirs[tab]);
            let after = ours[tab].game();
            prop_assert!(after.progress() >= before.progress(), "a game was set back");
            match world.played.get(usize::from(after.round())) {
                Some(truth) => prop_assert!(truth.game().continues(after.game())),
                None => prop_assert!(after.game().pits().is_empty()),
            }
            prop_assert_eq!(ours[tab].conflict(), None, "honest play caused a conflict");
        }

        let [[mut ana, _], [mut bo, _]] = players;
        world.reconnect(&mut ana);
        world.reconnect(&mut bo);
        exchange(&mut ana, &mut bo);
        let summary = |it: Session| {
            (it.id(), it.copy_to_send().game().clone(), it.resigned(), it.series_score())
        };
        prop_assert_eq!(summary(ana.game()), summary(bo.game()));
        for mut friend in [ana, bo] {
            let recorded = history(&mut friend.archive).into_iter().map(|it| it.session.game().clone());
            prop_assert_eq!(recorded.collect::<Vec<_>>(), world.finished_games());
        }
    }
}
