//! A lesson in memory: what is stored of it, and who is watching.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use cyclovet_game::Status;
use cyclovet_ids::{LearnerId, LessonId, PhoneToken, RoundId, ViewerId};

use super::clocks::Clocks;
use super::wrong_names::GivenAs;
use crate::card_view::StudyCard;
use crate::error::Result;
use crate::games::OpenGame;
use crate::people::{Member, name_members};
use crate::rounds::{self, CardCache, Hand, TestForm};
use crate::store::{Db, LearnerRowId, LessonPhase, Policy, Round, Subject};

#[derive(Clone)]
pub(super) struct Board {
    pub open: OpenGame,
    pub clocks: Clocks,
}

#[derive(Clone)]
pub(super) struct LiveRound {
    pub stored: Round,
    /// The number of cards on its paper.
    pub cards: usize,
    pub form: TestForm,
    /// None for a test.
    pub teaching: Option<Arc<Teaching>>,
    pub members: Arc<Vec<Member>>,
    pub hands: HashMap<LearnerRowId, Arc<Hand>>,
    cache: Arc<CardCache>,
}

pub(super) struct Teaching {
    pub subject: Subject,
    pub cards: Vec<StudyCard>,
}

#[derive(Clone, Default)]
pub(super) struct Room {
    pub code: String,
    pub phones_on: bool,
    pub door_open: bool,
    /// Each with the learner whose name it took.
    pub phones: Arc<HashMap<PhoneToken, Member>>,
    /// Those that have not been heard from for a while.
    pub silent: HashSet<PhoneToken>,
    /// The PC's address when each joined.
    pub joined_at: Arc<HashMap<PhoneToken, SocketAddr>>,
    /// Those that know only an address that the PC has left. Their names may be taken again.
    pub left_behind: HashSet<PhoneToken>,
    /// How many cards in a row each has let pass.
    pub cards_missed: HashMap<PhoneToken, u32>,
    /// Those who have answered along at the PC, and so are waited for like a phone.
    pub at_pc: HashSet<LearnerId>,
    /// Those that gave up a name after answering under it, and have taken no other.
    pub nameless: Vec<(PhoneToken, GivenAs)>,
    /// The answers that phones took with them to another name, each with that learner.
    pub renamed: Vec<(GivenAs, LearnerRowId)>,
    /// The room is gone from the store, and stays here only to tell its phones.
    pub ended_at: Option<Instant>,
}

/// What a phone finds that wants a learner's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Door {
    Open,
    NameTaken,
    Closed,
}

#[derive(Clone)]
pub(super) struct LiveLesson {
    pub id: LessonId,
    /// Of its last change.
    pub revision: u64,
    pub board: Option<Board>,
    /// False once a restore has taken the lesson away.
    pub is_stored: bool,
    /// It is a teaching round, open or finished.
    pub is_teaching: bool,
    /// The round that takes answers. The board waits for it.
    pub round: Option<LiveRound>,
    pub room: Option<Room>,
    /// Those that show the board or the teaching round. With none, it is paused.
    pub screens: BTreeSet<ViewerId>,
    /// Those of them that have not been heard from for a while.
    pub silent_screens: BTreeSet<ViewerId>,
}

impl LiveLesson {
    pub fn load(db: Db<'_>, id: &LessonId, revision: u64) -> Result<LiveLesson> {
        let mut lesson = LiveLesson {
            id: id.clone(),
            revision,
            board: None,
            is_stored: true,
            is_teaching: false,
            round: None,
            room: None,
            screens: BTreeSet::new(),
            silent_screens: BTreeSet::new(),
        };
        lesson.reload(db)?;
        Ok(lesson)
    }

    /// Keeps what only memory knows: the screens, the clocks, and who is there.
    pub fn reload(&mut self, db: Db<'_>) -> Result<()> {
        let mut former_board = self.board.take();
        self.round = None;
        let phases = db.phases(&self.id)?;
        self.is_stored = !phases.is_empty();
        for phase in phases {
            match phase {
                LessonPhase::Board(game) => {
                    let open = OpenGame::load(db, &game)?;
                    let clocks = match former_board.take_if(|board| board.open.id == game) {
                        Some(former) => former.clocks,
                        None => Clocks::new(&open),
                    };
                    self.board = Some(Board { open, clocks });
                }
                LessonPhase::Round(round) => {
                    let round = db.round(&round)?;
                    self.is_teaching = round.policy == Policy::Teach;
                    // A pit stop is part of its game.
                    if !round.finished && round.policy != Policy::Stop {
                        self.round = Some(LiveRound::load(db, round)?);
                    }
                }
            }
        }
        self.reload_room(db)
    }

    pub fn reload_room(&mut self, db: Db<'_>) -> Result<()> {
        let Some(stored) = db.room(&self.id)? else {
            if let Some(room) = &mut self.room {
                room.ended_at.get_or_insert_with(Instant::now);
            }
            return Ok(());
        };
        let (tokens, learners): (Vec<_>, Vec<_>) = stored.phones.into_iter().unzip();
        let members = name_members(db, &learners)?;
        let mut nameless = Vec::new();
        for phone in db.nameless_phones(&self.id)? {
            nameless.extend(GivenAs::of_phone(db, &phone)?.map(|given| (phone, given)));
        }
        let joined_at = Arc::new(db.phone_addresses(&self.id)?);
        let former = self.room.take().unwrap_or_default();
        self.room = Some(Room {
            code: stored.code,
            phones_on: stored.phones_on,
            door_open: stored.door_open,
            phones: Arc::new(tokens.into_iter().zip(members).collect()),
            joined_at,
            nameless,
            ended_at: None,
            ..former
        });
        Ok(())
    }

    /// The board, unless a round has taken its place for now.
    pub fn current_board(&self) -> Option<&Board> {
        match self.round {
            Some(_) => None,
            None => self.board.as_ref(),
        }
    }

    /// The board, while its clocks may run: somebody is seeing it, or its podium is still up.
    pub fn running_board(&self) -> Option<&Board> {
        let is_seen = !self.screens.is_subset(&self.silent_screens);
        let is_at_podium = self.is_over() && !self.screens.is_empty();
        self.current_board().filter(|_| is_seen || is_at_podium)
    }

    pub fn is_at_stop(&self) -> bool {
        let is_at_stop = |board: &Board| board.open.game().stop().is_some();
        self.board.as_ref().is_some_and(is_at_stop)
    }

    /// Its phones show their learners' results, so no phone may take a name any longer.
    pub fn shows_results(&self) -> bool {
        let is_timed = |board: &Board| board.open.game().lesson().is_some();
        self.is_over() && self.board.as_ref().is_some_and(is_timed)
    }

    /// A test takes answers whether or not a screen shows it.
    pub fn has_test_open(&self) -> bool {
        self.round.is_some() && !self.is_teaching
    }

    pub fn is_paused(&self) -> bool {
        !self.has_test_open() && self.screens.is_empty()
    }

    /// Nothing of it would be lost if it were read from the store again.
    pub fn is_idle(&self) -> bool {
        let has_timer = |board: &Board| board.clocks.answer_time_left().is_some();
        self.is_paused() && self.room.is_none() && !self.board.as_ref().is_some_and(has_timer)
    }

    pub fn current_round(&self, round: &RoundId) -> Option<&LiveRound> {
        self.round.as_ref().filter(|live| live.stored.id == *round)
    }

    /// It is over, and no screen shows its podium, from which it could still go on.
    pub fn has_ended(&self) -> bool {
        self.is_over() && self.screens.is_empty()
    }

    /// No phase is left to play.
    pub fn is_over(&self) -> bool {
        let is_playing = |board: &Board| board.open.game().status() == Status::Playing;
        self.round.is_none() && !self.board.as_ref().is_some_and(is_playing)
    }

    pub fn open_room(&self) -> Option<&Room> {
        self.room.as_ref().filter(|room| room.ended_at.is_none())
    }

    pub fn has_phones_on(&self) -> bool {
        self.open_room().is_some_and(|room| room.phones_on)
    }

    /// Those whose names a phone may take now, by name.
    pub fn roster(&self) -> Vec<&Member> {
        match (&self.round, &self.board) {
            (Some(round), _) => round.members.iter().collect(),
            (None, Some(Board { open, .. })) => {
                let mut members = open.members_by_name();
                members.retain(|member| !open.game().is_away(&member.id));
                members
            }
            (None, None) => Vec::new(),
        }
    }

    pub fn is_left_behind(&self, token: &PhoneToken) -> bool {
        self.open_room()
            .is_some_and(|room| room.left_behind.contains(token))
    }

    /// For each of the roster. A closed door still lets back those whom a change of address put out.
    pub fn doors(&self) -> Vec<(&Member, Door)> {
        let mut of_joined: HashMap<&LearnerId, Door> = HashMap::new();
        for (token, member) in self.phones() {
            let door = of_joined.entry(&member.id).or_insert(Door::Open);
            if !self.is_left_behind(token) {
                *door = Door::NameTaken;
            }
        }
        let for_newcomers = match self.open_room() {
            Some(room) if !room.door_open => Door::Closed,
            _ => Door::Open,
        };
        let door_of = |member: &Member| of_joined.get(&member.id).copied().unwrap_or(for_newcomers);
        let roster = self.roster().into_iter();
        roster.map(|member| (member, door_of(member))).collect()
    }

    pub fn has_phone(&self, token: &PhoneToken) -> bool {
        self.room
            .as_ref()
            .is_some_and(|room| room.phones.contains_key(token))
    }

    /// The phone's learner, under the entry and the name that the present phase knows them by.
    pub fn phone(&self, token: &PhoneToken) -> Option<&Member> {
        let joined = self.room.as_ref()?.phones.get(token)?;
        let is_same = |member: &&Member| member.row == joined.row;
        let in_phase = match (&self.round, &self.board) {
            (Some(round), _) => round.members.iter().find(is_same),
            (None, Some(Board { open, .. })) => open
                .member(&joined.id)
                .or_else(|| open.members().find(is_same)),
            (None, None) => None,
        };
        Some(in_phase.unwrap_or(joined))
    }

    pub fn phones(&self) -> impl Iterator<Item = (&PhoneToken, &Member)> {
        self.tokens()
            .filter_map(|token| Some((token, self.phone(token)?)))
    }

    pub fn tokens(&self) -> impl Iterator<Item = &PhoneToken> {
        self.room.iter().flat_map(|room| room.phones.keys())
    }
}

impl LiveRound {
    pub fn load(db: Db<'_>, stored: Round) -> Result<LiveRound> {
        let members = rounds::members(db, &stored)?;
        let mut cache = CardCache::default();
        let mut hands = HashMap::new();
        for member in &members {
            let hand = Hand::load(db, &stored, member.row, &mut cache)?;
            hands.insert(member.row, Arc::new(hand));
        }
        let mut teaching = None;
        if stored.policy == Policy::Teach {
            let paper = rounds::paper(db, &stored)?;
            teaching = Some(Arc::new(Teaching {
                subject: db.subject(&stored)?,
                cards: paper
                    .iter()
                    .map(|card| StudyCard::new(card, 0, 0))
                    .collect(),
            }));
        }
        Ok(LiveRound {
            teaching,
            cards: db.paper(&stored)?.len(),
            form: TestForm::of_round(db, &stored)?,
            stored,
            members: Arc::new(members),
            hands,
            cache: Arc::new(cache),
        })
    }

    pub fn reload_hand(&mut self, db: Db<'_>, learner: LearnerRowId) -> Result<()> {
        let hand = Hand::load(db, &self.stored, learner, Arc::make_mut(&mut self.cache))?;
        self.hands.insert(learner, Arc::new(hand));
        Ok(())
    }
}
