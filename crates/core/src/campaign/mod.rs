//! The shipped levels: `levels/NN-chapter/N-slug.ron` and `levels/bonus/N-slug.ron`, embedded.

#[cfg(test)]
mod tests;
#[cfg(test)]
mod view_tests;
pub mod words;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use include_dir::{Dir, File};

use crate::cancel::Control;
use crate::content::content;
use crate::difficulty::Model;
use crate::level::{Level, SavedGame};
use crate::text::{Message, msg};

/// A model player has all that a level needs if it wins this share of its games.
const MASTERY: f64 = 0.9;

/// Measuring takes a while, so the figures are stored by id, and a test measures them again.
const FIGURES: &str = "difficulty.ron";

#[derive(Debug)]
pub struct Campaign {
    pub chapters: Vec<Chapter>,
    pub bonus: Vec<Entry>,
}

#[derive(Debug)]
pub struct Chapter {
    /// From 1.
    pub number: usize,
    pub title: Message,
    pub motto: Message,
    pub entries: Vec<Entry>,
}

#[derive(Debug)]
pub struct Entry {
    /// The slug of its file's name, which stays when levels are reordered.
    pub id: String,
    /// "3.4", or "B1" for a bonus level.
    pub number: String,
    pub chapter: Option<usize>,
    pub level: Level,
    /// In bits, for the novice and for the adept. A bonus level has neither.
    pub difficulty: Option<f64>,
    pub adept: Option<f64>,
    pub title: Message,
    pub lesson: Message,
}

/// The hardest idea that a level needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Paths,
    Pairs,
    Trees,
}

/// By id, the novice's figure and the adept's.
type Figures = BTreeMap<String, (f64, f64)>;

pub fn campaign() -> &'static Campaign {
    static CAMPAIGN: OnceLock<Campaign> = OnceLock::new();
    CAMPAIGN.get_or_init(Campaign::load)
}

impl Campaign {
    /// In campaign order, then the bonus levels.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        let chapters = self.chapters.iter();
        chapters.flat_map(|it| &it.entries).chain(&self.bonus)
    }

    pub fn find(&self, id_or_number: &str) -> Option<&Entry> {
        self.entries()
            .find(|it| it.id == id_or_number || it.number.eq_ignore_ascii_case(id_or_number))
    }

    /// What the file of figures should hold.
    pub fn measure(&self, control: &Control) -> String {
        let count = self.entries().count();
        let mut text =
            "// (novice, adept), by `shannon levels --measure`; see docs/difficulty.md.\n{\n"
                .to_owned();
        for (done, entry) in self.entries().enumerate() {
            control.report(done as f32 / count as f32);
            let figures = [Model::Novice, Model::Adept].map(|it| entry.measure(it, control));
            if let [Some(novice), Some(adept)] = figures {
                text += &format!("    {:?}: ({novice:.2}, {adept:.2}),\n", entry.id);
            }
        }
        text + "}\n"
    }

    fn load() -> Self {
        let figures = content()
            .levels
            .get_file(FIGURES)
            .and_then(File::contents_utf8);
        let figures = figures.and_then(|text| ron::from_str(text).ok());
        let figures = figures.unwrap_or_default();
        let chapters = numbered(content().levels.dirs(), Dir::path).zip(1..).map(
            |((slug, folder), number)| Chapter {
                number,
                title: msg!(format!("chapter-{slug}-title")),
                motto: msg!(format!("chapter-{slug}-motto")),
                entries: entries(folder, Some(number), &figures),
            },
        );
        let bonus = content().levels.get_dir("bonus");
        Self {
            chapters: chapters.collect(),
            bonus: bonus.map_or_else(Vec::new, |folder| entries(folder, None, &figures)),
        }
    }
}

impl Needs {
    /// As JSON spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Paths => "paths",
            Self::Pairs => "pairs",
            Self::Trees => "trees",
        }
    }
}

impl Entry {
    pub fn needs(&self) -> Option<Needs> {
        let is_mastered = |bits: f64| libm::exp2(-bits) >= MASTERY;
        Some(if is_mastered(self.difficulty?) {
            Needs::Paths
        } else if is_mastered(self.adept?) {
            Needs::Pairs
        } else {
            Needs::Trees
        })
    }

    fn measure(&self, model: Model, control: &Control) -> Option<f64> {
        let level = &self.level;
        model.close(
            level.start.switching()?,
            level.human?,
            level.opponent?,
            control,
        )
    }
}

fn entries(folder: &Dir, chapter: Option<usize>, figures: &Figures) -> Vec<Entry> {
    let entry = |((id, file), place): ((&str, &File), usize)| {
        let game = SavedGame::from_ron(file.contents_utf8().unwrap_or_default());
        // The files are part of the program, and every test of the campaign reads them all.
        let game = game.unwrap_or_else(|error| panic!("{}: {error}", file.path().display()));
        Entry {
            id: id.to_owned(),
            number: match chapter {
                Some(chapter) => format!("{chapter}.{place}"),
                None => format!("B{place}"),
            },
            chapter,
            level: game.level,
            difficulty: figures.get(id).map(|it| it.0),
            adept: figures.get(id).map(|it| it.1),
            title: msg!(format!("level-{id}-title")),
            lesson: msg!(format!("level-{id}-lesson")),
        }
    };
    let files = folder.files();
    let files = files.filter(|file| file.path().extension().is_some_and(|it| it == "ron"));
    numbered(files, File::path).zip(1..).map(entry).collect()
}

/// The items that are named `N-slug`, with their slugs, in the order of their numbers.
fn numbered<'a, T: 'a>(
    items: impl Iterator<Item = &'a T>,
    path: impl Fn(&'a T) -> &'a Path,
) -> impl Iterator<Item = (&'a str, &'a T)> {
    let read = |item| {
        let (number, slug) = path(item).file_stem()?.to_str()?.split_once('-')?;
        Some(((number.parse::<u32>().ok()?, slug), item))
    };
    let sorted: BTreeMap<_, _> = items.filter_map(read).collect();
    sorted.into_iter().map(|((_, slug), item)| (slug, item))
}
