//! Puts the open page's picture on the board. Each is a saved game in `assets/notebook`, whose
//! marks and view are the picture.

use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use super::NotebookPage;
use crate::app::board::{Annotations, BoardSet, Mode, ShownPosition};
use crate::app::navigation::Screen;
use crate::app::platform::Memo;
use crate::app::requests::{FindCurrents, line};
use shannon_core::games::Move;
use shannon_core::level::{Aid, Aspect, SavedGame};
use shannon_core::session::Session;

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/notebook");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_picture
            .in_set(BoardSet::Follow)
            .run_if(in_state(Screen::Notebook)),
    );
}

fn read(chapter: usize) -> Option<Session> {
    let text = PICTURES
        .get_file(format!("{chapter}.ron"))?
        .contents_utf8()?;
    Some(Session::resume(SavedGame::from_ron(text).ok()?, 0))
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
    leaf: Res<NotebookPage>,
    screen: Res<State<Screen>>,
    mut staged: Local<ShownPicture>,
    mut annotations: ResMut<Annotations>,
) {
    let staged = &mut *staged;
    if (screen.is_changed() || staged.index != leaf.index)
        && let Some(session) = read(leaf.chapter().number)
    {
        let picture = session.picture().filter(|_| !session.marks().is_empty());
        let proved = picture.as_ref().filter(|it| it.reason.is_some());
        *annotations = Annotations {
            aspect: session.aspect(),
            on_cells: session.aspect() == Aspect::Wall,
            answers: true,
            ticked: Vec::from_iter(proved.and_then(|it| it.opening).map(Move::Edge)),
            picture,
            ..default()
        };
        let has_currents = session.level().aids.contains(&Aid::Currents);
        staged.live = has_currents.then(|| line(session.state(), &[]));
        staged.index = leaf.index;
        commands.insert_resource(ShownPosition {
            start: session.level().start.clone(),
            state: session.state().clone(),
            moves: session.moves().to_vec(),
            result: None,
            mode: Mode::Watch,
        });
    }
    if let Some(game) = staged.live.clone()
        && let Some(currents) = staged.currents.ask(FindCurrents(game))
        && annotations.currents != *currents
    {
        annotations.currents.clone_from(currents);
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
            let is_proof = session.picture().unwrap().reason.is_some();
            let has_currents = session.level().aids.contains(&Aid::Currents);
            assert!(is_proof != has_currents, "{}", chapter.number);
        }
    }
}
