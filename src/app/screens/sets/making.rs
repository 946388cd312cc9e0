//! Makes a set, or a changed copy of one: boards are picked in order, and may be given tasks.

use std::collections::HashMap;

use bevy::prelude::*;
use egui::{Rect, Ui};

use super::picks::{Card, Pick, Source};
use super::set::{CARD, board_card, corner_badge};
use crate::app::board::reset;
use crate::app::button_job::ButtonJob;
use crate::app::data::{Seeds, Shelves};
use crate::app::navigation::{Dialog, Go, Screen, Show};
use crate::app::notices::Notices;
use crate::app::play::FileHomework;
use crate::app::screens::visit::AddScreen;
use crate::app::theme::{
    Button, DialogBox, Header, Page, PanelSize, Surface, Themed, Type, centred_text, grid, label,
    pane, segments, size, text_field,
};
use shannon_core::homework::{Set, SetId, about_boards};
use shannon_core::requests::MakeSet;
use shannon_core::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Making>()
        .add_systems(OnExit(Screen::NewSet), reset::<Making>)
        .add_observer(copy_set)
        .draw_screen(Screen::NewSet, draw)
        .draw_dialog(Screen::NewSet, Dialog::Task, write_tasks)
        .draw_dialog(Screen::NewSet, Dialog::Question, ask_about_sides);
}

/// Begins a new set with the boards of this one.
#[derive(Event)]
pub(super) struct CopySet(pub(super) Set);

#[derive(Resource, Default)]
struct Making {
    title: String,
    original: Option<Set>,
    source: Source,
    picked: Vec<Pick>,
    cards: HashMap<Pick, Card>,
    job: ButtonJob<MakeSet>,
    /// A set that waits for an answer about the boards that the student cannot win.
    doubtful: Option<(Set, Vec<usize>)>,
}

fn copy_set(
    copy: On<CopySet>,
    mut commands: Commands,
    mut shelves: Shelves,
    mut making: ResMut<Making>,
) {
    let original = Some(&copy.0);
    let picked = Source::Original.picks(&shelves, original);
    let card = |pick: &Pick| (pick.clone(), pick.card(&mut shelves, original));
    *making = Making {
        title: copy.0.title().to_owned(),
        original: original.cloned(),
        source: Source::Original,
        cards: picked.iter().map(card).collect(),
        picked,
        ..default()
    };
    commands.trigger(Go(Screen::NewSet));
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
        (Source::Original, msg!("the-set")),
        (Source::Campaign, msg!("campaign")),
        (Source::MyLevels, msg!("my-levels")),
        (Source::Puzzles, msg!("puzzles")),
    ];
    segments(
        main,
        &mut making.source,
        &sources[usize::from(making.original.is_none())..],
    );
    let picks = making.source.picks(&shelves, making.original.as_ref());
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
        if Button::link(msg!("set-tasks"))
            .enabled(!making.picked.is_empty())
            .show(ui)
        {
            commands.trigger(Show(Dialog::Task));
        }
        match making.job.follow(ui, &mut notices) {
            Some((set, lost)) if lost.is_empty() => commands.trigger(FileHomework::Own(vec![set])),
            Some(doubtful) => {
                making.doubtful = Some(doubtful);
                commands.trigger(Show(Dialog::Question));
            }
            None => {}
        }
    });
    let make = Button::new(msg!("make-set", count = making.picked.len())).filled(true);
    if make
        .enabled(!making.picked.is_empty() && making.job.is_idle())
        .show(&mut parts.foot)
    {
        let request = making.request(&mut seeds);
        making.job.start(&parts.foot, request);
    }
}

fn write_tasks(mut dialog: DialogBox, mut making: ResMut<Making>) {
    let Making { picked, cards, .. } = &mut *making;
    dialog.show(
        &msg!("set-tasks-title"),
        size::WIDE_DIALOG,
        |ui, commands| {
            for (number, pick) in (1_usize..).zip(&*picked) {
                if let Some(card) = cards.get_mut(pick) {
                    label(ui, Type::Caption, &card.title);
                    let name = msg!("set-task-of", number = number);
                    text_field(ui, &name, &mut card.task);
                }
            }
            if Button::new(msg!("done")).filled(true).show(ui) {
                commands.trigger(Show(Dialog::Closed));
            }
        },
    );
}

fn ask_about_sides(mut dialog: DialogBox, making: Res<Making>) {
    let Some((set, lost)) = &making.doubtful else {
        return;
    };
    dialog.show(&msg!("unwinnable-title"), size::DIALOG, |ui, commands| {
        let cause = about_boards("set-unwinnable", lost);
        label(ui, Type::Body, &msg!("deal-notice", notice = cause));
        if Button::new(msg!("unwinnable-swap")).primary().show(ui) {
            commands.trigger(FileHomework::Own(vec![
                set.clone().with_sides_swapped(lost),
            ]));
        }
        if Button::new(msg!("unwinnable-keep")).show(ui) {
            commands.trigger(FileHomework::Own(vec![set.clone()]));
        }
    });
}

impl Making {
    fn request(&self, seeds: &mut Seeds) -> MakeSet {
        let id = SetId(seeds.seed() as u32);
        let board = |pick: &Pick| {
            let card = self.cards.get(pick)?;
            Some((pick.item(card, seeds.seed())?, card.task.clone()))
        };
        MakeSet {
            id,
            title: self.title.clone(),
            boards: self.picked.iter().filter_map(board).collect(),
        }
    }

    /// A press adds it to the set, or takes it out again.
    fn offer(&mut self, ui: &mut Ui, rect: Rect, pick: &Pick, shelves: &mut Shelves) {
        let card = self.cards.entry(pick.clone());
        let Card { title, picture, .. } =
            card.or_insert_with(|| pick.card(shelves, self.original.as_ref()));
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
