//! A simulation of browsers and a relay, for the model-based test of live games. The relay batches
//! its cache, forgets, repeats and restarts, and the players come and go.

use std::collections::{HashSet, VecDeque};

use fastrand::Rng;
use mancala::{
    game::{
        house_rules::{Deal, HouseRules},
        live::{local::Role, rematch::Rematch},
        play::Action,
        session::Session,
        time::{DAY, HOUR, MINUTE},
    },
    relay::messenger::TurnReceipt,
    rules::{BySide, Seeds, Side},
};

use crate::friends::*;

/// A message on the relay.
#[derive(Clone)]
struct Post {
    nonce: [u8; 12],
    time: u64,
    text: String,
}

pub struct Tab {
    pub page: Friend,
    /// The messages that are on their way, while the tab is connected.
    stream: Option<VecDeque<Post>>,
}

pub struct World {
    rng: Rng,
    now: u64,
    /// Two tabs of the host's browser, two of the guest's, and perhaps one of a third browser.
    pub tabs: Vec<Tab>,
    ever_posted: Vec<Post>,
    cache: Vec<Post>,
    /// Messages that the relay has accepted and passed on, but has not cached yet.
    batch: Vec<Post>,
    is_relay_up: bool,
    /// Every state that a browser of each side has ever held, by [`facts`].
    pub held: BySide<HashSet<String>>,
    /// The game after each action that a player took, with the side and the action.
    pub actions: Vec<(Side, Action, Session)>,
}

/// Everything that the players must agree on, written without the code under test.
pub fn facts(session: &Session) -> String {
    let mut moves = Vec::from_iter(session.game().history());
    while !session.is_over() && moves.last().is_some_and(|it| it.goes_again()) {
        moves.pop();
    }
    let pits = Vec::from_iter(moves.iter().map(|it| it.pit));
    let series = session.series().unwrap();
    let game = (session.id(), session.game().start(), pits, session.resigned());
    format!("{game:?} {:?} {:?} {:?}", session.names(), series.offers, session.series_score())
}

impl World {
    /// `third` is how the third browser answers the question of who it is, if there is one.
    pub fn new(random_seed: u64, third: Option<Action>) -> Self {
        let seeds = Seeds::new(1 + (random_seed % 2) as u8).unwrap();
        let [host, guest] =
            Friend::pair(HouseRules { seeds, deal: Deal::Random, ..HouseRules::default() });
        let mut pages = vec![
            Friend::in_new_tab(&host.storage),
            host,
            Friend::in_new_tab(&guest.storage),
            guest,
        ];
        let invitation = pages[0].link();
        let mut held = BySide::<HashSet<String>>::default();
        held.south.insert(facts(&pages[0].game()));
        if let Some(answer) = third {
            let mut third = Friend { now: NOW + 1, ..Friend::from_link(&invitation) };
            assert!(third.act(answer));
            pages.push(third);
        }
        let tabs = pages.into_iter().map(|page| Tab { page, stream: None }).collect();
        Self {
            rng: Rng::with_seed(random_seed),
            now: NOW,
            tabs,
            ever_posted: Vec::new(),
            cache: Vec::new(),
            batch: Vec::new(),
            is_relay_up: true,
            held,
            actions: Vec::new(),
        }
    }

    /// Takes one random step, and returns the tab that it was taken in.
    pub fn step(&mut self) -> usize {
        let tab = self.rng.usize(..self.tabs.len());
        match self.rng.u8(..100) {
            0..32 => self.act(tab),
            32..52 => self.try_to_post(tab),
            52..66 => _ = self.deliver_one(tab),
            66..76 if self.is_relay_up => self.visit(tab, true, true),
            66..82 => {
                let is_on_screen = self.rng.bool();
                self.open(tab, is_on_screen);
            }
            82..85 => self.tabs[tab].stream = None,
            85..87 => self.send_link_by_hand(tab),
            87..90 => self.cache.append(&mut self.batch),
            90..92 => self.poll(tab),
            92..95 => self.repeat_a_message(tab),
            95 => self.cache.clear(),
            96 => self.restart_relay(),
            _ => self.let_time_pass(),
        }
        self.note_held(tab);
        tab
    }

    fn note_held(&mut self, tab: usize) {
        let game = self.tabs[tab].page.game();
        if game.is_player() {
            self.held[game.near_side()].insert(facts(&game));
        }
    }

    fn act(&mut self, tab: usize) {
        let before = self.tabs[tab].page.game();
        let pit = self.rng.choice(Vec::from_iter(before.game().position().legal_moves()));
        let action = match (self.rng.u8(..60), pit) {
            _ if before.is_over() => Action::Answer(*self.rng.choice(Rematch::ALL).unwrap()),
            (0, _) => Action::Resign,
            (1, _) => Action::Rename(self.rng.choice(["Sam", "", "a+b & c"]).unwrap().to_owned()),
            (_, pit) => Action::Play(pit.unwrap()),
        };
        self.apply(tab, action);
        // An ending often gets a resignation that crosses it, because chance alone rarely does that.
        if !before.is_over() && self.tabs[tab].page.game().is_over() && self.rng.bool() {
            let other = self.rng.usize(..self.tabs.len());
            self.apply(other, Action::Resign);
        }
    }

    fn apply(&mut self, tab: usize, action: Action) {
        let page = &mut self.tabs[tab].page;
        if page.act(action.clone()) {
            let after = page.game();
            assert!(after.is_player(), "a watcher did {action:?}");
            self.actions.push((after.near_side(), action, after));
            self.note_held(tab);
        }
    }

    fn try_to_post(&mut self, tab: usize) {
        let receipt = if self.rng.bool() { TurnReceipt::Wait } else { TurnReceipt::Send };
        let Tab { page, stream } = &mut self.tabs[tab];
        if stream.as_ref().is_some_and(|it| it.is_empty()) {
            page.messenger.note_quiet(self.now);
        }
        let due = page.messenger.due(&mut page.archive, channel(1), receipt, self.now);
        let Some(message) = due.filter(|_| self.is_relay_up) else { return };
        let text = message.text();
        // The response may be lost, or the relay may accept the message and then crash.
        let luck = self.rng.u8(..10);
        if luck != 0 {
            page.messenger.note_posted(&mut page.archive, message, self.now);
        }
        if luck != 1 {
            self.publish(tab, text);
        }
    }

    fn publish(&mut self, tab: usize, text: String) {
        assert!(self.tabs[tab].page.game().is_player(), "a watcher posted");
        let post = Post { nonce: std::array::from_fn(|_| self.rng.u8(..)), time: self.now, text };
        for stream in self.tabs.iter_mut().filter_map(|it| it.stream.as_mut()) {
            stream.push_back(post.clone());
        }
        self.batch.push(post.clone());
        self.ever_posted.push(post);
    }

    /// Returns whether there was a message on its way.
    fn deliver_one(&mut self, tab: usize) -> bool {
        let Tab { page, stream: Some(stream) } = &mut self.tabs[tab] else { return false };
        let Some(post) = stream.pop_front() else { return false };
        if page.messenger.is_new(post.nonce) {
            page.messenger.receive(&mut page.archive, channel(1), &post.text, post.time, self.now);
            self.note_held(tab);
        }
        true
    }

    /// Loads the page again. Its stream gets the cache, but not the batch.
    fn open(&mut self, tab: usize, is_on_screen: bool) {
        let mut page = Friend { now: self.now, ..Friend::in_new_tab(&self.tabs[tab].page.storage) };
        page.messenger.on_screen = is_on_screen.then_some(channel(1));
        let stream = self.cache.clone().into();
        self.tabs[tab] = Tab { page, stream: self.is_relay_up.then_some(stream) };
    }

    fn poll(&mut self, tab: usize) {
        self.cache.append(&mut self.batch);
        if let Some(stream) = &mut self.tabs[tab].stream {
            stream.extend(self.cache.clone());
        }
    }

    fn send_link_by_hand(&mut self, tab: usize) {
        let link = self.tabs[tab].page.link();
        let reader = self.rng.usize(..self.tabs.len());
        self.note_held(tab);
        self.tabs[reader].page.open(&link);
        self.note_held(reader);
    }

    fn repeat_a_message(&mut self, tab: usize) {
        if let Some(stream) = &mut self.tabs[tab].stream {
            stream.extend(self.rng.choice(&self.ever_posted).cloned());
        }
    }

    fn restart_relay(&mut self) {
        self.is_relay_up = self.rng.u8(..3) > 0;
        self.batch.clear();
        for tab in &mut self.tabs {
            tab.stream = None;
        }
    }

    fn let_time_pass(&mut self) {
        let wait = self.rng.choice([MINUTE, HOUR, 13 * HOUR, 3 * DAY]).unwrap();
        self.is_relay_up = true;
        self.cache.append(&mut self.batch);
        self.now += wait;
        self.cache.retain(|post| self.now - post.time < 12 * HOUR);
        for tab in &mut self.tabs {
            tab.page.now = self.now;
        }
    }

    /// Closes every page, and makes sure that the relay is up.
    pub fn close_all(&mut self) {
        self.restart_relay();
        self.is_relay_up = true;
    }

    /// One undisturbed visit: the page opens, does all that it has to, and stays open if asked.
    pub fn visit(&mut self, tab: usize, is_on_screen: bool, stays_open: bool) {
        self.open(tab, is_on_screen);
        self.run_until_quiet();
        self.poll(tab);
        self.run_until_quiet();
        // The guest may have joined twice, in two browsers. The one that lost the seat asks who
        // they are, and they answer.
        if is_on_screen && self.tabs[tab].page.game().local().role == Role::Newcomer {
            self.apply(tab, Action::TakeSeat(Side::North));
            self.run_until_quiet();
        }
        if !stays_open {
            self.tabs[tab].stream = None;
        }
    }

    fn run_until_quiet(&mut self) {
        let posts_before = self.ever_posted.len();
        while let Some((tab, text)) = self.next_post() {
            self.publish(tab, text);
            assert!(self.ever_posted.len() < posts_before + 10, "the pages never stop posting");
        }
    }

    fn next_post(&mut self) -> Option<(usize, String)> {
        (0..self.tabs.len()).find_map(|tab| {
            self.tabs[tab].stream.as_ref()?;
            while self.deliver_one(tab) {}
            let page = &mut self.tabs[tab].page;
            page.messenger.note_quiet(self.now);
            Some((tab, page.post(TurnReceipt::Send)?))
        })
    }
}
