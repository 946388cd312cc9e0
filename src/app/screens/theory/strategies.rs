//! Pick a strategy for each player, watch the one play that they fix, and put either to the test,
//! which draws its tree.

use bevy::prelude::Commands;
use egui::{Ui, vec2};

use super::own_strategy::own_table;
use super::tree::TreeView;
use crate::app::data::DataIntent;
use crate::app::platform::{Alarm, Memo};
use crate::app::theme::{Button, Themed, Type, label, left_text, pane, scroll, segments, size};
use shannon_core::games::theory::situations::Situations;
use shannon_core::games::theory::strategy::{Arena, Strategy};
use shannon_core::games::theory::table::Table;
use shannon_core::games::{GameState, Move, Side};
use shannon_core::progress::strategies::OwnStrategies;
use shannon_core::requests::{Plan, RunTrial, line};
use shannon_core::store::Store;
use shannon_core::text::{Message, msg};

const SECONDS_A_MOVE: f32 = 0.45;
const LEAST_TREE_HEIGHT: f32 = 280.0;

#[derive(Default)]
pub(super) struct StrategiesView {
    plans: [Plan; 2],
    /// As they were when the plans last took their tables from them.
    stored: OwnStrategies,
    /// Whose table is open, where both sides play their own.
    touched: usize,
    tested: Option<Side>,
    trial: Memo<RunTrial>,
    watched: Option<Watched>,
    /// The tree of the strategy that is tested, or else the game's.
    tree: Option<(Option<(Side, Strategy)>, TreeView)>,
}

struct Watched {
    play: Vec<Move>,
    /// How much of it is lit so far.
    lit: usize,
    next: Alarm,
}

impl StrategiesView {
    /// A side for which the player has written a strategy starts with it.
    pub(super) fn new(map: Option<&Situations>, store: &Store) -> Self {
        let mut view = Self::default();
        for side in [Side::B, Side::A] {
            if let Some(map) = map
                && let Some(own) = store.settings().strategies.table(map, side)
            {
                let chosen = Strategy::named(map.vertex(0).state.kind()).len();
                view.plans[side as usize] = Plan { chosen, own };
                view.touched = side as usize;
            }
        }
        view
    }

    /// Another tab may have written to a table that is open here.
    pub(super) fn follow(&mut self, map: Option<&Situations>, store: &Store) -> &mut Self {
        let stored = &store.settings().strategies;
        if let Some(map) = map.filter(|_| *stored != self.stored) {
            self.stored = stored.clone();
            for (side, plan) in Side::BOTH.into_iter().zip(&mut self.plans) {
                plan.own = stored.table(map, side).unwrap_or_default();
            }
        }
        self
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        commands: &mut Commands,
        start: &GameState,
        map: Option<&Situations>,
    ) {
        let (height, before) = (ui.available_height(), self.plans.clone());
        scroll(ui, |ui| {
            let top = ui.cursor().top();
            ui.spacing_mut().item_spacing.y = size::GAP / 2.0;
            self.choose(ui, start, map);
            self.follow_subject(start);
            let request = RunTrial {
                game: line(start, &[]),
                plans: self.plans.clone(),
                tested: self.tested,
            };
            self.trial.ask(request);
            let (Some(trial), Some((_, tree))) = (self.trial.latest(), &mut self.tree) else {
                return;
            };
            label(ui, Type::Strong, &trial.words);
            let lit = watch(&mut self.watched, &trial.play, ui.now());
            let left = height - (ui.cursor().top() - top);
            let (id, room) =
                ui.allocate_space(vec2(ui.available_width(), left.max(LEAST_TREE_HEIGHT)));
            tree.show(&mut pane(ui, id, room), &trial.play, lit);
        });
        for (side, before) in Side::BOTH.into_iter().zip(before) {
            let own = &self.plans[side as usize].own;
            if let Some(map) = map.filter(|_| *own != before.own) {
                let (map, own) = (map.clone(), own.clone());
                commands.trigger(DataIntent::settings(move |it| {
                    it.strategies.keep(&map, side, &own)
                }));
            }
        }
    }

    fn follow_subject(&mut self, start: &GameState) {
        let named = Strategy::named(start.kind());
        let with_strategy = |side: Side| (side, self.plans[side as usize].strategy(&named));
        let subject = self.tested.map(with_strategy);
        if self
            .tree
            .as_ref()
            .is_some_and(|(drawn, _)| *drawn == subject)
        {
            return;
        }
        let view = match (subject.clone(), Arena::new(start.clone(), None)) {
            (Some((side, strategy)), Ok(arena)) => {
                TreeView::of_strategy(arena.tree_of(side, strategy))
            }
            _ => TreeView::of_game(start),
        };
        self.tree = Some((subject, view));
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
                let summary = self.plans[self.touched].strategy(&named).summary();
                label(ui, Type::Note, &summary);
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
        left_text(ui, name, Type::Strong, &words);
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
            self.tested = Some(side);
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
