//! Hints in steps, the coach, and the verdict on a second try.

use bevy_egui::egui::Ui;

use crate::ai::hints::{self, Hint, hints};
use crate::app::gui::Gui;
use crate::app::job::Memo;
use crate::app::play::{Intent, Playing};
use crate::app::theme::{Button, Themed, Type, card_with_rim, label, row, size};
use crate::app::view::{Cue, Marks};
use crate::rules::{Game, GameState, Move};
use crate::solver::value;
use crate::text::{Message, msg};

#[derive(Default)]
pub(super) struct Advice {
    revision: u64,
    /// How many steps of the hint have been asked for in this position.
    asked: usize,
    ladder: Memo<GameState, Result<Vec<Hint>, Message>>,
    /// The step on show, its number, and how many there are.
    hint: Option<(Hint, usize, usize)>,
    /// The move that its proof starts with.
    opening: Option<Move>,
    situations_shown: bool,
    /// A person's last move, by its index, and the position that it was made in.
    judged: Option<(usize, GameState, Move)>,
    coach: Memo<(GameState, Move), Judged>,
    remark: Option<Judged>,
    dismissed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Judged {
    Sound,
    GaveWinAway,
    GaveDrawAway,
    /// The game was lost before the move.
    Moot,
}

fn judge_move(before: &GameState, choice: Move) -> Option<Judged> {
    let worth = |state: &GameState| Some(value(state).ok()?.worth(before.to_move()));
    Some(
        match (worth(before)?, worth(&before.after(choice).ok()?)?) {
            (-1, _) => Judged::Moot,
            (was, is) if was == is => Judged::Sound,
            (1, _) => Judged::GaveWinAway,
            _ => Judged::GaveDrawAway,
        },
    )
}

impl Advice {
    pub(super) fn next_hint(&mut self, gui: &mut Gui) {
        self.asked += 1;
        self.dismissed = true;
        gui.ask(Intent::NoteHint);
        gui.sound(Cue::Hint);
    }

    /// Brings the advice up to date with the game. Call it once a frame, before drawing.
    pub(super) fn follow(&mut self, gui: &mut Gui, playing: &Playing) {
        let session = playing.session();
        if std::mem::replace(&mut self.revision, playing.revision()) != playing.revision() {
            self.asked = 0;
            let judged = session.last_human_move().map(|index| {
                (
                    index,
                    session.game().state_after(index),
                    session.moves()[index],
                )
            });
            self.dismissed &= judged == self.judged;
            self.judged = judged;
        }
        self.hint = None;
        if self.asked > 0 {
            match self.ladder.get(session.state(), hints) {
                Some(Ok(steps)) => {
                    self.asked = self.asked.min(steps.len());
                    self.hint = steps
                        .get(self.asked - 1)
                        .map(|step| (step.clone(), self.asked, steps.len()));
                }
                Some(Err(cause)) => {
                    (gui.notices.remark, self.asked) =
                        (Some(msg!("no-hint", cause = cause.clone())), 0)
                }
                None => {}
            }
        }
        self.opening = match &self.hint {
            Some((
                Hint {
                    marks: hints::HintMarks::Proof(proof),
                    ..
                },
                ..,
            )) => proof.opening.map(Move::Edge),
            _ => None,
        };
        let coached = gui.data.settings().coach;
        self.remark =
            self.judged
                .as_ref()
                .filter(|_| !self.dismissed)
                .and_then(|(index, before, choice)| {
                    let second_try = playing.second_try() == Some(*index);
                    let work = |(before, choice): &(GameState, Move), _: &_| {
                        judge_move(before, *choice).unwrap_or(Judged::Moot)
                    };
                    let judged = *(coached || second_try)
                        .then(|| self.coach.get(&(before.clone(), *choice), work))??;
                    (judged != Judged::Moot && (second_try || judged != Judged::Sound))
                        .then_some(judged)
                });
    }

    pub(super) fn asks_for_situations(&self) -> bool {
        self.situations_shown
            || matches!(
                &self.hint,
                Some((
                    Hint {
                        marks: hints::HintMarks::Situations,
                        ..
                    },
                    ..
                ))
            )
    }

    /// True once, when a hint first asks for them.
    pub(super) fn take_situations_request(&mut self) -> bool {
        self.asks_for_situations() && !std::mem::replace(&mut self.situations_shown, true)
    }

    pub(super) fn mark<'a>(&'a self, marks: &mut Marks<'a>) {
        match self.hint.as_ref().map(|(hint, ..)| &hint.marks) {
            Some(hints::HintMarks::Region(region)) => marks.region = region,
            Some(hints::HintMarks::Move(choice)) => marks.good = std::slice::from_ref(choice),
            Some(hints::HintMarks::Proof(proof)) => {
                (marks.proof, marks.answers, marks.good) =
                    (Some(proof), true, self.opening.as_slice())
            }
            _ => {}
        }
    }

    /// Whether there was anything to say.
    pub(super) fn card(&mut self, ui: &mut Ui, gui: &mut Gui, playing: &Playing) -> bool {
        let palette = ui.palette();
        let invites =
            playing.second_try() == Some(playing.session().moves().len()) && playing.awaits_human();
        let can_undo = playing.session().last_human_move().is_some();
        let (caption, words, offers_undo) = match (&self.hint, self.remark) {
            (
                Some((
                    Hint {
                        marks: hints::HintMarks::Lost,
                        ..
                    },
                    ..,
                )),
                _,
            ) if !can_undo => (msg!("hint"), msg!("hint-lost-from-start"), false),
            (Some((hint, step, steps)), _) => (
                msg!("hint-step-of", step = *step, steps = *steps),
                hint.text.clone(),
                matches!(hint.marks, hints::HintMarks::Lost),
            ),
            (_, Some(Judged::Sound)) => (msg!("second-try"), msg!("second-try-found"), false),
            (_, Some(Judged::GaveDrawAway)) => (msg!("coach"), msg!("coach-lost-draw"), true),
            (_, Some(_)) => (msg!("coach"), msg!("coach-lost-win"), true),
            _ if playing.session().state().outcome().is_some() => {
                (msg!("to-last-edge"), msg!("cut-but-playing-on"), false)
            }
            _ if invites => (msg!("second-try"), msg!("second-try-invite"), false),
            _ => return false,
        };
        card_with_rim(ui, palette.gold, |ui| {
            label(ui, Type::Caption, &caption);
            label(ui, Type::Body, &words);
            if offers_undo && can_undo {
                let [back, on] = &mut row(ui, size::CONTROL);
                Button::new(msg!("take-back"))
                    .small()
                    .filled(true)
                    .show(back)
                    .then(|| gui.ask(Intent::Undo));
                if Button::new(msg!("play-on")).small().show(on) {
                    (self.asked, self.dismissed) = (0, true);
                }
            }
        });
        true
    }
}
