//! The screen of puzzles: the daily with its week, and the ways to the rest.

mod daily;
mod modes;
mod week;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use super::visit::AddScreen;
use crate::app::data::{Data, DataIntent};
use crate::app::navigation::{Go, Screen};
use crate::app::notices::Notices;
use crate::app::platform::{Calendar, Host};
use crate::app::play::{OpenPuzzle, PuzzleCache};
use crate::app::requests::MakePuzzle;
use crate::app::theme::{
    Button, Header, Page, PanelSize, Surface, Themed, Type, centred_text, pane, row, size,
};
use crate::app::thumbnail::Thumbnail;
use crate::app::words;
use shannon_core::progress::puzzles::{Dailies, Today};
use shannon_core::puzzles::{Day, daily_recipe};
use shannon_core::session::PuzzleId;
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
    picture: Option<(Day, Thumbnail)>,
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
    if visit
        .picture
        .as_ref()
        .is_none_or(|(drawn, _)| *drawn != day)
    {
        let made = cache
            .ask(MakePuzzle::Daily(day))
            .and_then(|it| it.as_ref().ok());
        visit.picture = made.map(|game| (day, Thumbnail::of(game)));
    }
    if let Some((_, thumbnail)) = &visit.picture {
        let margin = main.if_roomy(size::MARGIN, 2.0);
        thumbnail.draw(main, picture.shrink(margin), false);
    } else if cache.ask(MakePuzzle::Daily(day)).is_none() {
        centred_text(main, picture, Type::Note, &main.say(&msg!("working")));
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

    let puzzle_id = PuzzleId::Daily(day);
    if !dailies.of(day).is_solved() {
        let words = match progress.puzzles.game_of(puzzle_id) {
            Some(_) => msg!("daily-continue"),
            None => msg!("daily-play"),
        };
        if Button::new(words).primary().show(&mut parts.foot) {
            commands.trigger(OpenPuzzle(puzzle_id));
        }
        return;
    }
    let [again, share] = &mut row(&mut parts.foot);
    if Button::new(msg!("play-again")).key(Key::R).show(again) {
        commands.trigger(OpenPuzzle(puzzle_id));
    }
    if Button::new(msg!("share-result")).primary().show(share) {
        share_result(share, &mut notices, &host, day, dailies, today);
    }
}

/// The day and its kind of puzzle, over the streak.
fn describe(ui: &Ui, line: Rect, day: Day, dailies: &Dailies, today: Today) {
    let (goal, _) = daily_recipe(day, 0);
    let name = if day == today.day {
        msg!("today")
    } else {
        words::day(day)
    };
    let title = ui.say(&msg!("dated-puzzle", source = name, goal = goal.title()));
    let (upper, lower) = line.split_top_bottom_at_fraction(0.54);
    centred_text(ui, upper, Type::Strong, &title);
    let streak = ui.say(&streak_line(dailies, today));
    centred_text(ui, lower, Type::Note, &streak);
}
