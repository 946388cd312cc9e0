//! The shelves of sets and of games with friends.

use bevy::prelude::*;
use egui::{Rect, Ui, vec2};

use super::frame;
use crate::app::data::{DataIntent, Shelves};
use crate::app::navigation::{Dialog, Go, Screen, Show};
use crate::app::play::{OpenAssignment, ResumeLinkGame};
use crate::app::screens::assignment_title;
use crate::app::screens::visit::AddScreen;
use crate::app::theme::{
    Button, DialogBox, Surface, Themed, Type, grid, left_text, pane, size, tile,
};
use crate::app::thumbnail::Thumbnail;
use crate::app::words;
use shannon_core::homework::{Assignment, Role};
use shannon_core::link_play::StoredLinkGame;
use shannon_core::store::Shelf;
use shannon_core::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Sets, Screen::Friends] {
        app.keep_during::<Visit>(screen)
            .draw_screen(screen, draw)
            .draw_dialog(screen, Dialog::Question, ask_to_delete);
    }
}

#[derive(Resource, Default)]
struct Visit {
    /// With the store's count of changes when they were read.
    cards: Option<(u64, Vec<Card>)>,
    to_delete: Option<(Shelf, u32, text::Message)>,
}

struct Card {
    id: u32,
    opens: Screen,
    lines: [text::Message; 2],
    picture: Thumbnail,
    /// The player has something to do in it.
    is_waiting: bool,
}

impl Card {
    fn of_set((id, assignment): (u32, Assignment)) -> Self {
        let count = assignment.set.levels().len();
        let standing = match assignment.role() {
            Role::Student => words::boards_solved(&assignment),
            Role::Teacher | Role::Marker => msg!(
                "set-standing",
                count = count,
                returns = assignment.received.count()
            ),
        };
        Self {
            id,
            opens: if assignment.role() == Role::Marker {
                Screen::Results
            } else {
                Screen::Set
            },
            lines: [assignment_title(&assignment), standing],
            picture: Thumbnail::at_start(&assignment.set.levels()[0].start),
            is_waiting: false,
        }
    }

    fn of_game((id, record): (u32, StoredLinkGame)) -> Self {
        Self {
            id,
            opens: Screen::Play,
            lines: [
                words::link_game_title(&record),
                words::link_game_standing(&record),
            ],
            picture: Thumbnail::of(&record.game.game()),
            is_waiting: record.is_my_turn() || record.is_unsent,
        }
    }

    /// Those that wait for the player come first.
    fn all(shelves: &mut Shelves, shelf: Shelf) -> Vec<Self> {
        let mut cards: Vec<Self> = match shelf {
            Shelf::Friends => shelves.records().into_iter().map(Self::of_game).collect(),
            _ => shelves.records().into_iter().map(Self::of_set).collect(),
        };
        cards.sort_by_key(|card| !card.is_waiting);
        cards
    }

    /// Whether it was pressed, and whether its Delete was.
    fn show(&self, ui: &mut Ui, rect: Rect) -> [bool; 2] {
        let ink = ui.palette().ink;
        let rim = self.is_waiting.then_some(ink);
        let response = tile(ui, rect, ui.id().with(self.id), &self.lines[0], true, rim);
        let inner = rect.shrink(size::GAP);
        let (picture, words) = inner.split_left_right_at_x(inner.left() + 88.0);
        self.picture.draw(ui, picture.shrink(4.0), false);
        let words = words.with_min_x(words.left() + size::GAP);
        for (order, kind) in [Type::Strong, Type::Note].into_iter().enumerate() {
            let corner = words.min + vec2(0.0, 4.0 + size::LINE * order as f32);
            let room = Rect::from_min_size(corner, vec2(words.width(), size::LINE));
            left_text(ui, room, kind.tinted(ink), &ui.say(&self.lines[order]));
        }
        let foot = words
            .with_min_y(words.bottom() - size::CONTROL)
            .translate(vec2(-7.0, 0.0));
        [
            response.clicked(),
            Button::link(msg!("delete")).show(&mut pane(ui, self.id, foot)),
        ]
    }
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    screen: Res<State<Screen>>,
    mut shelves: Shelves,
    mut visit: ResMut<Visit>,
    mut open: ResMut<OpenAssignment>,
) {
    let (shelf, empty) = match **screen {
        Screen::Friends => (Shelf::Friends, msg!("friends-empty")),
        _ => (Shelf::Sets, msg!("sets-empty")),
    };
    let Visit { cards, to_delete } = &mut *visit;
    cards.take_if(|(changes, _)| *changes != shelves.shelf_changes());
    let (_, cards) =
        cards.get_or_insert_with(|| (shelves.shelf_changes(), Card::all(&mut shelves, shelf)));
    let ui = &mut frame::page(&surface, &mut commands, **screen, &empty, cards.len());
    let least = vec2(340.0, 112.0);
    grid(ui, cards.len(), least, None, |ui, index, rect| {
        let card = &cards[index];
        match card.show(ui, rect) {
            [_, true] => {
                *to_delete = Some((shelf, card.id, card.lines[0].clone()));
                commands.trigger(Show(Dialog::Question));
            }
            [true, _] if shelf == Shelf::Friends => commands.trigger(ResumeLinkGame(card.id)),
            [true, _] => {
                open.0 = Some(card.id);
                commands.trigger(Go(card.opens));
            }
            [false, false] => {}
        }
    });
}

fn ask_to_delete(mut dialog: DialogBox, visit: Res<Visit>) {
    let Some((shelf, id, title)) = &visit.to_delete else {
        return;
    };
    let key = if *shelf == Shelf::Sets {
        "set-delete-warning"
    } else {
        "delete-warning"
    };
    let warning = msg!(key, title = title.clone());
    if frame::agrees_to_delete(&mut dialog, &warning) {
        let deletion = DataIntent::DeleteRecord(*shelf, *id);
        dialog.commands.trigger(deletion);
    }
}
