//! A model-based test of the record. Two browsers with two tabs each take random steps, and after
//! every step the browser's record is compared with a simple model of what it should contain.

use mancala::{
    game::{
        choices::{Choices, Mode},
        house_rules::HouseRules,
        id::GameId,
        live::rematch::Rematch,
        merge::Source,
        outcome::Outcome,
        play::Action,
        session::Session,
    },
    record::{
        archive::Archive,
        backup::Backup,
        batches::Batched,
        deletion,
        finished::history,
        live,
        ongoing::{self, Arrival, CURRENT},
        restore::{Erased, Restorer},
        tally,
    },
    relay::messenger::{Message, Messenger, TurnReceipt},
    rules::{Seeds, Side},
};
use proptest::prelude::*;

use crate::{
    friends::{channel, live_on},
    model_record::{GameKey, Model, fixed_outcome},
    model_steps::{Step, any_step},
    support::*,
};

struct Tab {
    archive: Archive,
    shown: Session,
}

struct Browser {
    storage: Storage,
    tabs: Vec<Tab>,
    clock: u64,
    model: Model,
    /// The tab that was in use when storage became full. Only that tab has the unsaved changes in
    /// memory, so it takes every step until there is room again.
    tab_with_unsaved_data: Option<usize>,
}

/// Everything that passes between the browsers, and the counter for new game ids.
#[derive(Default)]
struct World {
    links: Vec<String>,
    messages: Vec<Message>,
    backups: Vec<(String, Model)>,
    last_id: u64,
}

impl World {
    /// Starts a game on a random board with two seeds a pit, so that games are short and rarely
    /// identical.
    fn new_game(&mut self, by_link: bool) -> Session {
        self.last_id += 1;
        let house = HouseRules {
            seeds: Seeds::new(2).unwrap(),
            deal: "random".parse().unwrap(),
            ..HouseRules::default()
        };
        let mode = if by_link { Mode::Remote } else { Mode::Computer };
        Choices { mode, house, ..Choices::default() }.start(GameId(self.last_id << 32), Side::South)
    }
}

impl Browser {
    fn new(world: &mut World) -> Self {
        let storage = Storage::default();
        let shown = world.new_game(false);
        ongoing::save(&mut storage.tab(), &shown);
        let tabs = (0..2).map(|_| Tab { archive: storage.tab(), shown: shown.clone() }).collect();
        Self {
            storage,
            tabs,
            clock: 1_000_000,
            model: Model::default(),
            tab_with_unsaved_data: None,
        }
    }

    fn act(&mut self, tab: usize, action: Action) {
        self.change(tab, |archive, shown, now| ongoing::dispatch(archive, shown, action, now));
    }

    /// Changes the game on screen. A tab that is out of date only catches up, as in the page.
    fn change(
        &mut self,
        tab: usize,
        change: impl FnOnce(&mut Archive, &Session, u64) -> Option<Session>,
    ) {
        self.clock += 1;
        let Tab { archive, shown } = &mut self.tabs[tab];
        if let Some(newer) = ongoing::catch_up(archive, shown) {
            *shown = newer;
        } else if let Some(next) = change(archive, shown, self.clock) {
            *shown = next.clone();
            self.note_if_finished(tab, &next);
        }
    }

    /// Adds the game to the model, if it has just finished.
    fn note_if_finished(&mut self, tab: usize, session: &Session) {
        if !session.is_over() || self.model.finished.contains_key(&GameKey::of(session)) {
            return;
        }
        self.model.finished.insert(GameKey::of(session), fixed_outcome(session));
        if session.counted_outcome() == Some(Outcome::Win) {
            self.model.victories.insert(GameKey::of(session));
            self.model.best = self.model.best_shown();
            let strip = tally::read(&mut self.tabs[tab].archive).recent;
            assert_eq!(
                strip.last().map(|it| &it.session),
                Some(session),
                "the latest game comes last"
            );
        }
    }

    /// Like [`Browser::note_if_finished`], but a rematch also finishes the game before it.
    fn note_arrival(&mut self, tab: usize, before: Option<&Session>, after: &Session) {
        if let Some(before) = before.filter(|it| it.is_live() && it.round() + 1 == after.round()) {
            self.model.finished.insert(GameKey::of(before), None);
        }
        self.note_if_finished(tab, after);
    }

    fn play(&mut self, tab: usize, choice: u8) {
        let shown = &self.tabs[tab].shown;
        let pits: Vec<_> = shown.game().position().legal_moves().collect();
        let Some(&pit) = pits.get(usize::from(choice) % pits.len().max(1)) else { return };
        let action = if shown.awaits_player() {
            Action::Play(pit)
        } else {
            Action::ComputerPlays(shown.state_id(), pit)
        };
        self.act(tab, action);
    }

    fn open(&mut self, tab: usize, link: &str, adopts: bool) {
        let sent = read_turn(link);
        let archive = &mut self.tabs[tab].archive;
        let before = ongoing::find_our_copy(archive, &sent);
        let (opened, arrival) = ongoing::receive(archive, sent, Source::Link, self.clock);
        let take_seat = Action::TakeSeat(opened.near_side());
        let opened = ongoing::dispatch(archive, &opened, take_seat, self.clock).unwrap_or(opened);
        if let Some(before) = &before {
            assert_eq!(opened.near_side(), before.near_side(), "a game has one side in a browser");
        }
        self.tabs[tab].shown = opened.clone();
        self.note_arrival(tab, before.as_ref(), &opened);
        if let (Arrival::Conflict(theirs), true) = (arrival, adopts) {
            self.change(tab, |archive, ours, now| {
                ongoing::merge_in(archive, ours, &theirs, Source::PlayersChoice, now)
            });
        }
    }

    fn load(&mut self, tab: usize, file: &str, saved: &Model) {
        let restored = restore(&mut self.tabs[tab].archive, file);
        assert!(restored.refused.is_empty() && restored.no_room.is_none());
        self.model.merge(saved);
    }

    /// Loads a backup. Partway through, the other tab saves a backup or erases the record.
    fn interrupt_load(
        &mut self,
        tab: usize,
        file: &str,
        saved: &Model,
        steps: usize,
        erases: bool,
    ) {
        let [loading, other] = self.tabs.get_disjoint_mut([tab, 1 - tab]).unwrap();
        let mut restorer = Restorer::new(Backup::read(file).unwrap(), &mut loading.archive, 0);
        let mut work = std::iter::repeat_with(|| restorer.step(&mut loading.archive));
        let ended_early = work.by_ref().take(steps).flatten().next();
        if erases {
            erase_record(&mut other.archive);
            assert!(ended_early.is_some() || work.flatten().next() == Some(Err(Erased)));
            self.model = Model::default();
            return;
        }
        let midway = backup_of(&mut other.archive);
        ended_early.or_else(|| work.flatten().next()).unwrap().unwrap();

        let mut elsewhere = Storage::default().tab();
        restore(&mut elsewhere, &midway);
        let recorded: Vec<_> =
            history(&mut elsewhere).iter().map(|it| GameKey::of(&it.session)).collect();
        assert!(
            self.model.finished.keys().all(|game| recorded.contains(game)),
            "a backup lost a game"
        );
        let shown_before = self.model.best_shown();
        self.model.merge(saved);
        let highest = self.model.best_shown().max(shown_before);
        assert!(tally::read(&mut elsewhere).best as usize <= highest, "Best is too high");
    }

    fn apply(&mut self, tab: usize, step: &Step, world: &mut World) {
        let is_full = self.tab_with_unsaved_data.is_some();
        let Tab { archive, shown } = &mut self.tabs[tab];
        match *step {
            Step::Play(choice) => self.play(tab, choice),
            Step::Finish(random_seed) => {
                let mut rng = fastrand::Rng::with_seed(random_seed.into());
                for _ in 0..40 {
                    self.play(tab, rng.u8(..));
                }
            }
            Step::Undo => self.act(tab, Action::Undo),
            Step::NewGame { by_link } => {
                *shown = world.new_game(by_link);
                ongoing::save(archive, shown);
            }
            Step::NewLiveGame => {
                let live = live_on(channel(world.last_id as u8));
                *shown = world.new_game(true).with_transport(live);
                ongoing::save(archive, shown);
                world.links.push(turn_link(shown.copy_to_send()));
            }
            Step::Resign => self.act(tab, Action::Resign),
            Step::OfferRematch => self.act(tab, Action::Answer(Rematch::NewBoard)),
            Step::Post => {
                let due = |channel| {
                    Messenger::default().due(archive, channel, TurnReceipt::Send, self.clock)
                };
                world.messages.extend(shown.channel().and_then(due));
            }
            Step::Receive(back) => {
                let Some(message) = world.messages.iter().rev().cycle().nth(back) else { return };
                let Some(before) = live::find(archive, message.channel) else { return };
                let now = self.clock;
                if let Some(update) = Messenger::default().receive(
                    archive,
                    message.channel,
                    &message.text(),
                    now,
                    now,
                ) {
                    self.note_arrival(tab, Some(&before), &update.session);
                }
            }
            Step::SendLink => {
                world.links.extend(shown.has_turn_to_send().then(|| turn_link(shown.for_friend())))
            }
            Step::OpenLink { link, adopts } => {
                // Usually open the latest link, so that games get finished.
                if let Some(link) =
                    world.links.iter().rev().cycle().nth(if link < 60 { 0 } else { link })
                {
                    self.open(tab, link, adopts);
                }
            }
            Step::RestartWins => {
                restart_wins(archive);
                self.model.best = self.model.best_shown();
                self.model.set_aside.extend(self.model.victories.clone());
            }
            Step::DeleteFinished(index) => {
                if let Some(entry) = history(archive).iter().cycle().nth(index) {
                    deletion::delete_game(archive, &entry.session);
                    self.model.best = self.model.best_shown();
                    self.model.finished.remove(&GameKey::of(&entry.session));
                    self.model.victories.remove(&GameKey::of(&entry.session));
                }
            }
            Step::DeleteUnfinished(index) => {
                if let Some(game) =
                    ongoing::unfinished_remote_games(archive).iter().cycle().nth(index)
                {
                    deletion::delete_game(archive, game);
                }
            }
            Step::EraseRecord => {
                erase_record(archive);
                self.model = Model::default();
            }
            Step::SaveBackup => world.backups.push((backup_of(archive), self.model.clone())),
            Step::LoadBackup(index) if !is_full => {
                if let Some((file, saved)) = world.backups.iter().cycle().nth(index) {
                    self.load(tab, file, saved);
                }
            }
            Step::InterruptedLoad { file, steps, erases } if !is_full => {
                if let Some((file, saved)) = world.backups.iter().cycle().nth(file).cloned() {
                    self.interrupt_load(tab, &file, &saved, steps, erases);
                }
            }
            Step::FillStorage => {
                self.storage.is_full.set(true);
                self.tab_with_unsaved_data = Some(tab);
            }
            Step::FreeStorage => {
                self.storage.is_full.set(false);
                self.tab_with_unsaved_data = None;
                archive.flush();
            }
            Step::Reload if !is_full => {
                *archive = self.storage.tab();
                *shown = archive.load(CURRENT).unwrap();
            }
            Step::SetClock(time) => self.clock = time,
            Step::LoadBackup(_)
            | Step::InterruptedLoad { .. }
            | Step::PlayElsewhere { .. }
            | Step::Reload => {}
        }
    }

    /// A page stops showing a game as soon as any tab has deleted it.
    fn leave_deleted_games(&mut self) {
        for Tab { archive, shown } in &mut self.tabs {
            if shown.is_live() && ongoing::is_deleted(archive, shown) {
                *shown = archive.load(CURRENT).unwrap();
            }
        }
    }

    /// Every unfinished remote game, and the game on the play page.
    fn games(&mut self, tab: usize) -> Vec<Session> {
        let archive = &mut self.tabs[tab].archive;
        let games =
            ongoing::unfinished_remote_games(archive).into_iter().chain(archive.load(CURRENT));
        games.collect()
    }

    /// Asserts that the record agrees with the model.
    fn check(&mut self, tab: usize) {
        let mut fresh = self.storage.tab();
        let archive = if self.tab_with_unsaved_data.is_some() {
            &mut self.tabs[tab].archive
        } else {
            &mut fresh
        };
        let mut recorded: Vec<_> = history(archive)
            .iter()
            .map(|it| (GameKey::of(&it.session), fixed_outcome(&it.session)))
            .collect();
        recorded.sort();
        assert_eq!(
            recorded,
            Vec::from_iter(self.model.finished.clone()),
            "a game was lost or duplicated, or its outcome changed"
        );
        let tally = tally::read(archive);
        assert_eq!(
            (tally.wins as usize, tally.best as usize),
            (self.model.wins(), self.model.best_shown())
        );
    }
}

/// Performs [`Step::PlayElsewhere`], which needs both browsers.
fn play_elsewhere(home: &mut Browser, away: &mut Browser, moves: u8, world: &mut World) {
    let current = |browser: &Browser| browser.storage.tab().load::<Session>(CURRENT).unwrap();
    let carried = current(home);
    away.apply(0, &Step::NewGame { by_link: false }, world);
    away.load(0, &backup_of(&mut home.tabs[0].archive), &home.model);
    away.apply(0, &Step::Reload, world);
    let has_arrived = current(away) == carried;
    for choice in 0..moves {
        away.play(0, choice);
    }
    home.load(0, &backup_of(&mut away.tabs[0].archive), &away.model);
    if has_arrived {
        assert_eq!(
            current(home).game(),
            current(away).game(),
            "the game did not come back with its new moves"
        );
    }
    away.check(0);
    assert_eq!(
        (home.model.finished.len(), home.model.wins()),
        (away.model.finished.len(), away.model.wins())
    );
}

proptest! {
    #![proptest_config(proptest_config(200))]

    #[test]
    fn the_record_agrees_with_the_model_after_every_step(
        steps in prop::collection::vec((0..2usize, 0..2usize, any_step()), 1..150),
    ) {
        let mut world = World::default();
        let mut browsers = [Browser::new(&mut world), Browser::new(&mut world)];
        for (browser, tab, step) in steps {
            if let Step::PlayElsewhere { moves } = step
                && browsers.iter().all(|it| it.tab_with_unsaved_data.is_none())
            {
                let [home, away] = browsers.get_disjoint_mut([browser, 1 - browser]).unwrap();
                play_elsewhere(home, away, moves, &mut world);
            }
            let browser = &mut browsers[browser];
            let tab = browser.tab_with_unsaved_data.unwrap_or(tab);
            let before = browser.games(tab);
            browser.apply(tab, &step, &mut world);
            browser.leave_deleted_games();
            browser.check(tab);

            let may_lose_moves = matches!(step, Step::Undo | Step::OpenLink { adopts: true, .. });
            let was_loaded = matches!(step, Step::LoadBackup(_) | Step::InterruptedLoad { .. });
            for session in browser.games(tab) {
                let game = session.game();
                let earlier = before.iter().find(|it| it.id() == session.id()).filter(|_| !may_lose_moves);
                let Some(earlier) = earlier.map(Session::game) else { continue };
                let ended_elsewhere = was_loaded && game.position().is_over();
                // One side of a live game that was played in two browsers can take the other's moves.
                let took_other_version = session.is_live() && !earlier.continues(game);
                prop_assert!(ended_elsewhere || took_other_version || game.continues(earlier), "{step:?} set a game back");
            }
        }
    }
}
