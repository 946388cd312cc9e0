//! Says which sets and returns have come. Nobody becomes their teacher without saying so.

use egui::Ui;

use crate::app::play::FileHomework;
use crate::app::screens::set_title;
use crate::app::theme::{Button, Type, label};
use shannon_core::homework::Set;
use shannon_core::requests::Received;
use shannon_core::text::msg;

pub(super) fn offer(ui: &mut Ui, received: &Received) -> Option<FileHomework> {
    let Received {
        sets,
        returns,
        refused,
    } = received;
    let holds = match (&sets[..], returns.len()) {
        ([set], 0) => msg!(
            "post-set",
            title = set_title(set),
            count = set.levels().len()
        ),
        (_, 0) => msg!("post-sets", count = sets.len()),
        (_, count) => msg!("post-returns", count = count),
    };
    label(ui, Type::Strong, &holds);
    for cause in refused {
        label(ui, Type::Body, &msg!("post-refused", cause = cause.clone()));
    }
    // Sets that come with returns are never taken for the teacher's: anybody may have written them.
    if !returns.is_empty() {
        label(ui, Type::Note, &msg!("post-returns-help"));
        if Button::new(msg!("mark-returns"))
            .primary_if(sets.is_empty())
            .show(ui)
        {
            return Some(FileHomework::Returns(returns.clone()));
        }
        return choose_own(ui, sets);
    }
    let given = match &sets[..] {
        [set] => (Button::new(msg!("open-set")).primary().show(ui)).then(|| set.clone()),
        _ => None,
    };
    if Button::new(msg!("i-am-the-teacher")).show(ui) {
        return Some(FileHomework::Own(sets.clone()));
    }
    if sets.len() > 1 {
        return choose_own(ui, sets);
    }
    given.map(FileHomework::Given)
}

fn choose_own(ui: &mut Ui, sets: &[Set]) -> Option<FileHomework> {
    if !sets.is_empty() {
        label(ui, Type::Caption, &msg!("post-open-yours"));
    }
    let mut chosen = None;
    for (index, set) in sets.iter().enumerate() {
        let button = Button::new(set_title(set));
        if ui.push_id(index, |ui| button.show(ui)).inner {
            chosen = Some(FileHomework::Given(set.clone()));
        }
    }
    chosen
}
