//! Makes a set: boards are picked in order from My levels, the campaign and the kinds of puzzle.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::button_job::ButtonJob;
use super::set::{CARD, board_card, corner_badge};
use crate::app::data::{Seeds, Shelves};
use crate::app::navigation::{Go, Screen};
use crate::app::notices::Notices;
use crate::app::play::FileReceived;
use crate::app::requests::{MakePuzzle, MakeSet, Received, SetItem};
use crate::app::screens::visit::AddScreen;
use crate::app::theme::{
    Button, Header, Page, PanelSize, Surface, Themed, Type, centred_text, grid, label, pane,
    segments, size, text_field,
};
use crate::app::thumbnail::Thumbnail;
use crate::app::words;
use shannon_core::campaign::campaign;

use shannon_core::level::SavedGame;
use shannon_core::level::goal::Goal;
use shannon_core::progress::puzzles::Recipe;
use shannon_core::store::{Shelf, Store};
use shannon_core::text::{self, Language, msg};

pub(super) fn plugin(app: &mut App) {
    app.keep_during::<Making>(Screen::NewSet)
        .draw_screen(Screen::NewSet, draw);
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Source {
    #[default]
    Campaign,
    MyLevels,
    Puzzles,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Pick {
    Shipped(&'static str),
    /// By its name on the shelf.
    Own(String),
    Puzzle(Goal, u8),
}

#[derive(Resource, Default)]
struct Making {
    title: String,
    source: Source,
    picked: Vec<Pick>,
    /// The title and picture of each that has come into sight.
    cards: HashMap<Pick, (text::Message, Option<Thumbnail>)>,
    job: ButtonJob<MakeSet>,
}

impl Source {
    fn picks(self, store: &Store) -> Vec<Pick> {
        match self {
            Self::Campaign => campaign()
                .entries()
                .map(|it| Pick::Shipped(&it.id))
                .collect(),
            Self::MyLevels => store
                .list(Shelf::Levels)
                .into_iter()
                .map(Pick::Own)
                .collect(),
            Self::Puzzles => {
                let of_grade = |grade| Goal::ALL.map(|goal| Pick::Puzzle(goal, grade));
                (1..=5).flat_map(of_grade).collect()
            }
        }
    }
}

impl Pick {
    fn game(&self, shelves: &mut Shelves) -> Option<SavedGame> {
        match self {
            Self::Shipped(id) => Some(campaign().find(id)?.level.clone().into()),
            Self::Own(name) => Some(shelves.load(Shelf::Levels, name)?.0),
            Self::Puzzle(..) => None,
        }
    }

    fn card(&self, shelves: &mut Shelves) -> (text::Message, Option<Thumbnail>) {
        match (self, self.game(shelves)) {
            (_, Some(game)) => (words::title(&game.level), Some(Thumbnail::of(&game))),
            (Self::Puzzle(goal, grade), _) => (
                msg!("puzzle-of-grade", goal = goal.title(), grade = *grade),
                None,
            ),
            (_, None) => (msg!("game-is-gone"), None),
        }
    }

    /// A shipped level goes out in the teacher's language, without a lesson that may spoil it.
    fn item(&self, shelves: &mut Shelves, seed: u64, language: Language) -> Option<SetItem> {
        if let Self::Puzzle(goal, grade) = *self {
            return Some(SetItem::Puzzle(MakePuzzle::Rated(Recipe {
                goal,
                grade,
                seed,
            })));
        }
        let mut game = self.game(shelves)?;
        if let Self::Shipped(id) = self {
            game.level.title = campaign().find(id)?.title.said_in(language);
            game.level.lesson.clear();
        }
        Some(SetItem::Level(Box::new(game)))
    }
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    mut shelves: Shelves,
    mut seeds: ResMut<Seeds>,
    mut making: ResMut<Making>,

    mut notices: ResMut<Notices>,
) {
    let making = &mut *making;
    let mut parts = Page::new(&surface, "new set").split(PanelSize::Snug, 1);
    let main = &mut parts.main;
    if Header::new(msg!("sets"), msg!("new-set")).show(main).back {
        commands.trigger(Go(Screen::Sets));
    }
    let sources = [
        (Source::Campaign, msg!("campaign")),
        (Source::MyLevels, msg!("my-levels")),
        (Source::Puzzles, msg!("puzzles")),
    ];
    segments(main, &mut making.source, &sources);
    let picks = making.source.picks(&shelves);
    if picks.is_empty() {
        label(main, Type::Note, &msg!("my-levels-empty"));
    }
    let room = &mut pane(main, making.source as u8, main.available_rect_before_wrap());
    grid(room, picks.len(), CARD, None, |ui, index, rect| {
        making.offer(ui, rect, &picks[index], &mut shelves);
    });
    parts.panel.show(|ui| {
        text_field(ui, &msg!("set-title"), &mut making.title);
        if ui.is_roomy() {
            label(ui, Type::Note, &msg!("new-set-help"));
        }
        if let Some(set) = making.job.follow(ui, &mut notices) {
            commands.trigger(FileReceived(Received {
                sets: vec![set],
                is_teachers: true,
                ..default()
            }));
        }
    });
    let make = Button::new(msg!("make-set", count = making.picked.len())).filled(true);
    if make
        .enabled(!making.picked.is_empty() && making.job.is_idle())
        .show(&mut parts.foot)
    {
        let item = |pick: &Pick| pick.item(&mut shelves, seeds.seed(), surface.language());
        let request = MakeSet {
            title: making.title.clone(),
            boards: making.picked.iter().filter_map(item).collect(),
        };
        making.job.start(&parts.foot, request);
    }
}

impl Making {
    /// A press adds it to the set, or takes it out again.
    fn offer(&mut self, ui: &mut Ui, rect: Rect, pick: &Pick, shelves: &mut Shelves) {
        let (title, picture) = self
            .cards
            .entry(pick.clone())
            .or_insert_with(|| pick.card(shelves));
        let place = self.picked.iter().position(|it| it == pick);
        let rim = place.map(|_| ui.palette().blue);
        if board_card(ui, rect, ui.id().with(pick), title, picture.as_ref(), rim) {
            match place {
                Some(place) => _ = self.picked.remove(place),
                None => self.picked.push(pick.clone()),
            }
            ui.ctx().request_repaint();
        }
        if let Pick::Puzzle(_, grade) = *pick {
            let room = rect.with_max_y(rect.bottom() - size::CONTROL);
            let figure = Type::Figure.tinted(ui.palette().soft_ink);
            centred_text(ui, room, figure, &grade.to_string());
        }
        if let Some(place) = place {
            let number = text::Message::verbatim((place + 1).to_string());
            corner_badge(ui, rect, &number, ui.palette().blue);
        }
    }
}
