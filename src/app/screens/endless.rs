//! Endless: one fresh board after another, each a little harder, while three lives last.

use bevy::prelude::*;
use egui::{Rect, Ui};

use super::play::hearts;
use super::puzzles::update_starting_rating;
use super::visit::AddScreen;
use crate::app::data::{Data, DataIntent};
use crate::app::navigation::{Dialog, Go, Screen, Show};
use crate::app::play::{PuzzleCache, Resume, Start};
use crate::app::theme::{
    Button, DialogBox, Header, Page, PanelSize, Surface, Themed, Type, card, centred_text, label,
    pane, row, size,
};
use crate::app::thumbnail::Thumbnail;
use shannon_core::clock::now_seconds;
use shannon_core::level::Level;
use shannon_core::puzzles::Endless;
use shannon_core::requests::MakePuzzle;
use shannon_core::session::Session;

use shannon_core::text::{Message, msg};
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.keep_during::<Picture>(Screen::Endless)
        .add_systems(
            OnEnter(Screen::Endless),
            (update_starting_rating, update_first_grade).chain(),
        )
        .draw_screen(Screen::Endless, draw)
        .draw_dialog(Screen::Endless, Dialog::Question, ask_to_give_up);
}

#[derive(Resource, Default)]
struct Picture(Option<(MakePuzzle, Thumbnail)>);

fn update_first_grade(mut commands: Commands, data: Res<Data>) {
    if data.progress().is_endless_start_outdated() {
        commands.trigger(DataIntent::RestartEndless);
    }
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    data: Res<Data>,
    (mut cache, mut drawn): (ResMut<PuzzleCache>, ResMut<Picture>),
) {
    let run = data.progress().endless();
    let mut parts = Page::new(&surface, "endless").split(PanelSize::Snug, 1);
    let (main, foot) = (&mut parts.main, &mut parts.foot);
    let header = Header::new(msg!("puzzles"), msg!("endless"));
    if header.show(main).back {
        commands.trigger(Go(Screen::Puzzles));
    }
    let picture = main.available_rect_before_wrap().shrink(size::GAP);
    if run.is_over() {
        sum_up(main, picture, run);
        if Button::new(msg!("endless-anew")).primary().show(foot) {
            commands.trigger(DataIntent::RestartEndless);
        }
        return;
    }
    let request = MakePuzzle::endless(run);
    drawn.0.take_if(|it| it.0 != request);
    let board = match cache.ask(request) {
        Some(Ok(game)) => {
            let (_, thumbnail) = drawn
                .0
                .get_or_insert_with(|| (request, Thumbnail::of(game)));
            thumbnail.draw(main, picture, false);
            Some(game.level.clone())
        }
        Some(Err(cause)) => {
            let words = msg!("fresh-failed", cause = cause.clone());
            label(&mut pane(main, "failure", picture), Type::Note, &words);
            None
        }
        None => {
            centred_text(main, picture, Type::Note, &main.say(&msg!("working")));
            None
        }
    };
    parts.panel.show(|ui| card(ui, |ui| describe(ui, run)));
    let [play, anew] = &mut row(foot);
    if let Some(game) = data.progress().endless_game() {
        if Button::new(msg!("continue")).primary().show(play) {
            commands.trigger(Resume(game.to_owned()));
        }
    } else if Button::new(msg!("play"))
        .primary()
        .enabled(board.is_some())
        .show(play)
        && let Some(board) = board
    {
        let title = surface.say(&msg!("endless-title", number = board_number(run)));
        let session = Session::resume(Level { title, ..board }, now_seconds());
        commands.trigger(Start::new(session, Origin::Endless(run.serial())));
    }
    if Button::new(msg!("endless-anew")).show(anew) {
        if run.is_untouched() {
            commands.trigger(DataIntent::RestartEndless);
        } else {
            commands.trigger(Show(Dialog::Question));
        }
    }
}

fn board_number(run: Endless) -> u32 {
    run.won.saturating_add(1)
}

fn describe(ui: &mut Ui, run: Endless) {
    let terms = msg!("endless-terms", grade = run.grade(), best = run.best);
    let title = msg!("endless-board", number = board_number(run));
    label(ui, Type::Title, &title);
    label(ui, Type::Body, &terms);
    label(ui, Type::Note, &msg!("endless-motto"));
    hearts(ui, run, &msg!("help-costs"));
}

fn sum_up(ui: &mut Ui, room: Rect, run: Endless) {
    let is_best = run.won > 0 && run.won == run.best;
    pane(ui, "sum", room.with_min_y(room.center().y - 80.0)).vertical_centered(|ui| {
        label(ui, Type::Display, &Message::verbatim(run.won.to_string()));
        label(ui, Type::Heading, &msg!("endless-over", count = run.won));
        let best = if is_best {
            msg!("endless-new-best", best = run.best)
        } else {
            msg!("endless-best", best = run.best)
        };
        label(ui, Type::Body, &best);
    });
}

fn ask_to_give_up(mut dialog: DialogBox, data: Res<Data>) {
    let warning = msg!(
        "endless-anew-warning",
        number = board_number(data.progress().endless())
    );
    let answers = [msg!("cancel"), msg!("endless-give-up")];
    if dialog.confirm(&msg!("endless-anew-question"), &warning, answers) {
        dialog.commands.trigger(DataIntent::RestartEndless);
    }
}
