//! `shannon set`: a set of boards, or one for each student of a class.

use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueEnum, value_parser};

use super::advice::advised;
use super::generate::fresh_seed;
use super::input::Levels;
use super::output::{self, Failure};
use super::site::SiteFlag;
use shannon_core::homework::{NamedTasks, Set, about_boards, deal, posed};
use shannon_core::import::{class_list, file_bytes};
use shannon_core::level::Level;
use shannon_core::share::SharePayload;
use shannon_core::text::{msg, printable};

#[derive(Args)]
#[command(group = ArgGroup::new("class"))]
pub(super) struct Arguments {
    #[command(flatten)]
    levels: Levels,
    /// The set's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A task in place of a level's own: once for all the boards, or once for each in order
    #[arg(long, value_name = "TEXT")]
    task: Vec<String>,
    /// What to do with a game that the student's side cannot win
    #[arg(long, value_name = "WHAT")]
    unwinnable: Option<Unwinnable>,
    /// Deal so many different, equally hard sets, numbered from 1
    #[arg(long, value_name = "N", group = "class", value_parser = value_parser!(u16))]
    students: Option<u16>,
    /// Deal one to each student of this list, which has a row for each
    #[arg(long, value_name = "FILE", group = "class")]
    names: Option<PathBuf>,
    /// The columns of that list that make a name: headings, or numbers from 1
    #[arg(long, value_name = "X,Y", requires = "names", value_delimiter = ',')]
    name_columns: Vec<String>,
    /// What to do where a task names a vertex, a situation or a number
    #[arg(long, value_name = "WHAT", requires = "class")]
    named_tasks: Option<Named>,
    /// The same seed deals the same sets [default: a fresh one, named in a notice]
    #[arg(long, value_name = "N", requires = "class")]
    seed: Option<u64>,
    /// Print a code instead of a file; dealt sets are always codes
    #[arg(long)]
    code: bool,
    #[command(flatten)]
    site: SiteFlag,
}

#[derive(Clone, Copy, ValueEnum)]
enum Unwinnable {
    /// Give the student the other side
    Swap,
    /// Set it as it is
    Keep,
}

#[derive(Clone, Copy, ValueEnum)]
enum Named {
    /// Give everyone that very board
    SameBoard,
    /// Deal variants of it without the task
    Drop,
    /// Deal variants of it with the task
    Keep,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let pattern = pattern(arguments)?;
    let Some(students) = students(arguments)? else {
        if arguments.code || arguments.site.is_given() {
            return output::line(arguments.site.spelt(&SharePayload::Set(pattern)));
        }
        return output::text(&pattern.to_ron());
    };
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let tasks = named_tasks(&pattern, arguments.named_tasks)?;
    // Each deal is a homework of its own, though it has the same pattern.
    let pattern = pattern.identified_by_contents(seed);
    let dealt = output::with_progress("Dealing", |it| deal(&pattern, &students, tasks, seed, it))?;
    if arguments.seed.is_none() {
        output::notice(format_args!("`--seed {seed}` deals these sets again"));
    }
    dealt.notices.iter().for_each(output::notice);
    for set in dealt.sets {
        let student = printable(set.student());
        let code = arguments.site.spelt(&SharePayload::Set(set));
        output::line(format_args!("{student}: {code}"))?;
    }
    Ok(())
}

fn pattern(arguments: &Arguments) -> Result<Set, Failure> {
    let (mut given, mut levels) = (None, Vec::new());
    arguments.levels.for_each(|input| {
        if let Some(SharePayload::Set(set)) = input.payload.as_deref() {
            given.get_or_insert_with(|| set.clone());
        }
        levels.push(posed(&input.game)?);
        Ok(())
    })?;
    set_tasks(&mut levels, &arguments.task)?;
    let title = arguments
        .title
        .as_deref()
        .or(given.as_ref().map(Set::title));
    let set = Set::compose(title.unwrap_or_default(), levels.clone())?;
    for (board, level) in levels.iter().enumerate() {
        if level.human.is_none() && level.goal.is_none() {
            let side = level.start.kind().side_label(set.terms(board).0);
            output::notice(msg!("set-side-chosen", board = board + 1, side = side));
        }
    }
    let set = with_sides_settled(set, arguments.unwinnable)?;
    // A set that only passes through stays the homework that it was.
    let is_unchanged = |it: &Set| set.clone().with_id(it.id()).is_same_as(it);
    Ok(
        match given.filter(|it| arguments.task.is_empty() && is_unchanged(it)) {
            Some(given) => set.with_id(given.id()),
            None => set,
        },
    )
}

fn with_sides_settled(set: Set, answer: Option<Unwinnable>) -> Result<Set, Failure> {
    let lost = set.lost_boards();
    match answer {
        _ if lost.is_empty() => Ok(set),
        Some(Unwinnable::Keep) => Ok(set),
        Some(Unwinnable::Swap) => Ok(set.with_sides_swapped(&lost).identified_by_contents(0)),
        None => Err(Failure::Input(format!(
            "{}; give `--unwinnable swap` for the other side, or `--unwinnable keep`",
            about_boards("set-unwinnable", &lost)
        ))),
    }
}

fn named_tasks(pattern: &Set, answer: Option<Named>) -> Result<NamedTasks, Failure> {
    let named = pattern.boards_named_in_tasks();
    match answer {
        Some(Named::SameBoard) => Ok(NamedTasks::SameBoard),
        Some(Named::Drop) => Ok(NamedTasks::Drop),
        None if !named.is_empty() => Err(Failure::Input(format!(
            "{}; give `--named-tasks same-board`, `--named-tasks drop` or `--named-tasks keep`",
            about_boards("deal-named-tasks", &named)
        ))),
        Some(Named::Keep) | None => Ok(NamedTasks::Keep),
    }
}

fn set_tasks(levels: &mut [Level], tasks: &[String]) -> Result<(), Failure> {
    let (given, boards) = (tasks.len(), levels.len());
    if given > 1 && given != boards {
        let cause = format!("{given} tasks for {boards} boards: give one, or one for each");
        return Err(Failure::Usage(cause));
    }
    for (level, task) in levels.iter_mut().zip(tasks.iter().cycle()) {
        level.lesson.clone_from(task);
    }
    Ok(())
}

fn students(arguments: &Arguments) -> Result<Option<Vec<String>>, Failure> {
    let Some(path) = &arguments.names else {
        let numbered = |count| (1..=count).map(|it: u16| it.to_string()).collect();
        return Ok(arguments.students.map(numbered));
    };
    let refused = |cause| Failure::Input(format!("{}: {cause}", path.display()));
    let bytes = file_bytes(path).map_err(refused)?;
    let (names, notices) = class_list(&bytes, &arguments.name_columns)
        .map_err(|error| refused(advised(&error).to_message()))?;
    for notice in notices {
        output::notice(format_args!("{}: {notice}", path.display()));
    }
    Ok(Some(names))
}
