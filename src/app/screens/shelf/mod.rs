//! My games: the stored games, and the player's own boards. Only the cards in sight are ever read.

mod card;
mod frame;
mod records;

use std::collections::HashMap;

use bevy::prelude::*;

use super::visit::AddScreen;
use crate::app::data::{Data, DataIntent, Shelves};
use crate::app::navigation::{Dialog, OpenDraft, OpenEditor, Screen, Share, Show};
use crate::app::play::{OpenStored, Resume, Start};
use crate::app::theme::{DialogBox, Surface, grid};
use card::{LEAST_SIZE, Press, StoredCard};
use shannon_core::clock::now_seconds;
use shannon_core::session::Session;
use shannon_core::store::Shelf;
use shannon_core::text::{self, msg};
use shannon_core::versus::Origin;

const MOST_CACHED: usize = 120;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(records::plugin);
    for screen in [Screen::MyGames, Screen::MyLevels] {
        app.keep_during::<Visit>(screen)
            .draw_screen(screen, draw)
            .draw_dialog(screen, Dialog::Question, ask_to_delete);
    }
}

#[derive(Resource, Default)]
struct Visit {
    /// With the store's count of changes when they were listed.
    names: Option<(u64, Vec<(Shelf, String)>)>,
    /// `None` for a file that cannot be shown.
    cards: HashMap<String, Option<StoredCard>>,
    /// Its shelf, name and title.
    to_delete: Option<(Shelf, String, text::Message)>,
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    screen: Res<State<Screen>>,
    mut shelves: Shelves,
    mut visit: ResMut<Visit>,
) {
    let (shown, empty) = if **screen == Screen::MyLevels {
        (&[Shelf::Drafts, Shelf::Levels][..], msg!("my-levels-empty"))
    } else {
        (&[Shelf::Games][..], msg!("replays-empty"))
    };
    let visit = &mut *visit;
    let (names, cards) = (&mut visit.names, &mut visit.cards);
    names.take_if(|(changes, _)| *changes != shelves.shelf_changes());
    let (_, names) = names.get_or_insert_with(|| {
        cards.clear();
        let list = |&shelf: &Shelf| shelves.list(shelf).into_iter().map(move |it| (shelf, it));
        (
            shelves.shelf_changes(),
            shown.iter().flat_map(list).collect(),
        )
    });
    let mut in_sight = Vec::new();
    let ui = &mut frame::page(&surface, &mut commands, **screen, &empty, names.len());
    grid(ui, names.len(), LEAST_SIZE, None, |ui, index, rect| {
        let (shelf, name) = (names[index].0, &names[index].1);
        in_sight.push(name);
        let read = || StoredCard::read(&mut shelves, shelf, name);
        let Some(card) = cards.entry(name.clone()).or_insert_with(read) else {
            return card::show_unreadable(ui, rect, name);
        };
        match card.show(ui, rect, index == 0) {
            Some(Press::Watch) => commands.trigger(OpenStored(card.slot.name().to_owned())),
            Some(Press::Resume) => commands.trigger(Resume(card.slot.name().to_owned())),
            Some(Press::Play) => {
                let session = Session::as_winner(card.bare_game(), now_seconds());
                commands.trigger(Start::new(session, Origin::MyLevels));
            }
            Some(Press::Edit) => commands.trigger(OpenEditor {
                game: Some(card.game.clone()),
                slot: Some(card.slot.clone()),
            }),
            Some(Press::EditDraft) => commands.trigger(OpenDraft(name.clone())),
            Some(Press::Export) => commands.trigger(Share(card.game.clone())),
            Some(Press::Delete) => {
                visit.to_delete = Some((shelf, name.clone(), card.title().clone()));
                commands.trigger(Show(Dialog::Question));
            }
            None => {}
        }
    });
    if cards.len() > MOST_CACHED {
        cards.retain(|name, _| in_sight.contains(&name));
    }
}

fn ask_to_delete(mut dialog: DialogBox, visit: Res<Visit>, data: Res<Data>) {
    let Some((shelf, name, title)) = &visit.to_delete else {
        return;
    };
    let key = if data.is_endless_game(*shelf, name) {
        "delete-endless-warning"
    } else if data.puzzle_in(*shelf, name).is_some() {
        "delete-puzzle-warning"
    } else if data.round_at_stake_in(*shelf, name).is_some() {
        "delete-match-warning"
    } else {
        "delete-warning"
    };
    let warning = msg!(key, title = title.clone());
    if frame::agrees_to_delete(&mut dialog, &warning) {
        let deletion = DataIntent::Delete(*shelf, name.clone());
        dialog.commands.trigger(deletion);
    }
}
