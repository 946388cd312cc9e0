//! The teacher's table: students against boards, with a replay behind each cell.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui, vec2};

use super::button_job::ButtonJob;
use super::{OpenSet, set_title};
use crate::app::navigation::{Go, Import, OpenReplay, Screen};
use crate::app::notices::Notices;
use crate::app::platform::{ChooseFile, Memo};
use crate::app::requests::{MarkSubmissions, Source, WriteOut};
use crate::app::screens::visit::AddScreen;
use crate::app::theme::{
    Button, Header, Page, Surface, Themed, Type, cells, label, left_text, pane, progress_bar,
    right_text, row, scroll, size, tile,
};
use shannon_core::clock::now_seconds;
use shannon_core::homework::{Answer, Cell, Row, Submission, Verdict};
use shannon_core::puzzles::with_edge;
use shannon_core::session::Session;
use shannon_core::text::{self, msg};
use shannon_core::versus::Origin;

const CELL: egui::Vec2 = vec2(150.0, 48.0);
const NAME_WIDTH: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    // It outlasts the screen, so that coming back from a replay marks nothing again.
    app.init_resource::<Marking>()
        .draw_screen(Screen::Results, draw);
}

#[derive(Resource, Default)]
struct Marking {
    memo: Memo<MarkSubmissions>,
    saving: ButtonJob<WriteOut>,
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    open_set: Res<OpenSet>,
    mut marking: ResMut<Marking>,
    mut notices: ResMut<Notices>,
) {
    let Some(assignment) = &open_set.assignment else {
        return;
    };
    let ui = &mut Page::new(&surface, "results").ui;
    let title = msg!("results-of", title = set_title(&assignment.set));
    if Header::new(msg!("back"), title).show(ui).back {
        commands.trigger(Go(Screen::Set));
    }
    let Marking { memo, saving } = &mut *marking;
    if open_set.is_changed() {
        memo.ask(MarkSubmissions {
            originals: assignment.originals(),
            returns: assignment.returns.clone(),
        });
    }
    let tables = memo.ask_again().and_then(|it| it.as_ref().ok());
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let line = line.shrink2(vec2((line.width() - size::COLUMN).max(0.0) / 2.0, 0.0));
    let [paste, files, csv] = &mut row(&mut pane(ui, "tools", line));
    if Button::new(msg!("paste-chat"))
        .primary_if(assignment.returns.is_empty())
        .show(paste)
    {
        commands.trigger(Import(Source::Text(String::new())));
    }
    if Button::new(msg!("open-files")).show(files) {
        commands.trigger(ChooseFile);
    }
    let can_save = saving.is_idle() && tables.is_some_and(|it| !it.is_empty());
    if Button::new(msg!("save-csv")).enabled(can_save).show(csv) {
        let tables = tables.cloned().unwrap_or_default();
        let request = WriteOut::Csv(tables, assignment.returns.clone(), ui.language());
        saving.start(ui, request);
    }
    let file_name = [assignment.set.title(), "csv"];
    saving.save_as(ui, &mut commands, &mut notices, file_name);
    let Some(tables) = tables else {
        return progress_bar(ui, &msg!("working"), memo.progress());
    };
    if tables.is_empty() {
        ui.add_space(ui.available_height() / 4.0);
        ui.vertical_centered(|ui| label(ui, Type::Note, &msg!("results-empty")));
    }
    scroll(ui, |ui| {
        for table in tables {
            for row in &table.rows {
                if let Some(board) = show_row(ui, row) {
                    let submission = &assignment.returns[row.source];
                    replay(&mut commands, &mut notices, submission, board);
                }
            }
            for note in table.notes() {
                label(ui, Type::Note, &note);
            }
        }
    });
}

/// The name stands beside the cells on a roomy page, and else above them. Returns the board pressed.
fn show_row(ui: &mut Ui, row: &Row) -> Option<usize> {
    let (name_width, name_height) = ui.if_roomy((NAME_WIDTH, 0.0), (0.0, size::LINE + 4.0));
    let width = ui.available_width() - name_width;
    let across = (((width + 4.0) / (CELL.x + 4.0)) as usize).max(1);
    let height = name_height + row.cells.len().div_ceil(across) as f32 * (CELL.y + 4.0) - 4.0;
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    if !ui.is_rect_visible(whole.expand(4.0 * CELL.y)) {
        return None;
    }
    let name = match ui.is_roomy() {
        true => Rect::from_min_size(whole.min, vec2(NAME_WIDTH - size::GAP, CELL.y)),
        false => Rect::from_min_size(whole.min, vec2(whole.width(), size::LINE)),
    };
    let (name, score) = name.split_left_right_at_x(name.right() - 48.0);
    let palette = ui.palette();
    left_text(ui, name, Type::Strong, &ui.say(&row.heading()));
    let solved = format!("{}/{}", row.solved(), row.cells.len());
    right_text(ui, score, Type::Tag.tinted(palette.soft_ink), &solved);
    let mut pressed = None;
    for (board, &cell) in row.cells.iter().enumerate() {
        let top = name_height + (board / across) as f32 * (CELL.y + 4.0);
        let corner = whole.min + vec2(name_width, top);
        let line = Rect::from_min_size(corner, vec2(width, CELL.y));
        let rect = cells(line, across, 4.0).nth(board % across)?;
        let name = msg!(
            "cell-name",
            player = row.heading(),
            board = board + 1,
            verdict = cell.label()
        );
        let is_tried = cell.verdict != Verdict::NotTried;
        let rim = cell.verdict.doubt().map(|_| palette.red);
        if tile(ui, rect, id.with(board), &name, is_tried, rim).clicked() {
            pressed = Some(board);
        }
        paint_cell(ui, rect, board, cell);
    }
    pressed
}

fn paint_cell(ui: &Ui, rect: Rect, board: usize, cell: Cell) {
    let palette = ui.palette();
    let room = rect.shrink2(vec2(size::GAP, 3.0));
    let help = match (cell.used_hint, cell.used_undo) {
        (false, false) => None,
        (true, false) => Some(msg!("help-hint")),
        (false, true) => Some(msg!("help-undo")),
        (true, true) => Some(msg!("help-both")),
    };
    let (upper, lower) = room.split_top_bottom_at_fraction(if help.is_some() { 0.5 } else { 1.0 });
    let ink = if cell.verdict.is_solved() {
        palette.green
    } else {
        palette.ink
    };
    let verdict = msg!("cell-words", board = board + 1, verdict = cell.result());
    left_text(ui, upper, Type::Tag.tinted(ink), &ui.say(&verdict));
    if let Some(help) = help {
        left_text(ui, lower, Type::Note, &ui.say(&help));
    }
}

/// An answer that is no move is put on the board, or else said.
fn replay(commands: &mut Commands, notices: &mut Notices, submission: &Submission, board: usize) {
    let mut game = submission.game(board);
    let said: Option<text::Message> = match submission.attempt(board).map(|it| &it.answer) {
        Some(&Answer::Edge([from, to])) => {
            game.level = with_edge(&game.level, from, to);
            let count = game.level.start.board().map_or(0, |it| it.edge_count());
            Some(msg!("their-edge", edge = count))
        }
        Some(Answer::Winner(class)) => Some(msg!(
            "their-answer",
            answer = msg!(format!("ruling-{}", class.name()))
        )),
        Some(Answer::Tree(blue)) => {
            let drawn = game.level.start.board();
            let edges = drawn.into_iter().flat_map(|it| it.edge_ids());
            let (blue, gold) = edges.partition(|edge| blue.contains(edge));
            game.marks.trees.0 = [blue, gold];
            None
        }
        Some(Answer::Moves(_)) | None => None,
    };
    said.into_iter().for_each(|words| notices.remark(words));
    game.level.goal = None;
    game.level.title = submission.player().to_owned();
    commands.trigger(OpenReplay::new(
        Session::resume(game, now_seconds()),
        Origin::Elsewhere,
    ));
}
