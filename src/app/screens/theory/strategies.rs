//! Pick a strategy for each player, watch the one play that they fix, and put either to the test.

use bevy_egui::egui::{Align2, ScrollArea, Ui, vec2};

use super::tree::TreeView;
use crate::app::platform::{Alarm, Memo};
use crate::app::requests::{Plan, RunTrial, line};
use crate::app::theme::{
    Button, Themed, Type, label, paint_text, pane, repeats, scroll, segments, size, text_width,
    tile,
};
use crate::rules::strategy::Table;
use crate::rules::{Game, GameState, Move, Side};
use crate::solver::finite::situations::Situations;
use crate::solver::finite::strategy::Strategy;
use crate::text::{Message, msg};

const SECONDS_A_MOVE: f32 = 0.45;
const LEAST_TREE_HEIGHT: f32 = 220.0;

#[derive(Default)]
pub(super) struct StrategiesView {
    plans: [Plan; 2],
    /// Whose table is open, where both sides play their own.
    touched: usize,
    tested: Option<Side>,
    trial: Memo<RunTrial>,
    watched: Option<Watched>,
    tree: TreeView,
}

struct Watched {
    play: Vec<Move>,
    /// How much of it is lit so far.
    lit: usize,
    next: Alarm,
}

impl StrategiesView {
    pub(super) fn show(&mut self, ui: &mut Ui, start: &GameState, map: Option<&Situations>) {
        let height = ui.available_height();
        scroll(ui, |ui| {
            let top = ui.cursor().top();
            ui.spacing_mut().item_spacing.y = size::GAP / 2.0;
            self.choose(ui, start, map);
            self.trial.ask(RunTrial {
                game: line(start, &[]),
                plans: self.plans.clone(),
                tested: self.tested,
            });
            let Some(trial) = self.trial.latest() else {
                return;
            };
            label(ui, Type::Strong, &trial.words);
            let lit = watch(&mut self.watched, &trial.play, ui.now());
            let left = height - (ui.cursor().top() - top);
            let (id, room) =
                ui.allocate_space(vec2(ui.available_width(), left.max(LEAST_TREE_HEIGHT)));
            self.tree
                .show(&mut pane(ui, id, room), start, &trial.play[..lit]);
        });
    }

    fn choose(&mut self, ui: &mut Ui, start: &GameState, map: Option<&Situations>) {
        let named = Strategy::named(start.kind());
        let own = map.map(|_| Strategy::Own(Table::default()));
        let options: Vec<_> = named
            .iter()
            .chain(&own)
            .map(Strategy::label)
            .enumerate()
            .collect();
        for side in Side::BOTH {
            self.choice_row(ui, side, &options);
        }
        let mut sides = [self.touched, 1 - self.touched].into_iter();
        match sides
            .find(|&side| self.plans[side].chosen == named.len())
            .zip(map)
        {
            Some((side, map)) => own_table(ui, Side::BOTH[side], map, &mut self.plans[side].own),
            None => {
                _ = label(
                    ui,
                    Type::Note,
                    &self.plans[self.touched].strategy(&named).summary(),
                )
            }
        }
    }

    /// The name and the test stand beside the choices where there is room, and else above them.
    fn choice_row(&mut self, ui: &mut Ui, side: Side, options: &[(usize, Message)]) {
        const TEST_WIDTH: f32 = 104.0;
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
        let (name, rest) = line.split_left_right_at_x(line.left() + 46.0);
        let (between, test) = rest.split_left_right_at_x(rest.right() - TEST_WIDTH);
        let words = ui.say(&msg!(["strategy-of-a", "strategy-of-b"][side as usize]));
        paint_text(
            ui,
            name,
            Align2::LEFT_CENTER,
            Type::Strong,
            ui.palette().ink,
            &words,
        );
        let chosen = &mut self.plans[side as usize].chosen;
        let has_changed = if between.width() > 600.0 {
            let between = between.with_max_x(between.right() - size::GAP);
            segments(&mut pane(ui, ("choice", side), between), chosen, options)
        } else {
            segments(ui, chosen, options)
        };
        if has_changed {
            self.touched = side as usize;
            self.tested = None;
        }
        let button = Button::new(msg!("test-strategy")).filled(self.tested == Some(side));
        if button.show(&mut pane(ui, ("test", side), test)) {
            self.touched = side as usize;
            self.watched = None;
            self.tested = Some(side).filter(|_| self.tested != Some(side));
        }
    }
}

/// How many moves of the play are lit by now.
fn watch(watched: &mut Option<Watched>, play: &[Move], now: f64) -> usize {
    watched.take_if(|watched| watched.play != play);
    let watched = watched.get_or_insert_with(|| Watched {
        play: play.to_vec(),
        lit: 0,
        next: Alarm::after(now, SECONDS_A_MOVE),
    });
    if watched.lit < play.len() && watched.next.has_rung(now) {
        watched.lit += 1;
        watched.next = Alarm::after(now, SECONDS_A_MOVE);
    }
    watched.lit
}

/// A tile for each situation in which the side can be to move. Pressing one takes its next move.
fn own_table(ui: &mut Ui, side: Side, map: &Situations, table: &mut Table) {
    let name = map.vertex(0).state.kind().side_label(side);
    label(ui, Type::Note, &msg!("own-strategy-help", side = name));
    let mut mine: Vec<_> = map
        .vertices()
        .filter(|it| it.values[side as usize].is_some())
        .collect();
    mine.sort_by(|one, other| one.point[0].total_cmp(&other.point[0]));
    ScrollArea::horizontal().id_salt("own").show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for vertex in mine {
                situation_tile(ui, &vertex.state, table);
            }
        });
    });
}

fn situation_tile(ui: &mut Ui, state: &GameState, table: &mut Table) {
    let Some(choice) = table.choose(state) else {
        return;
    };
    let (palette, situation, answer) = (ui.palette(), state.label(), state.move_label(choice));
    let width = text_width(ui, Type::Note, &situation).max(text_width(ui, Type::Strong, &answer));
    let (id, rect) = ui.allocate_space(vec2(
        (width + size::PADDING).clamp(size::CONTROL, 140.0),
        48.0,
    ));
    let name = msg!(
        "own-strategy-move",
        situation = situation.as_str(),
        choice = answer.as_str()
    );
    repeats(ui, rect);
    if tile(ui, rect, id, &name, true, None).clicked() {
        let moves = state.moves();
        let place = moves.iter().position(|&it| it == choice).unwrap_or(0);
        table.set(state, moves[(place + 1) % moves.len()]);
    }
    let (upper, lower) = rect.shrink(3.0).split_top_bottom_at_fraction(0.5);
    paint_text(
        ui,
        upper,
        Align2::CENTER_CENTER,
        Type::Note,
        palette.soft_ink,
        &situation,
    );
    paint_text(
        ui,
        lower,
        Align2::CENTER_CENTER,
        Type::Strong,
        palette.blue,
        &answer,
    );
}
