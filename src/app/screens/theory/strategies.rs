//! Pick a strategy for each player, watch the one play that they fix, and put either to the test.

use std::sync::Arc;

use bevy_egui::egui::{Align2, ScrollArea, Ui, vec2};

use super::tree::TreeView;
use crate::app::job::{Job, Memo};
use crate::app::theme::{Button, Themed, Type, label, paint_text, pane, segments, size, tile};
use crate::app::words::outcome_label;
use crate::rules::strategy::Table;
use crate::rules::{Game, GameState, Move, Side};
use crate::solver::finite::situations::Situations;
use crate::solver::finite::strategy::{Arena, Strategy, StrategyVerdict};
use crate::text::{Message, msg};

const SECONDS_A_MOVE: f32 = 0.45;

#[derive(Default)]
pub(super) struct StrategiesView {
    /// For each side, a place among the ready-made strategies; one past them is the player's own.
    chosen: [usize; 2],
    tables: [Table; 2],
    /// Whose table is open, where both sides play their own.
    touched: usize,
    tested: Option<Side>,
    trial: Memo<(GameState, [Strategy; 2], Option<Side>), Arc<Trial>>,
    /// How much of the play is lit so far.
    watched: Option<(Arc<Trial>, usize, Job<()>)>,
    tree: TreeView,
}

struct Trial {
    words: Message,
    play: Vec<Move>,
}

fn run_trial(
    start: &GameState,
    pair: &[Strategy; 2],
    tested: Option<Side>,
) -> Result<Trial, Message> {
    let arena = Arena::new(start.clone(), None)?;
    let fixed = arena.play([&pair[0], &pair[1]])?;
    let Some(side) = tested else {
        let words = msg!(
            "strategies-play",
            count = fixed.moves.len(),
            outcome = outcome_label(start.kind(), fixed.outcome)
        );
        return Ok(Trial {
            words,
            play: fixed.moves,
        });
    };
    let verdict = arena.verdict(side, &pair[side as usize])?;
    let words = msg!(
        "strategies-verdict",
        verdict = verdict.message(),
        strategy = pair[side as usize].label(),
        side = start.kind().side_label(side)
    );
    let play = match verdict {
        StrategyVerdict::Losing(refutation) => refutation,
        _ => fixed.moves,
    };
    Ok(Trial { words, play })
}

impl StrategiesView {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        start: &GameState,
        map: Option<Result<Arc<Situations>, Message>>,
    ) {
        let named = Strategy::named(start.kind());
        let map = map.and_then(Result::ok);
        let own = map.is_some().then(|| Strategy::Own(Table::default()));
        let options: Vec<_> = named
            .iter()
            .chain(&own)
            .map(Strategy::label)
            .enumerate()
            .collect();
        for side in Side::BOTH {
            self.choice_row(ui, side, &options);
        }
        let editing = [self.touched, 1 - self.touched]
            .into_iter()
            .find(|&side| self.chosen[side] == named.len());
        if let Some((side, map)) = editing.zip(map) {
            self.own_table(ui, Side::BOTH[side], &map);
        }
        let pair = [0, 1].map(|side| {
            named
                .get(self.chosen[side])
                .cloned()
                .unwrap_or_else(|| Strategy::Own(self.tables[side].clone()))
        });
        let summary = pair[self.touched].summary();
        let trial = self.trial.latest(
            &(start.clone(), pair, self.tested),
            |(start, pair, tested), _| {
                let failed = |cause| Trial {
                    words: msg!("theory-too-large", cause = cause),
                    play: Vec::new(),
                };
                Arc::new(run_trial(start, pair, *tested).unwrap_or_else(failed))
            },
        );
        let Some(trial) = trial.cloned() else { return };
        editing.is_none().then(|| label(ui, Type::Small, &summary));
        label(ui, Type::Strong, &trial.words);
        self.watched
            .take_if(|(watched, ..)| !Arc::ptr_eq(watched, &trial));
        let (_, lit, timer) = self
            .watched
            .get_or_insert_with(|| (trial.clone(), 0, Job::timer(SECONDS_A_MOVE)));
        if *lit < trial.play.len() && timer.take().is_some() {
            (*lit, *timer) = (*lit + 1, Job::timer(SECONDS_A_MOVE));
        }
        self.tree.show(ui, start, &trial.play[..*lit]);
    }

    fn choice_row(&mut self, ui: &mut Ui, side: Side, options: &[(usize, Message)]) {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL + 2.0));
        let (name, rest) = line.split_left_right_at_x(line.left() + 42.0);
        let (choices, test) = rest.split_left_right_at_x(rest.right() - 90.0);
        let words = msg!(["strategy-of-a", "strategy-of-b"][side as usize]);
        paint_text(
            ui,
            (name.left_center(), Align2::LEFT_CENTER),
            name.width(),
            Type::Strong,
            ui.palette().ink,
            &ui.say(&words),
        );
        let choices = &mut pane(
            ui,
            ("choice", side),
            choices.with_max_x(choices.right() - size::GAP / 2.0),
        );
        if segments(choices, &mut self.chosen[side as usize], options) {
            (self.touched, self.tested) = (side as usize, None);
        }
        let button = Button::new(msg!("test-strategy"))
            .small()
            .filled(self.tested == Some(side));
        if button.show(&mut pane(ui, ("test", side), test)) {
            (self.touched, self.watched) = (side as usize, None);
            self.tested = Some(side).filter(|_| self.tested != Some(side));
        }
    }

    /// A tile for each situation in which the side can be to move. Pressing one takes its next move.
    fn own_table(&mut self, ui: &mut Ui, side: Side, map: &Situations) {
        let palette = ui.palette();
        label(
            ui,
            Type::Small,
            &msg!(
                "own-strategy-help",
                side = map.vertex(0).state.kind().side_label(side)
            ),
        );
        let mut mine: Vec<_> = map
            .vertices()
            .filter(|it| it.values[side as usize].is_some() && !it.arcs.is_empty())
            .collect();
        mine.sort_by(|one, other| one.point[0].total_cmp(&other.point[0]));
        ScrollArea::horizontal().id_salt("own").show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for vertex in mine {
                    let (table, state) = (&mut self.tables[side as usize], &vertex.state);
                    let (situation, (id, rect)) = (
                        state.label(),
                        ui.allocate_space(vec2(
                            if state.label().len() > 2 { 56.0 } else { 38.0 },
                            48.0,
                        )),
                    );
                    let Some(choice) = table.choose(state) else {
                        continue;
                    };
                    let name = msg!(
                        "own-strategy-move",
                        situation = situation.as_str(),
                        choice = state.move_label(choice)
                    );
                    if tile(ui, rect, id, &name, true, None).clicked() {
                        let moves = state.moves();
                        let next = moves
                            .iter()
                            .position(|&it| it == choice)
                            .map_or(0, |at| (at + 1) % moves.len());
                        table.set(state, moves[next]);
                    }
                    let line =
                        |offset: f32| (rect.center() + vec2(0.0, offset), Align2::CENTER_CENTER);
                    paint_text(
                        ui,
                        line(-10.0),
                        rect.width(),
                        Type::Small,
                        palette.soft_ink,
                        &situation,
                    );
                    paint_text(
                        ui,
                        line(9.0),
                        rect.width(),
                        Type::Strong,
                        palette.blue,
                        &state.move_label(choice),
                    );
                }
            });
        });
    }
}
