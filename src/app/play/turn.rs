//! Hands the turn over and keeps the session in step with what the seats ask for.

use std::path::PathBuf;

use bevy::prelude::*;

use super::PlaySet;
use crate::ai::Opponent;
use crate::app::services::{Data, Notices, Seeds};
use crate::level::{Aid, Seat};
use crate::rules::{Game, Move, Side};
use crate::session::{Origin, Session, Versus};
use crate::store::Slot;
use crate::text::{self, msg};
use crate::work::now_seconds;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_message::<Happened>()
        .add_systems(Update, apply_intents.in_set(PlaySet::Turn));
}

#[derive(Message, Clone)]
pub(crate) enum Intent {
    Begin(Box<Start>),
    /// From a person.
    Move(Move),
    /// From the computer. An answer to an old revision is dropped.
    Reply {
        choice: Move,
        revision: u64,
    },
    Undo,
    Redo,
    Restart,
    /// Restarts with the players on each other's sides.
    Rematch,
    /// Where the level lets the player choose.
    TakeSide(Side),
    TogglePause,
    NoteHint,
}

#[derive(Clone)]
pub(crate) struct Start {
    pub(crate) session: Session,
    pub(crate) origin: Origin,
    /// Where a resumed game is stored.
    pub(crate) slot: Option<Slot>,
    pub(crate) record_file: Option<PathBuf>,
    /// The game branches off another, and its first move is an attempt to do better.
    pub(crate) second_try: bool,
}

impl Start {
    pub(crate) fn new(session: Session, origin: Origin) -> Self {
        Self {
            session,
            origin,
            slot: None,
            record_file: None,
            second_try: false,
        }
    }
}

#[derive(Message, Clone, Debug)]
pub(crate) enum Happened {
    Began { slot: Option<Slot> },
    Moved(Side),
    TookBack,
}

/// A run condition. It reads every message, so that none is seen again on the next frame.
pub(crate) fn game_began(mut happened: MessageReader<Happened>) -> bool {
    let beginnings = happened
        .read()
        .filter(|it| matches!(it, Happened::Began { .. }));
    beginnings.count() > 0
}

#[derive(Resource)]
pub(crate) struct Playing {
    session: Session,
    revision: u64,
    seed: u64,
    origin: Origin,
    record_file: Option<PathBuf>,
    /// The index of the move that is being tried again.
    second_try: Option<usize>,
    paused: bool,
    choosing_side: bool,
}

impl Playing {
    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    /// Rises with every change of position, from one game to the next too.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// Whether the game is between the two whose score Versus keeps.
    pub(crate) fn counts_in(&self, versus: &Versus) -> bool {
        self.origin == Origin::Versus
            && versus.seats(self.session.state().kind()) == self.session.record().seats
    }

    pub(crate) fn record_file(&self) -> Option<&PathBuf> {
        self.record_file.as_ref()
    }

    pub(crate) fn second_try(&self) -> Option<usize> {
        self.second_try
    }

    pub(crate) fn is_choosing_side(&self) -> bool {
        self.choosing_side
    }

    /// Nobody may move just now.
    pub(crate) fn is_held(&self) -> bool {
        self.paused || self.choosing_side
    }

    pub(crate) fn awaits_human(&self) -> bool {
        !self.is_held() && self.session.seat_to_move() == Some(Seat::Human)
    }

    fn begin(start: Start, revision: u64, seed: u64, to_last_edge: bool) -> Self {
        let mut session = start.session;
        let fresh = session.moves().is_empty() && session.game().redo.is_empty();
        if fresh {
            session.set_to_last_edge(to_last_edge);
        }
        Self {
            second_try: start.second_try.then_some(session.moves().len()),
            choosing_side: fresh
                && session.entry().is_some()
                && session.level().aids.contains(&Aid::ChooseSide),
            session,
            revision,
            seed,
            origin: start.origin,
            record_file: start.record_file,
            paused: false,
        }
    }

    /// The game that this intent starts, if it starts one.
    fn successor(&self, intent: &Intent) -> Option<Start> {
        let [red, green] = self.session.record().seats;
        let seats = match intent {
            Intent::Restart => [red, green],
            Intent::Rematch => [green, red],
            _ => return None,
        };
        Some(Start {
            record_file: self.record_file.clone(),
            ..Start::new(
                self.session.restarted(now_seconds()).with_seats(seats),
                self.origin,
            )
        })
    }

    fn apply(&mut self, intent: &Intent) -> Result<Option<Happened>, text::Message> {
        let mover = self.session.state().to_move();
        match *intent {
            Intent::Move(choice) if self.awaits_human() => self.session.play(choice)?,
            Intent::Reply { choice, revision } if revision == self.revision => {
                self.session.play(choice)?
            }
            Intent::Redo => return Ok(self.session.redo().then_some(Happened::Moved(mover))),
            Intent::Undo => return Ok(self.session.undo().then_some(Happened::TookBack)),
            _ => {
                self.adjust(intent);
                return Ok(None);
            }
        }
        Ok(Some(Happened::Moved(mover)))
    }

    fn adjust(&mut self, intent: &Intent) {
        match *intent {
            Intent::TakeSide(side) if self.choosing_side => {
                let opponent = self.session.level().opponent.unwrap_or(Opponent::Perfect);
                self.session = self
                    .session
                    .clone()
                    .with_seats(Session::against(side, opponent));
                self.choosing_side = false;
            }
            Intent::TogglePause => self.paused ^= true,
            Intent::NoteHint => self.session.note_hint(),
            _ => {}
        }
    }
}

fn apply_intents(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    mut current: Option<ResMut<Playing>>,
    mut seeds: ResMut<Seeds>,
    mut notices: ResMut<Notices>,
    mut happened: MessageWriter<Happened>,
    data: Res<Data>,
) {
    let mut begun: Option<Playing> = None;
    for intent in intents.read() {
        let playing = begun.as_mut().or(current.as_deref_mut());
        let start = match intent {
            Intent::Begin(start) => Some(Start::clone(start)),
            _ => playing
                .as_ref()
                .and_then(|playing| playing.successor(intent)),
        };
        if let Some(mut start) = start {
            trace!("a game begins");
            happened.write(Happened::Began {
                slot: start.slot.take(),
            });
            let revision = playing.map_or(0, |playing| playing.revision + 1);
            begun = Some(Playing::begin(
                start,
                revision,
                seeds.seed(),
                data.settings().to_last_edge,
            ));
        } else if let Some(playing) = playing {
            match playing.apply(intent) {
                Ok(Some(event)) => {
                    playing.revision += 1;
                    happened.write(event);
                }
                Ok(None) => {}
                Err(cause) => notices.remark = Some(msg!("move-refused", cause = cause)),
            }
        }
    }
    if let Some(playing) = begun {
        commands.insert_resource(playing);
    }
}
