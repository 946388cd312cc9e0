//! Hints in steps, the coach, and the verdict on a second try.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::Visit;
use crate::app::board::{Mark, MarkSource, MarkWriter};
use crate::app::data::Data;
use crate::app::notices::Notices;
use crate::app::platform::Memo;
use crate::app::play::{Intent, Playing};
use crate::app::requests::{GiveHints, JudgeLastMove, Judged, line, marked_line};
use crate::app::screens::walk::Walk;
use crate::app::sound::Cue;
use crate::app::theme::{Button, Themed, Type, card_with_rim, label, row, size};
use shannon_core::games::hints::{Hint, HintMarks};
use shannon_core::games::switching::hints::blame;
use shannon_core::games::switching::solver::{Marks, Picture};
use shannon_core::games::{Move, Rules};
use shannon_core::session::ToolAction;
use shannon_core::text::{self, msg};

#[derive(Default)]
pub(super) struct Advice {
    revision: u64,
    /// How many steps of the hint have been asked for in this position.
    asked: usize,
    hints: Memo<GiveHints>,
    has_shown_situations: bool,
    /// The moves up to a person's last one.
    judged: Vec<Move>,
    coach: Memo<JudgeLastMove>,
    remark: Option<Judged>,
    is_dismissed: bool,
    pub(super) walk: Walk,
    pub(super) has_broken_proof: bool,
    /// The marks as they were when the hint was asked for.
    marks: Marks,
}

struct AdviceCard {
    caption: text::Message,
    words: text::Message,
    offers_undo: bool,
}

pub(super) fn follow_game(
    playing: Res<Playing>,
    data: Res<Data>,
    mut visit: ResMut<Visit>,
    mut notices: ResMut<Notices>,
) {
    let is_coached = data.is_coached(playing.session(), playing.origin());
    if let Err(refusal) = visit.advice.follow(&playing, is_coached) {
        notices.remark(refusal);
    }
}

pub(super) fn mark_hint(visit: Res<Visit>, mut marks: MarkWriter) {
    let hinted = match visit.advice.hint().map(|(hint, _)| &hint.marks) {
        Some(HintMarks::Region(region)) => region.iter().copied().map(Mark::Hinted).collect(),
        Some(HintMarks::Vertices(all)) => all.iter().copied().map(Mark::HintedVertex).collect(),
        Some(&HintMarks::Move(choice)) => {
            let name = choice.edge().map(Mark::NamedEdge);
            name.into_iter().chain([Mark::Ticked(choice)]).collect()
        }
        Some(&HintMarks::Edge(edge)) => vec![Mark::OnPath(edge), Mark::NamedEdge(edge)],
        _ => Vec::new(),
    };
    marks.set(MarkSource::Hint, hinted);
}

impl Advice {
    pub(super) fn ask_for_hint(&mut self, commands: &mut Commands) {
        self.asked += 1;
        self.is_dismissed = true;
        commands.write_message(Intent::ToolAction(ToolAction::LetGo));
        commands.write_message(Intent::NoteHint);
        commands.trigger(Cue::Hint);
    }

    /// Brings the advice up to date with the game. The error says why there is no hint.
    fn follow(&mut self, playing: &Playing, is_coached: bool) -> Result<(), text::Message> {
        let session = playing.session();
        let (start, last) = (&session.level().start, session.last_human_move());
        // A hint leaves the board to the player as soon as they go on with their own marks.
        let is_marking = self.marks != *session.marks() || session.tool_state().held().is_some();
        if self.revision != playing.revision() || is_marking {
            self.marks = session.marks().clone();
            self.revision = playing.revision();
            self.asked = 0;
        }
        let judged = last.map_or(&[][..], |index| &session.moves()[..=index]);
        if self.judged != judged {
            self.judged = judged.to_vec();
            self.is_dismissed = false;
        }
        let is_second_try = last.is_some() && playing.second_try() == last;
        self.remark = None;
        if last.is_some() && !self.is_dismissed && (is_coached || is_second_try) {
            let verdict = self
                .coach
                .ask(JudgeLastMove(line(start, judged)))
                .copied()
                .flatten();
            self.remark = verdict.filter(|&verdict| is_second_try || verdict != Judged::Sound);
        }
        if self.asked > 0 {
            match self
                .hints
                .ask(GiveHints(marked_line(session, session.moves())))
            {
                Some(Ok(steps)) => self.asked = self.asked.min(steps.len()),
                Some(Err(cause)) => {
                    self.asked = 0;
                    return Err(msg!("no-hint", cause = cause.clone()));
                }
                None => {}
            }
        }
        Ok(())
    }

    /// The step on show, and how many there are.
    fn hint(&self) -> Option<(&Hint, usize)> {
        let steps = self.hints.answer()?.as_ref().ok()?;
        Some((
            steps.get(self.asked.min(steps.len()).checked_sub(1)?)?,
            steps.len(),
        ))
    }

    fn asks_for_situations(&self) -> bool {
        self.hint()
            .is_some_and(|(hint, _)| matches!(hint.marks, HintMarks::Situations))
    }

    pub(super) fn has_shown_situations(&self) -> bool {
        self.has_shown_situations || self.asks_for_situations()
    }

    /// True once, when a hint first asks for them.
    pub(super) fn take_situations_request(&mut self) -> bool {
        let is_first = self.asks_for_situations() && !self.has_shown_situations;
        self.has_shown_situations = self.has_shown_situations();
        is_first
    }

    pub(super) fn proof(&self) -> Option<&Picture> {
        match &self.hint()?.0.marks {
            HintMarks::Structure(proof) | HintMarks::Proof(proof) => Some(proof),
            _ => None,
        }
    }

    pub(super) fn shows_region(&self) -> bool {
        self.hint()
            .is_some_and(|(hint, _)| matches!(hint.marks, HintMarks::Region(_)))
    }

    fn words(&self, playing: &Playing) -> Option<AdviceCard> {
        let session = playing.session();
        let can_undo = session.last_human_move().is_some();
        let card = |caption, words, offers_undo| {
            Some(AdviceCard {
                caption,
                words,
                offers_undo,
            })
        };
        if let Some((hint, steps)) = self.hint() {
            let is_lost = matches!(hint.marks, HintMarks::Lost);
            if is_lost && !can_undo {
                return card(msg!("hint"), msg!("hint-lost-from-start"), false);
            }
            let caption = msg!("hint-step-of", step = self.asked.min(steps), steps = steps);
            return card(
                caption,
                self.walk.words().unwrap_or(hint.text.clone()),
                is_lost,
            );
        }
        let invites = playing.second_try() == Some(session.moves().len()) && playing.awaits_human();
        match self.remark {
            Some(Judged::Sound) => card(msg!("second-try"), msg!("second-try-found"), false),
            Some(Judged::GaveDrawAway) => card(msg!("coach"), msg!("coach-lost-draw"), true),
            Some(Judged::GaveWinAway(None)) => card(msg!("coach"), msg!("coach-lost-win"), true),
            Some(Judged::GaveWinAway(Some(lapse))) => {
                let verdict = msg!("coach-lost-win");
                let words = msg!("lapse-remark", verdict = verdict, blame = blame(lapse));
                card(msg!("coach"), words, true)
            }
            None if self.has_broken_proof && !self.is_dismissed => {
                card(msg!("proof-caption"), msg!("proof-broken"), true)
            }
            None if session.state().outcome().is_some() => {
                card(msg!("to-last-edge"), msg!("cut-but-playing-on"), false)
            }
            None if invites => card(msg!("second-try"), msg!("second-try-invite"), false),
            None => None,
        }
    }

    pub(super) fn has_card(&self, playing: &Playing) -> bool {
        self.words(playing).is_some()
    }

    pub(super) fn card(&mut self, ui: &mut Ui, commands: &mut Commands, playing: &Playing) {
        let Some(card) = self.words(playing) else {
            return;
        };
        card_with_rim(ui, ui.palette().gold, |ui| {
            label(ui, Type::Caption, &card.caption);
            label(ui, Type::Body, &card.words);
            if self.walk.has_steps() {
                let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
                self.walk.show(ui, line);
            }
            if !card.offers_undo {
                return;
            }
            let [back, on] = &mut row(ui);
            if Button::new(msg!("take-back")).filled(true).show(back) {
                commands.write_message(Intent::Undo);
            }
            if Button::new(msg!("play-on")).show(on) {
                self.asked = 0;
                self.is_dismissed = true;
            }
        });
    }
}
