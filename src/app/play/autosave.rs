//! Saves the game after every change, and credits its result once.

use bevy::prelude::*;

use super::{Happened, Playing};
use crate::app::board::BoardSet;
use crate::app::data::Data;
use crate::app::platform::Calendar;
use shannon_core::clock::now_millis;
use shannon_core::games::Opponent;
use shannon_core::level::{SavedGame, Seat};
use shannon_core::progress::Unfinished;
use shannon_core::puzzles::Endless;
use shannon_core::session::Session;
use shannon_core::store::{Shelf, Slot, Store};
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>().add_systems(
        Update,
        (follow_game, keep_game)
            .chain()
            .in_set(BoardSet::Follow)
            .run_if(resource_exists_and_changed::<Playing>),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Autosave {
    slot: Option<Slot>,
    /// The game as it was when last kept.
    kept: Option<SavedGame>,
    /// It had ended then.
    is_finished: bool,
    /// `Some` once a result has counted, with the stored games that this one has ended as.
    earlier_endings: Option<Vec<String>>,
}

impl Autosave {
    /// The name of the current game on its shelf.
    pub(crate) fn game(&self) -> Option<&str> {
        self.slot.as_ref().map(Slot::name)
    }

    fn begin(playing: &Playing, slot: Option<Slot>, store: &Store) -> Self {
        let is_finished = playing.session.outcome().is_some();
        let stored = slot
            .as_ref()
            .and_then(|slot| store.progress().earlier_endings(slot.name()));
        let has_counted = is_finished || playing.second_try().is_some();
        Self {
            slot,
            // A game that is opened at its end was played, and is kept, elsewhere.
            kept: is_finished.then(|| playing.session.saved()),
            is_finished,
            earlier_endings: stored.or(has_counted.then(Vec::new)),
        }
    }

    /// A finished game stays as it ended, and what follows an undo gets a slot of its own.
    fn reopen(&mut self) {
        let endings = self.earlier_endings.get_or_insert_default();
        if let Some(slot) = self.slot.take() {
            endings.retain(|name| name != slot.name());
            endings.push(slot.name().to_owned());
        }
        self.is_finished = false;
    }

    /// The stored game that has just these moves, if it has ended this way before.
    fn same_ending(&self, store: &mut Store, game: &SavedGame) -> Option<Slot> {
        let names = self.earlier_endings.iter().flatten();
        let mut stored = names.filter_map(|name| store.load(Shelf::Games, name));
        let (_, slot) = stored.find(|(ending, _)| ending.moves == game.moves)?;
        Some(slot)
    }
}

fn follow_game(
    playing: Res<Playing>,
    mut happened: MessageReader<Happened>,
    mut autosave: ResMut<Autosave>,
    mut data: ResMut<Data>,
) {
    for event in happened.read() {
        match event {
            Happened::GaveUp => {
                if let Some(game) = autosave.game().filter(|_| !autosave.is_finished) {
                    data.change_progress(|progress| progress.give_up(game));
                }
            }
            Happened::Began { slot } => *autosave = Autosave::begin(&playing, slot.clone(), &data),
            Happened::TookBack if autosave.is_finished => autosave.reopen(),
            Happened::TookBack | Happened::Moved(_) | Happened::Hinted => {}
            Happened::Jotted(..) | Happened::Proved | Happened::Ruled(_) => {}
        }
    }
}

fn keep_game(
    playing: Res<Playing>,
    calendar: Res<Calendar>,
    mut autosave: ResMut<Autosave>,
    mut data: ResMut<Data>,
) {
    // These have shelves of their own.
    if matches!(
        playing.origin(),
        Origin::Homework { .. } | Origin::Friend(_)
    ) {
        return;
    }
    // A puzzle that is answered without a game would only crowd the shelf.
    if playing.session.aftermath().is_some() && playing.session.moves().is_empty() {
        if let Some(slot) = autosave.slot.take() {
            data.delete(Shelf::Games, slot.name());
            data.change_progress(|progress| progress.forget_game(slot.name()));
        }
        return;
    }
    let (game, result) = (playing.session.saved(), playing.session.outcome());
    let is_begun = autosave.slot.is_some() || is_worth_keeping(&playing.session);
    if !is_begun || (autosave.kept.as_ref() == Some(&game)) {
        return;
    }
    let slot = match result.and_then(|_| autosave.same_ending(&mut data, &game)) {
        Some(ending) => {
            if let Some(copy) = autosave.game().filter(|&name| name != ending.name()) {
                data.delete(Shelf::Games, copy);
            }
            ending
        }
        None => {
            let fresh = || Slot::new(Shelf::Games, now_millis(), &game.level.title);
            let mut slot = autosave.slot.take().unwrap_or_else(fresh);
            data.save(&mut slot, &game);
            slot
        }
    };
    note_progress(
        &mut data,
        &playing,
        slot.name(),
        autosave.earlier_endings.clone(),
    );
    if let Origin::Puzzle(puzzle_id) = playing.origin()
        && !playing.session.is_finished()
    {
        let today = calendar.today();
        data.change_progress(|progress| progress.puzzles.note_game(puzzle_id, slot.name(), today));
    }
    if let Some(result) = result
        && autosave.earlier_endings.is_none()
    {
        autosave.earlier_endings = Some(Vec::new());
        if playing.counts_in(&data.settings().versus) {
            data.change_settings(|settings| settings.versus.count(result));
        }
    }
    autosave.slot = Some(slot);
    autosave.kept = Some(game);
    autosave.is_finished = result.is_some();
}

fn is_worth_keeping(session: &Session) -> bool {
    let is_watched = !session.record().seats.contains(&Seat::Human);
    let needs_no_person = is_watched || session.outcome().is_some();
    session.last_human_move().is_some()
        || (needs_no_person && !session.moves().is_empty())
        || session.can_redo()
        || !session.marks().is_empty()
        // Or leaving and coming back would wipe out a hint before the first move.
        || session.record().used_hint
}

/// The opponent that a person has just beaten on a board.
fn beaten(session: &Session) -> Option<Opponent> {
    let is_won = session.stars().is_some() && session.state().position().is_some();
    match session.seat(session.lone_human()?.other()) {
        Seat::Computer(opponent) if is_won => Some(opponent),
        Seat::Computer(_) | Seat::Human => None,
    }
}

fn count_in_run(run: &mut Endless, session: &Session) {
    if session.record().used_hint || session.record().used_undo {
        run.pay_for_help();
    }
    match (session.outcome(), session.stars()) {
        (None, _) => {}
        (Some(_), Some(_)) => run.advance(),
        (Some(_), None) => run.lose(),
    }
}

fn note_progress(store: &mut Store, playing: &Playing, game: &str, endings: Option<Vec<String>>) {
    let (session, origin) = (playing.session(), playing.origin());
    let open_game = session.outcome().is_none().then(|| game.to_owned());
    store.change_progress(|progress| {
        if let Some(entry) = session.entry() {
            progress.note_game(&entry.id, game, session.stars());
            if session.has_seal() {
                progress.achievements.seals.insert(entry.id.clone());
            }
        }
        if let Some(opponent) = beaten(session).filter(|_| origin == Origin::Versus) {
            let strongest = &mut progress.achievements.strength_beaten;
            *strongest = opponent.strength().max(*strongest);
        }
        if origin == Origin::Endless(progress.endless.serial()) {
            progress.endless_game.clone_from(&open_game);
            count_in_run(&mut progress.endless, session);
        }
        progress.set_earlier_endings(game, endings.filter(|_| open_game.is_some()));
        // The puzzles remember their own, so that Continue still leads to the last game.
        if !matches!(origin, Origin::Puzzle(_)) {
            progress.unfinished = open_game.map(|game| Unfinished { game, origin });
        }
    });
}
