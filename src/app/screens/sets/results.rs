//! The teacher's table: students against boards, with a replay behind each cell.

use bevy::prelude::*;
use egui::{Id, Rect, Ui, vec2};

use super::{OpenSet, assignment_title};
use crate::app::button_job::ButtonJob;
use crate::app::data::DataIntent;
use crate::app::navigation::{Go, Import, OpenReplay, Screen};
use crate::app::notices::Notices;
use crate::app::platform::{ChooseFile, Memo};
use crate::app::screens::visit::AddScreen;
use crate::app::theme::{
    Button, Header, Page, Surface, Themed, Type, cells, label, left_text, pane, progress_bar,
    right_text, row, scroll, size, tile,
};
use crate::app::words;
use shannon_core::clock::now_seconds;
use shannon_core::homework::{self, Answer, Cell, Row, Submission};
use shannon_core::puzzles::with_edge;
use shannon_core::requests::{MarkSubmissions, Source, WriteOut};
use shannon_core::session::Session;
use shannon_core::text::{self, msg};
use shannon_core::versus::Origin;

const CELL: egui::Vec2 = vec2(150.0, 48.0);
const NAME_WIDTH: f32 = 300.0;

pub(super) fn plugin(app: &mut App) {
    // It outlasts the screen, so that coming back from a replay marks nothing again.
    app.init_resource::<Marking>()
        .draw_screen(Screen::Results, draw);
}

#[derive(Resource, Default)]
struct Marking {
    memo: Memo<MarkSubmissions>,
    /// What the rows of its answer refer to.
    marked: MarkSubmissions,
    saving: ButtonJob<WriteOut>,
}

enum Press {
    Board(usize),
    Remove,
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
    let title = msg!("results-of", title = assignment_title(assignment));
    if Header::new(msg!("back"), title).show(ui).back {
        commands.trigger(Go(Screen::Set));
    }
    let Marking {
        memo,
        marked,
        saving,
    } = &mut *marking;
    if open_set.is_changed() {
        *marked = MarkSubmissions {
            originals: open_set.originals.clone(),
            returns: assignment.received.submissions().cloned().collect(),
        };
        memo.ask(marked.clone());
    }
    let tables = memo.ask_again().and_then(|it| it.as_ref().ok());
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let line = line.shrink2(vec2((line.width() - size::COLUMN).max(0.0) / 2.0, 0.0));
    let [paste, files, csv] = &mut row(&mut pane(ui, "tools", line));
    if Button::new(msg!("paste-chat"))
        .primary_if(marked.returns.is_empty())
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
        let request = WriteOut::Csv(tables, marked.clone(), ui.language());
        saving.start(ui, request);
    }
    let file_name = [assignment.set.title(), ".csv"];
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
                let (press, homework::Source::Submission(index)) = (show_row(ui, row), row.source)
                else {
                    continue;
                };
                let submission = &marked.returns[index];
                match press {
                    Some(Press::Board(board)) => {
                        replay(&mut commands, &mut notices, submission, board)
                    }
                    Some(Press::Remove) => {
                        let submission = submission.clone();
                        commands.trigger(DataIntent::set(open_set.id, move |it| {
                            it.received.remove(&submission)
                        }));
                    }
                    None => {}
                }
            }
            for note in table.notes() {
                label(ui, Type::Note, &note);
            }
        }
        let count = assignment.received.removed_count();
        if count > 0 && Button::link(msg!("put-back", count = count)).show(ui) {
            commands.trigger(DataIntent::set(open_set.id, |it| {
                it.received.put_back_removed()
            }));
        }
    });
}

/// The name stands beside the cells on a roomy page, and else above them.
fn show_row(ui: &mut Ui, row: &Row) -> Option<Press> {
    let (name_width, name_height) = ui.if_roomy((NAME_WIDTH, 0.0), (0.0, CELL.y));
    let width = ui.available_width() - name_width;
    let across = (((width + 4.0) / (CELL.x + 4.0)) as usize).max(1);
    let cells_shown = if row.is_handed_in() {
        &row.cells[..]
    } else {
        &[]
    };
    let line_height = |line: &[Cell]| {
        let most_help = line
            .iter()
            .map(|it| it.help_words().len())
            .max()
            .unwrap_or(0);
        CELL.y + size::LINE * most_help.saturating_sub(1) as f32
    };
    let lines = cells_shown.chunks(across);
    let cells_height: f32 = lines.clone().map(|line| line_height(line) + 4.0).sum();
    let height = (name_height + cells_height - 4.0).max(CELL.y);
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    if !ui.is_rect_visible(whole.expand(4.0 * CELL.y)) {
        return None;
    }
    let heading_width = ui.if_roomy(NAME_WIDTH - size::GAP, whole.width());
    let heading = Rect::from_min_size(whole.min, vec2(heading_width, CELL.y));
    let mut pressed = show_heading(ui, id, heading, row).then_some(Press::Remove);
    let mut corner = whole.min + vec2(name_width, name_height);
    for (line, first) in lines.zip((0..).step_by(across)) {
        let room = Rect::from_min_size(corner, vec2(width, line_height(line)));
        corner.y = room.bottom() + 4.0;
        for ((board, &cell), rect) in (first..).zip(line).zip(cells(room, across, 4.0)) {
            let name = msg!(
                "cell-name",
                player = row.heading(),
                board = board + 1,
                verdict = cell.label()
            );
            let rim = cell.verdict.doubt().map(|_| ui.palette().red);
            if tile(ui, rect, id.with(board), &name, cell.help.is_some(), rim).clicked() {
                pressed = Some(Press::Board(board));
            }
            paint_cell(ui, rect, board, cell);
        }
    }
    pressed
}

/// The name over the date, then the score. Returns whether the row is to be removed.
fn show_heading(ui: &mut Ui, id: Id, rect: Rect, row: &Row) -> bool {
    let (words, button) = rect.split_left_right_at_x(rect.right() - size::CONTROL);
    let (name, lower) = words.split_top_bottom_at_fraction(0.5);
    left_text(ui, name, Type::Strong, &ui.say(&row.heading()));
    if !row.is_handed_in() {
        left_text(ui, lower, Type::Note, &ui.say(&msg!("row-not-handed-in")));
        return false;
    }
    let (date, score) = lower.split_left_right_at_x(lower.right() - 48.0);
    if let Some(seconds) = row.date {
        left_text(ui, date, Type::Note, &ui.say(&words::date(seconds)));
    }
    let solved = format!("{}/{}", row.solved(), row.cells.len());
    right_text(ui, score, Type::Tag, &solved);
    let remove = Button::link(msg!("remove-row", player = row.heading()));
    remove
        .symbol(msg!("symbol-close"))
        .show(&mut pane(ui, id, button))
}

fn paint_cell(ui: &Ui, rect: Rect, board: usize, cell: Cell) {
    let palette = ui.palette();
    let room = rect.shrink2(vec2(size::GAP, 2.0));
    let help = cell.help_words();
    let height = if help.is_empty() {
        room.height()
    } else {
        size::LINE
    };
    let line = |index: usize| {
        room.with_max_y(room.top() + height)
            .translate(vec2(0.0, height * index as f32))
    };
    let ink = if cell.verdict.is_solved() {
        palette.green
    } else {
        palette.ink
    };
    let verdict = msg!("cell-words", board = board + 1, verdict = cell.result());
    left_text(ui, line(0), Type::Tag.tinted(ink), &ui.say(&verdict));
    for (index, words) in (1..).zip(&help) {
        left_text(ui, line(index), Type::Note, &ui.say(words));
    }
}

/// An answer that is no move is put on the board, or else said.
fn replay(commands: &mut Commands, notices: &mut Notices, submission: &Submission, board: usize) {
    let mut game = submission.game(board);
    let said: Option<text::Message> = match submission.answer(board) {
        Some(&Answer::Edge([from, to])) => {
            game.level = with_edge(&game.level, from, to);
            let count = game.level.start.board().map_or(0, |it| it.edge_count());
            Some(msg!("their-edge", edge = count))
        }
        Some(Answer::Winner(class)) => Some(msg!(
            "their-answer",
            answer = msg!(format!("ruling-{}", class.name()))
        )),
        Some(&Answer::Side(side, _)) => Some(msg!(
            "their-answer",
            answer = game.level.start.kind().side_label(side)
        )),
        Some(Answer::Tree(blue)) => {
            let drawn = game.level.start.board();
            let edges = drawn.into_iter().flat_map(|it| it.edge_ids());
            let (blue, gold) = edges.partition(|edge| blue.contains(edge));
            game.marks.trees.0 = [blue, gold];
            None
        }
        Some(Answer::Ring(vertices)) => game.level.start.board().map(|drawn| {
            let names = vertices.iter().map(|&it| drawn.name(it).to_owned());
            msg!("their-ring", vertices = text::lists::listed(names))
        }),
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
