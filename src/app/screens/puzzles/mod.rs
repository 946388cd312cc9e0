//! The screen of puzzles: the daily with its week, and the ways to the rest.

mod boards;
mod daily;
mod modes;
mod week;

use bevy::prelude::*;
use egui::{Align2, Rect, Ui, vec2};

use super::visit::AddScreen;
use crate::app::data::{Data, DataIntent};
use crate::app::navigation::{Go, Screen};
use crate::app::notices::Notices;
use crate::app::platform::{Calendar, Host};
use crate::app::play::{OpenPuzzle, PuzzleCache};
use crate::app::theme::{
    Button, Header, Page, PanelSize, Surface, Themed, Type, centred_text, pane, size,
};
use crate::app::words;
use shannon_core::progress::puzzles::{Dailies, Today};
use shannon_core::puzzles::Day;
use shannon_core::session::{DailyBoard, PuzzleId};
use shannon_core::text::msg;

pub(super) use daily::{share_result, streak_line};

pub(super) fn plugin(app: &mut App) {
    app.keep_during::<Visit>(Screen::Puzzles)
        .add_systems(OnEnter(Screen::Puzzles), update_starting_rating)
        .draw_screen(Screen::Puzzles, draw);
}

#[derive(Resource, Default)]
struct Visit {
    /// Today, until another day is chosen.
    chosen: Option<Day>,
    boards: boards::Boards,
}

pub(super) fn update_starting_rating(mut commands: Commands) {
    commands.trigger(DataIntent::UpdateStartingRating);
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    (data, calendar, host): (Res<Data>, Res<Calendar>, Res<Host>),
    mut cache: ResMut<PuzzleCache>,
    mut visit: ResMut<Visit>,
    mut notices: ResMut<Notices>,
) {
    let (progress, today) = (data.progress(), calendar.today());
    let dailies = &progress.puzzles.dailies;
    let day = visit.chosen.unwrap_or(today.day).min(today.day);
    let mut parts = Page::new(&surface, "puzzles").split(PanelSize::Snug, 1);
    let main = &mut parts.main;
    if Header::new(msg!("menu"), msg!("puzzles")).show(main).back {
        commands.trigger(Go(Screen::Title));
    }
    let mut room = main.available_rect_before_wrap();
    room.max.y -= size::GAP;
    let (picture, foot) = room.split_top_bottom_at_y(room.bottom() - week::HEIGHT);
    visit.boards.follow(day, &mut cache);
    let picture = picture.shrink2(vec2(0.0, size::GAP));
    if let Some(board) = visit.boards.show(main, picture, dailies.of(day)) {
        commands.trigger(OpenPuzzle(PuzzleId::Daily(day, board)));
    }
    let width = foot.width().min(440.0);
    let foot = Align2::CENTER_TOP.align_size_within_rect(vec2(width, week::HEIGHT), foot);
    let caption = |ui: &mut Ui, line| describe(ui, line, day, dailies, today);
    let foot = &mut pane(main, "week", foot);
    if let Some(other) = week::show(foot, day, today.day, dailies, caption) {
        visit.chosen = Some(other);
        surface.request_repaint();
    }
    parts
        .panel
        .show(|ui| modes::show(ui, &mut commands, progress, today.day));

    let foot = &mut parts.foot;
    if let Some(board) = dailies.of(day).unsolved().next() {
        let puzzle_id = PuzzleId::Daily(day, board);
        let is_begun = board != DailyBoard::Easy || progress.puzzles.game_of(puzzle_id).is_some();
        let words = msg!(if is_begun {
            "daily-continue"
        } else {
            "daily-play"
        });
        if Button::new(words).primary().show(foot) {
            commands.trigger(OpenPuzzle(puzzle_id));
        }
    } else if Button::new(msg!("share-result")).primary().show(foot) {
        share_result(
            foot,
            (&mut commands, &mut notices),
            &host,
            day,
            dailies,
            today,
        );
    }
}

/// The day, over the streak.
fn describe(ui: &Ui, line: Rect, day: Day, dailies: &Dailies, today: Today) {
    let name = if day == today.day {
        msg!("today")
    } else {
        words::day(day)
    };
    let title = ui.say(&name);
    let (upper, lower) = line.split_top_bottom_at_fraction(0.54);
    centred_text(ui, upper, Type::Strong, &title);
    let streak = ui.say(&streak_line(dailies, today));
    centred_text(ui, lower, Type::Note, &streak);
}
