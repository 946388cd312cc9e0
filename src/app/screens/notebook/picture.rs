//! Puts the open page's picture on the board. Each is a saved game in `assets/notebook`, whose
//! marks and view are the picture.

use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use super::NotebookPage;
use crate::app::board::{BoardSet, Currents, Mark, MarkSource, MarkWriter, Mode, ShownPosition};
use crate::app::games::switching::ShownProof;
use crate::app::navigation::Screen;
use crate::app::platform::Memo;
use crate::app::requests::{FindCurrents, line};
use shannon_core::games::switching::ties::Proof;
use shannon_core::games::{Move, Side};
use shannon_core::level::{Aid, SavedGame};
use shannon_core::session::Session;

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/notebook");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_picture
            .in_set(BoardSet::Show)
            .run_if(in_state(Screen::Notebook)),
    );
}

fn read(chapter: usize) -> Option<Session> {
    let text = PICTURES
        .get_file(format!("{chapter}.ron"))?
        .contents_utf8()?;
    Some(Session::resume(SavedGame::from_ron(text).ok()?, 0))
}

fn proof_in(session: &Session) -> Option<Proof> {
    let position = session.state().switching()?;
    let last = session.moves().last().and_then(|it| it.edge());
    let standings = Side::BOTH.map(|side| session.marks().standing(position, side, last, None));
    Some(standings.into_iter().find(|it| it.is_complete)?.proof)
}

#[derive(Default)]
struct ShownPicture {
    index: usize,
    /// The position, where its currents are part of the picture.
    live: Option<SavedGame>,
    currents: Memo<FindCurrents>,
}

fn show_picture(
    mut commands: Commands,
    page: Res<NotebookPage>,
    screen: Res<State<Screen>>,
    mut shown: Local<ShownPicture>,
    mut proof: ResMut<ShownProof>,
    mut shown_currents: ResMut<Currents>,
    mut marks: MarkWriter,
) {
    let shown = &mut *shown;
    if (screen.is_changed() || shown.index != page.index)
        && let Some(session) = read(page.chapter().number)
    {
        let own = proof_in(&session);
        let opening = own.as_ref().and_then(|it| it.opening).map(Move::Edge);
        marks.set(MarkSource::Screen, opening.map(Mark::Ticked));
        shown_currents.0.clear();
        *proof = own.as_ref().map(ShownProof::whole).unwrap_or_default();
        let has_currents = session.level().aids.contains(&Aid::Currents);
        shown.live = has_currents.then(|| line(session.state(), &[]));
        shown.index = page.index;
        commands.insert_resource(ShownPosition {
            start: session.level().start.clone(),
            state: session.state().clone(),
            moves: session.moves().to_vec(),
            to_last_edge: false,
            mode: Mode::Watch,
        });
    }
    if let Some(game) = shown.live.clone()
        && let Some(currents) = shown.currents.ask(FindCurrents(game))
    {
        shown_currents.set_if_neq(Currents(currents.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use shannon_core::campaign::campaign;

    #[test]
    fn every_chapter_has_a_picture_whose_marks_are_a_proof() {
        for chapter in &campaign().chapters {
            let session = read(chapter.number).unwrap();
            let is_proof = proof_in(&session).is_some();
            let has_currents = session.level().aids.contains(&Aid::Currents);
            assert!(is_proof != has_currents, "{}", chapter.number);
        }
    }
}
