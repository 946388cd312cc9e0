//! The row of tools, and the line above it that says what the chosen one has found.

use bevy::prelude::Commands;
use bevy_egui::egui::{
    Key, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use crate::app::notices::Notices;
use crate::app::play::{Intent, Playing};
use crate::app::theme::{
    Switch, Themed, Type, announce, cells, centred_text, focus_ring, left_text, pressable,
    shortcut, size, switches, switches_height,
};
use shannon_core::campaign::campaign;
use shannon_core::games::switching::solver::{Flaw, Step, Tally, Tree};
use shannon_core::games::{Kind, Rules, Side};
use shannon_core::graph::faces::dual;
use shannon_core::level::Aspect;
use shannon_core::level::goal::Goal;
use shannon_core::session::{MarkResult, Session, Tool, ToolAction};
use shannon_core::store::Store;
use shannon_core::text::{self, msg};

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Tool(Tool),
    View(Aspect),
}

/// Each with its words, its key, and the chapter that teaches it.
const ROW: [(Slot, &str, Key, usize); 5] = [
    (Slot::Tool(Tool::Move), "tool-play", Key::V, 2),
    (Slot::Tool(Tool::Pair), "tool-pair", Key::A, 2),
    (
        Slot::Tool(Tool::Pencil(Tree::Blue)),
        "tool-pencil",
        Key::B,
        4,
    ),
    (Slot::View(Aspect::Folded), "tool-fold", Key::F, 2),
    (Slot::View(Aspect::Wall), "tool-wall", Key::W, 3),
];

/// The last chapter whose tools are offered. Outside the campaign that is all of them.
fn chapter_reached(session: &Session, store: &Store) -> usize {
    if session.state().switching().is_none() {
        return 0;
    }
    let Some(entry) = session
        .entry()
        .filter(|_| !store.settings().unlock_everything)
    else {
        return usize::MAX;
    };
    let won = campaign()
        .entries()
        .filter(|it| store.progress().is_won(it));
    won.chain([entry])
        .filter_map(|it| it.chapter)
        .max()
        .unwrap_or(0)
}

fn has_wall(session: &Session) -> bool {
    let board = session.state().switching().map(|position| position.board());
    board.is_some_and(|board| dual(board.network(), &board.drawing()).is_some())
}

/// Two trees are for the pencil alone, and no move is made before they are painted.
fn serves(slot: Slot, session: &Session) -> bool {
    match slot {
        Slot::Tool(Tool::Pair) | Slot::View(Aspect::Wall) => session.goal() != Some(Goal::TwoTrees),
        Slot::Tool(Tool::Move) => session.question() != Some(Goal::TwoTrees),
        Slot::Tool(Tool::Pencil(_)) | Slot::View(_) => true,
    }
}

fn offered(session: &Session, store: &Store) -> (Vec<Slot>, Vec<Switch>) {
    let reached = chapter_reached(session, store);
    let is_on = |slot| match (slot, session.tool_state().tool()) {
        (Slot::Tool(Tool::Pencil(_)), Tool::Pencil(_)) => true,
        (Slot::Tool(tool), current) => tool == current,
        (Slot::View(aspect), _) => aspect == session.aspect(),
    };
    // What a saved game has in use stays within reach.
    let row = ROW.into_iter().filter(|it| it.3 <= reached || is_on(it.0));
    let row = row.filter(|it| serves(it.0, session));
    let switch = |(slot, words, key, _): (Slot, &'static str, Key, usize)| {
        let switch = Switch {
            words: match (slot, session.question()) {
                (Slot::Tool(Tool::Move), Some(Goal::MissingEdge)) => msg!("tool-new-edge"),
                (Slot::Tool(Tool::Move), Some(Goal::WhoWins)) => msg!("tool-look"),
                _ => msg!(words),
            },
            key,
            is_on: is_on(slot),
            is_choice: matches!(slot, Slot::Tool(_)),
        };
        (slot, switch)
    };
    row.map(switch).unzip()
}

pub(super) fn are_offered(session: &Session, store: &Store) -> bool {
    offered(session, store).0.len() > 1
}

pub(super) fn height(ui: &Ui, session: &Session, store: &Store) -> f32 {
    switches_height(ui, &offered(session, store).1, ui.available_width())
}

pub(super) fn row(
    ui: &mut Ui,
    commands: &mut Commands,
    session: &Session,
    store: &Store,
    notices: &mut Notices,
) {
    let (offered, row) = offered(session, store);
    let mut pressed = switches(ui, &row).map(|index| offered[index]);
    if offered.contains(&Slot::Tool(Tool::Pencil(Tree::Blue))) && shortcut(ui, Key::G) {
        pressed = Some(Slot::Tool(Tool::Pencil(Tree::Gold)));
    }
    let mut work = |work| _ = commands.write_message(Intent::ToolAction(work));
    match pressed {
        None => {}
        Some(Slot::View(aspect)) if aspect == session.aspect() => {
            work(ToolAction::View(Aspect::Drawn))
        }
        Some(Slot::View(Aspect::Wall)) if !has_wall(session) => notices.remark(msg!("no-wall")),
        Some(Slot::View(aspect)) => work(ToolAction::View(aspect)),
        Some(Slot::Tool(tool)) => {
            // Green's trees grow on the cells.
            let is_green = session.lone_human() == Some(Side::Green);
            if matches!(tool, Tool::Pencil(_)) && is_green && has_wall(session) {
                work(ToolAction::View(Aspect::Wall));
            }
            work(ToolAction::Take(tool));
        }
    }
}

pub(super) fn line(ui: &mut Ui, commands: &mut Commands, playing: &Playing, tallies: &[Tally; 2]) {
    match playing.session().tool_state().tool() {
        Tool::Move => {}
        Tool::Pair => {
            let size = vec2(ui.available_width(), size::CONTROL);
            let (line, response) = ui.allocate_exact_size(size, Sense::hover());
            let words = pair_words(playing);
            announce(&response, WidgetType::Label, &words);
            let kind = ui.if_roomy(Type::Body, Type::Note).tinted(ui.palette().ink);
            centred_text(ui, line, kind, &ui.say(&words));
        }
        Tool::Pencil(current) => {
            if let Some(tree) = colours(ui, current, tallies) {
                commands.write_message(Intent::ToolAction(ToolAction::Take(Tool::Pencil(tree))));
            }
        }
    }
}

fn pair_words(playing: &Playing) -> text::Message {
    let mover = playing.session().state().to_move();
    let picture = playing.picture();
    let verdict = picture.and_then(|it| it.verdict);
    match (playing.mark_result(), verdict) {
        (Some(MarkResult::Held), _) => msg!("pair-second"),
        (Some(MarkResult::Wrong(_, flaw)), _) => msg!(match flaw {
            Flaw::Path { .. } => "pair-wrong-path",
            Flaw::Ring { .. } => "pair-wrong-ring",
            Flaw::Inside(_) => "pair-wrong-inside",
            Flaw::NotFree(_) | Flaw::SameEdge => "pair-wrong-used",
            Flaw::Decided => "pair-wrong-decided",
        }),
        (_, Some(side)) if side != mover && picture.is_some_and(|it| it.opening.is_some()) => {
            msg!("pair-refutes")
        }
        (_, Some(side)) => msg!(format!("pair-proves-{}", Kind::Switching.side_name(side))),
        (Some(MarkResult::Step(Step::Pair(_))), _) => msg!("pair-true"),
        (Some(MarkResult::Step(Step::Series(_))), _) => msg!("pair-series"),
        (Some(MarkResult::Supposed), _) => msg!("pair-supposed"),
        (Some(MarkResult::Painted | MarkResult::RubbedOut) | None, _) => {
            let side = playing.session().lone_human().unwrap_or(mover);
            msg!(format!("pair-first-{}", Kind::Switching.side_name(side)))
        }
    }
}

/// The two colours, each with its count of pieces. Returns the one that was pressed.
fn colours(ui: &mut Ui, current: Tree, tallies: &[Tally; 2]) -> Option<Tree> {
    let palette = ui.palette();
    let (id, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let line = line.shrink2(vec2((line.width() - size::COLUMN).max(0.0) / 2.0, 0.0));
    let mut pressed = None;
    for (tree, cell) in Tree::BOTH.into_iter().zip(cells(line, 2, size::GAP)) {
        let tally = &tallies[tree as usize];
        let key = if tally.loops.is_empty() {
            "pencil-pieces"
        } else {
            "pencil-pieces-loop"
        };
        let words = ui.say(&msg!(key, colour = tree.name(), count = tally.pieces));
        let role = WidgetType::RadioButton;
        let response = pressable(ui, cell, id.with(tree.name()), true, role, &words);
        response.widget_info(|| WidgetInfo::selected(role, true, tree == current, &words));
        if response.clicked() {
            pressed = Some(tree);
        }
        let (fill, rim) = if tree == current {
            (palette.card, Stroke::new(size::RIM, palette.ink))
        } else {
            (palette.paper, Stroke::new(size::RULE, palette.rule))
        };
        let card = cell.shrink2(vec2(0.0, 1.0));
        ui.painter()
            .rect(card, size::CORNER, fill, rim, StrokeKind::Inside);
        let (sample, room) = card.split_left_right_at_x(card.left() + 38.0);
        paint_sample(ui, sample.center(), tree);
        left_text(ui, room, Type::Tag, &words);
        focus_ring(ui, &response);
    }
    pressed
}

fn paint_sample(ui: &Ui, centre: Pos2, tree: Tree) {
    let (palette, painter) = (ui.palette(), ui.painter());
    match tree {
        Tree::Blue => {
            let band = Rect::from_center_size(centre, vec2(22.0, 10.0));
            painter.rect_filled(band, 5.0, palette.wash(palette.blue, 0.55));
        }
        Tree::Gold => {
            for offset in [-8.0, 0.0, 8.0] {
                painter.circle_filled(centre + vec2(offset, 0.0), 3.5, palette.gold);
            }
        }
    }
}
