//! Where in a game the viewer stands, and its playback.

use crate::app::platform::Alarm;
use shannon_core::games::{GameState, Move, Rules, Side};
use shannon_core::session::Session;

const SECONDS_A_MOVE: f32 = 0.9;
/// Each move of a refutation has a sentence to read.
const SECONDS_A_REFUTING_MOVE: f32 = 2.4;
const SPEEDS: [f32; 4] = [0.5, 1.0, 2.0, 4.0];

/// Play that is not the game's, with the number of moves that it shares with the game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Branch {
    /// Best play after the mistake that is the last of them.
    Refutation(usize),
    Variation(usize),
}

pub(super) struct Playback {
    session: Session,
    /// The game's moves, or some of them and then those of a branch.
    line: Vec<Move>,
    branch: Option<Branch>,
    at: usize,
    state: GameState,
    speed: usize,
    /// When the next move is due, during playback.
    timer: Option<Alarm>,
}

impl Playback {
    pub(super) fn new(session: Session, at_end: bool) -> Self {
        let mut playback = Self {
            line: session.moves().to_vec(),
            state: session.level().start.clone(),
            session,
            branch: None,
            at: 0,
            speed: 1,
            timer: None,
        };
        playback.seek(if at_end { playback.len() } else { 0 });
        playback
    }

    pub(super) fn session(&self) -> &Session {
        &self.session
    }

    pub(super) fn state(&self) -> &GameState {
        &self.state
    }

    /// How many moves have been made.
    pub(super) fn at(&self) -> usize {
        self.at
    }

    pub(super) fn len(&self) -> usize {
        self.line.len()
    }

    pub(super) fn moves_so_far(&self) -> &[Move] {
        &self.line[..self.at]
    }

    pub(super) fn line(&self) -> &[Move] {
        &self.line
    }

    pub(super) fn branch(&self) -> Option<Branch> {
        self.branch
    }

    /// How many moves of the line are the game's own.
    pub(super) fn shared(&self) -> usize {
        match self.branch {
            Some(Branch::Refutation(shared) | Branch::Variation(shared)) => shared,
            None => self.len(),
        }
    }

    /// The moment of the game that the branch was entered from.
    pub(super) fn fork(&self) -> Option<usize> {
        self.branch.map(|branch| match branch {
            Branch::Refutation(mistake) => mistake - 1,
            Branch::Variation(shared) => shared,
        })
    }

    /// The move that was really played here.
    pub(super) fn next_in_game(&self) -> Option<Move> {
        self.line
            .get(self.at)
            .copied()
            .filter(|_| self.at < self.shared())
    }

    /// Stops the playback too.
    pub(super) fn seek(&mut self, at: usize) {
        self.timer = None;
        let at = at.min(self.len());
        if at < self.at {
            self.at = 0;
            self.state = self.session.level().start.clone();
        }
        while self.at < at && self.state.play(self.line[self.at]).is_ok() {
            self.at += 1;
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.timer.is_some()
    }

    /// From the end, it starts over.
    pub(super) fn toggle(&mut self, now: f64) {
        if self.timer.take().is_none() {
            self.seek(if self.at == self.len() { 0 } else { self.at });
            self.wind(now);
        }
    }

    fn wind(&mut self, now: f64) {
        let seconds = match self.branch {
            Some(Branch::Refutation(mistake)) if self.at >= mistake => SECONDS_A_REFUTING_MOVE,
            _ => SECONDS_A_MOVE,
        };
        self.timer = (self.at < self.len()).then(|| Alarm::after(now, seconds / self.speed()));
    }

    /// The side whose move playback has just made.
    pub(super) fn tick(&mut self, now: f64) -> Option<Side> {
        self.timer.filter(|timer| timer.has_rung(now))?;
        let mover = self.state.to_move();
        self.seek(self.at + 1);
        self.wind(now);
        Some(mover)
    }

    pub(super) fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub(super) fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// Plays the next move, a mistake, and then `punishment` in place of the rest of the game.
    pub(super) fn refute(&mut self, punishment: &[Move], now: f64) {
        self.line.truncate(self.at + 1);
        self.branch = Some(Branch::Refutation(self.len()));
        self.line.extend(punishment);
        self.wind(now);
    }

    /// Makes a move here, for whichever side is to move. Unless it is the line's own, a variation
    /// takes the place of the rest.
    pub(super) fn try_move(&mut self, choice: Move) {
        if self.line.get(self.at) != Some(&choice) {
            self.branch = Some(Branch::Variation(self.shared().min(self.at)));
            self.line.truncate(self.at);
            self.line.push(choice);
        }
        self.seek(self.at + 1);
    }

    pub(super) fn leave_branch(&mut self) {
        if let Some(fork) = self.fork() {
            self.seek(fork);
            (self.line, self.branch) = (self.session.moves().to_vec(), None);
        }
    }
}
