//! One set, which plays like a small chapter.

use bevy::prelude::*;
use egui::{Color32, Id, Rect, Ui, vec2};

use super::making::CopySet;
use super::{OpenSet, assignment_title, dealing, student, teacher};
use crate::app::data::DataIntent;
use crate::app::navigation::{Dialog, Go, Screen, Show};
use crate::app::notices::Notices;
use crate::app::play::{AskWhoIsWorking, FileHomework, PlayBoard};
use crate::app::screens::visit::AddScreen;
use crate::app::theme::{
    Button, DialogBox, Header, Page, PanelSize, Surface, Themed, Type, badge, centred_text, grid,
    label, left_text, pane, row, size, tile,
};
use crate::app::thumbnail::Thumbnail;
use crate::app::words;
use shannon_core::homework::{Assignment, Role};
use shannon_core::session::shipped_entry;
use shannon_core::text::{self, msg};

pub(super) const CARD: egui::Vec2 = vec2(160.0, 168.0);

pub(super) fn plugin(app: &mut App) {
    let asks = |it: Question| resource_equals(it);
    app.keep_during::<Visit>(Screen::Set)
        .keep_during::<dealing::Dealing>(Screen::Set)
        .init_resource::<Question>()
        .init_resource::<student::TypedName>()
        .add_systems(
            OnExit(Dialog::Question),
            |mut name: ResMut<student::TypedName>| name.0 = None,
        )
        .add_observer(|_: On<AskWhoIsWorking>, mut commands: Commands| {
            Question::WhoIsWorking.ask(&mut commands)
        })
        .draw_screen(Screen::Set, draw)
        .draw_dialog(Screen::Set, Dialog::Menu, menu)
        .draw_dialog(
            Screen::Set,
            Dialog::Question,
            (
                student::ask_for_name.run_if(asks(Question::HandIn)),
                student::ask_who_is_working.run_if(asks(Question::WhoIsWorking)),
                dealing::deal.run_if(asks(Question::Deal)),
            ),
        );
}

/// Which one `Dialog::Question` is.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Question {
    #[default]
    HandIn,
    WhoIsWorking,
    Deal,
}

impl Question {
    pub(super) fn ask(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.trigger(Show(Dialog::Question));
    }
}

#[derive(Resource, Default)]
struct Visit {
    /// With the assignment that they are of.
    pictures: Option<(u32, Vec<Thumbnail>)>,
    printing: teacher::Printing,
}

/// A picture over a title. Returns whether it was pressed.
pub(super) fn board_card(
    ui: &Ui,
    rect: Rect,
    id: Id,
    title: &text::Message,
    picture: Option<&Thumbnail>,
    rim: Option<Color32>,
) -> bool {
    let response = tile(ui, rect, id, title, true, rim);
    let inner = rect.shrink2(vec2(size::GAP, 4.0));
    let (upper, lower) = inner.split_top_bottom_at_y(inner.bottom() - size::CONTROL);
    if let Some(picture) = picture {
        // The top line is for a note and a badge.
        picture.draw(
            ui,
            upper.with_min_y(upper.top() + 14.0).shrink(size::GAP),
            false,
        );
    }
    centred_text(ui, lower, Type::Tag, &ui.say(title));
    response.clicked()
}

pub(super) fn corner_badge(ui: &Ui, card: Rect, sign: &text::Message, fill: Color32) {
    let corner = card.right_top() + vec2(-18.0, 18.0);
    badge(ui.painter(), corner, 13.0, sign, fill);
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    open_set: Res<OpenSet>,
    mut visit: ResMut<Visit>,
    mut notices: ResMut<Notices>,
) {
    let Some(assignment) = &open_set.assignment else {
        return;
    };
    let (levels, is_student) = (assignment.set.levels(), assignment.role() == Role::Student);
    let Visit { pictures, printing } = &mut *visit;
    pictures.take_if(|(id, _)| *id != open_set.id);
    let drawn = levels.iter().map(|it| Thumbnail::at_start(&it.start));
    let (_, pictures) = pictures.get_or_insert_with(|| (open_set.id, drawn.collect()));

    let mut parts = Page::new(&surface, "set").split(PanelSize::Snug, 1);
    let main = &mut parts.main;
    let title = assignment_title(assignment);
    if Header::new(msg!("sets"), title).show(main).back {
        commands.trigger(Go(Screen::Sets));
    }
    let least = main.if_roomy(1.3 * CARD, CARD);
    let room = &mut pane(main, "boards", main.available_rect_before_wrap());
    grid(room, levels.len(), least, None, |ui, board, rect| {
        if show_board(ui, rect, assignment, board, &pictures[board]) {
            commands.trigger(PlayBoard(board));
        }
    });
    parts.panel.show(|ui| {
        if is_student {
            label(ui, Type::Heading, &student::standing(assignment));
            label(ui, Type::Note, &msg!("set-student-help"));
        } else if assignment.role() == Role::Teacher {
            teacher::panel(
                ui,
                &mut commands,
                (open_set.id, assignment),
                printing,
                &mut notices,
            );
        } else {
            label(ui, Type::Note, &msg!("set-marker-help"));
        }
        if Button::link(msg!("set-more")).show(ui) {
            commands.trigger(Show(Dialog::Menu));
        }
    });
    if !is_student {
        let words = msg!("results-count", count = assignment.received.count());
        if Button::new(words)
            .primary_if(assignment.received.count() > 0)
            .show(&mut parts.foot)
        {
            commands.trigger(Go(Screen::Results));
        }
        return;
    }
    let next = assignment.unsolved_from(0);
    let [play, hand_in] = &mut row(&mut parts.foot);
    let button = Button::new(msg!("play")).primary_if(next.is_some());
    if button.enabled(next.is_some()).show(play) {
        commands.trigger(PlayBoard(next.unwrap_or(0)));
    }
    if Button::new(msg!("hand-in"))
        .primary_if(next.is_none())
        .show(hand_in)
    {
        Question::HandIn.ask(&mut commands);
    }
}

fn menu(mut dialog: DialogBox, open_set: Res<OpenSet>) {
    let Some(assignment) = &open_set.assignment else {
        return;
    };
    dialog.show(&msg!("the-set"), size::DIALOG, |ui, commands| {
        let mut offers = |key| Button::new(msg!(key)).show(ui);
        if assignment.role() == Role::Student {
            if offers("another-student") {
                Question::WhoIsWorking.ask(commands);
            }
            if offers("i-am-the-teacher") {
                commands.trigger(FileHomework::Own(vec![assignment.set.clone()]));
            }
            return;
        }
        if offers("copy-set") {
            commands.trigger(CopySet(assignment.set.clone()));
        }
        if assignment.role() == Role::Teacher && offers("i-am-a-student") {
            commands.trigger(DataIntent::set(open_set.id, |it| it.set_teaching(false)));
            commands.trigger(Show(Dialog::Closed));
        }
    });
}

fn show_board(
    ui: &Ui,
    rect: Rect,
    assignment: &Assignment,
    board: usize,
    picture: &Thumbnail,
) -> bool {
    let level = &assignment.set.levels()[board];
    // A shipped level goes by its number in the set, and not by the campaign's.
    let title = shipped_entry(level).map_or(words::title(level), |entry| entry.title.clone());
    let title = msg!("set-board", number = board + 1, title = title);
    let is_pressed = board_card(ui, rect, ui.id().with(board), &title, Some(picture), None);
    if level.goal.is_none() {
        let side = level.start.kind().side_label(assignment.set.terms(board).0);
        let corner = Rect::from_min_size(
            rect.min + vec2(size::GAP, 2.0),
            vec2(rect.width() - size::CONTROL, size::LINE),
        );
        left_text(
            ui,
            corner,
            Type::Note,
            &ui.say(&msg!("set-side", side = side)),
        );
    }
    let work = assignment.work(board);
    if work.is_solved {
        corner_badge(ui, rect, &msg!("symbol-good"), ui.palette().green);
    } else if work.has_failed {
        corner_badge(ui, rect, &msg!("symbol-loses"), ui.palette().soft_ink);
    }
    is_pressed
}
