//! Three copies of the store do things at random, and hear of each other in every order.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::crediting::{attempt, play, play_out, today};
use super::memory::Memory;
use super::*;
use crate::editor::Draft;
use crate::games::Side;
use crate::games::theory::situations::Situations;
use crate::games::theory::table::Table;
use crate::homework::{Assignment, Set, Submission};
use crate::link_play::tests::random_stages;
use crate::link_play::{LinkGame, Person, StoredLinkGame};
use crate::merge::Stamp;
use crate::merge::tests::assert_laws;
use crate::puzzles::{Endless, from_turning_point};
use crate::rng::Rng;
use crate::session::{DailyBoard, PuzzleId, Ruling, Session};
use crate::versus::NimChoice;

const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// Each is given the copy that acts, and a number to make its choices with.
const ACTIONS: [fn(&mut World, usize, usize); 18] = [
    World::play_a_level,
    World::change_a_setting,
    World::write_a_strategy,
    World::win_in_versus,
    World::play_endless,
    World::answer_a_puzzle,
    World::open_own_work,
    World::save_own_work,
    World::save_own_work,
    World::delete_own_work,
    World::move_with_a_friend,
    World::receive_homework,
    World::do_homework,
    World::back_up,
    World::restore,
    World::write,
    World::catch_up,
    World::lose_or_regain_storage,
];

struct World {
    copies: [Sitting; 3],
    storages: [Arc<Memory>; 3],
    /// The levels and drafts that each copy has open, with their titles. They may be out of date.
    open: [Vec<(Slot, String)>; 3],
    backups: Vec<String>,
    friends_game: Vec<LinkGame>,
    /// It makes each thing that is written unlike any other.
    step: u32,
    truth: Truth,
}

/// What has happened anywhere, noted without any merging.
#[derive(Default)]
struct Truth {
    stars: BTreeMap<String, usize>,
    knots: BTreeSet<String>,
    /// The last volume, scale and size of Bridg-It that were chosen.
    choices: [Option<u32>; 3],
    strategy: BTreeSet<usize>,
    versus_wins: u32,
    /// Every state that a run has been in.
    runs: Vec<Endless>,
    rated: u32,
    solved_dailies: BTreeSet<PuzzleId>,
    /// Of the levels and drafts that nobody has saved over or deleted.
    titles: BTreeSet<String>,
    friends_stage: Option<usize>,
    students: BTreeSet<String>,
    /// The boards of the player's own homework that were solved.
    solved_boards: BTreeSet<usize>,
}

fn nim() -> Situations {
    let NimChoice { take, last, .. } = Settings::default().versus.nim;
    let heaps = vec![6];
    Situations::new(&NimChoice { heaps, take, last }.level().unwrap().start, 100).unwrap()
}

fn homework() -> Set {
    Set::new(
        "Week 1",
        "",
        vec![campaign().find("bridge").unwrap().level.clone()],
    )
    .unwrap()
}

fn own_work(store: &mut Store) -> Vec<(Slot, String)> {
    let mut all = Vec::new();
    for name in store.list(Shelf::Levels) {
        let level = store.load(Shelf::Levels, &name);
        all.extend(level.map(|(game, slot)| (slot, game.level.title)));
    }
    for name in store.list(Shelf::Drafts) {
        let draft = store.load_draft(&name);
        all.extend(draft.map(|(it, slot)| (slot, it.draft.terms.title)));
    }
    all
}

impl World {
    /// Copies on one storage are tabs, or two windows. The others meet only through backups.
    fn new(storage_of: [usize; 3]) -> Self {
        let all = [(); 3].map(|()| Arc::new(Memory::default()));
        let storages = storage_of.map(|it| all[it].clone());
        let games = (0..).map(|seed| random_stages(&mut Rng::new(seed)));
        let stages = games.into_iter().find(|it| it.len() > 4).unwrap();
        Self {
            copies: storages.clone().map(|it| Sitting::on(it)),
            storages,
            open: Default::default(),
            backups: Vec::new(),
            friends_game: stages.into_iter().map(|(_, game)| game).collect(),
            step: 1000,
            truth: Truth::default(),
        }
    }

    fn play_a_level(&mut self, who: usize, pick: usize) {
        let (store, fresh) = (
            &mut self.copies[who],
            attempt(["first-link", "bridge"][pick % 2]),
        );
        let id = fresh.entry().unwrap().id.clone();
        let last = store.progress().game_to_resume(&id).map(str::to_owned);
        let stored = last.and_then(|name| store.resume(&name));
        let (session, slot) = stored.filter(|(it, _)| !it.is_finished()).unzip();
        let mut session = session.unwrap_or(fresh);
        let mut autosave = Autosave::new(store, &session, slot, false);
        if pick.is_multiple_of(3) {
            session.note_hint();
        }
        play(&mut session, true);
        if pick % 5 < 3 {
            play_out(&mut session);
        }
        autosave.keep(store, &session, Origin::Campaign, today());
        let best = self.truth.stars.entry(id).or_default();
        *best = session.stars().map_or(0, Stars::count).max(*best);
        store.change_progress(|it| it.learn_knot(pick.to_string()));
        self.truth.knots.insert(pick.to_string());
    }

    fn change_a_setting(&mut self, who: usize, pick: usize) {
        self.copies[who].change_settings(|it| {
            let fields = [
                &mut it.volume_percent,
                &mut it.scale_percent,
                &mut it.versus.bridg_it,
            ];
            *fields[pick % 3] = self.step;
        });
        self.truth.choices[pick % 3] = Some(self.step);
    }

    fn write_a_strategy(&mut self, who: usize, pick: usize) {
        let (map, mut table) = (nim(), Table::default());
        let vertex = map.vertex(pick % 3);
        table.set(&vertex.state, vertex.arcs[pick % 2].0);
        self.copies[who].change_settings(|it| it.strategies.keep(&map, Side::A, &table));
        self.truth.strategy.insert(pick % 3);
    }

    fn win_in_versus(&mut self, who: usize, _: usize) {
        let (store, level) = (&mut self.copies[who], bridg_it(2).unwrap());
        let seats = store.settings().versus.seats(level.start.kind());
        let mut session = Session::new(level, seats, 0);
        let mut autosave = Autosave::new(store, &session, None, false);
        play_out(&mut session);
        autosave.keep(store, &session, Origin::Versus, today());
        self.truth.versus_wins += 1;
    }

    fn play_endless(&mut self, who: usize, pick: usize) {
        self.copies[who].change_progress(|it| match pick % 6 {
            0 => it.restart_endless(self.step.into()),
            1 => it.give_up_endless_board(),
            2 => it.change_endless(Endless::pay_for_help),
            _ => it.change_endless(Endless::advance),
        });
        self.truth.runs.push(self.copies[who].progress().endless());
    }

    fn answer_a_puzzle(&mut self, who: usize, pick: usize) {
        let ruling = [Ruling::Solved, Ruling::Helped, Ruling::Missed][pick % 3];
        let (days, truth) = ((pick % 2) as i32, &mut self.truth);
        self.copies[who].change_progress(|progress| {
            progress.suit_stream(who as u64);
            let puzzles = &mut progress.puzzles;
            let mistake = from_turning_point(&campaign().find("bridge").unwrap().level, &[], 0);
            let due = puzzles.mistakes.due(today().day).next();
            let day = today().day.plus(days);
            let puzzle = match (pick % 5, due) {
                (0, None) => return puzzles.mistakes.add(mistake, today().day),
                (0, Some(id)) => PuzzleId::Mistake(id),
                (1 | 2, _) => PuzzleId::Rated(puzzles.stream.played()),
                _ => PuzzleId::Daily(day, DailyBoard::ALL[pick / 2 % 3]),
            };
            if pick % 7 < 2 {
                return puzzles.note_help(puzzle, today());
            }
            puzzles.settle(puzzle, ruling, today());
            truth.rated = truth.rated.max(puzzles.stream.played());
            if matches!(puzzle, PuzzleId::Daily(..)) && ruling.is_right() {
                truth.solved_dailies.insert(puzzle);
            }
        });
    }

    fn open_own_work(&mut self, who: usize, _: usize) {
        self.open[who] = own_work(&mut self.copies[who]);
    }

    fn save_own_work(&mut self, who: usize, pick: usize) {
        let open = &mut self.open[who];
        if open.is_empty() || pick.is_multiple_of(5) {
            let shelf = [Shelf::Levels, Shelf::Drafts][pick % 2];
            open.push((Slot::new(shelf, Stamp::now().0, "Own work"), String::new()));
        }
        let place = pick % open.len();
        let (slot, title) = &mut open[place];
        self.truth.titles.remove(title);
        *title = self.step.to_string();
        self.truth.titles.insert(title.clone());
        let mut draft = Draft::blank();
        draft.terms.title.clone_from(title);
        match slot.shelf() {
            Shelf::Drafts => self.copies[who].save_draft(slot, &StoredDraft::new(draft, None)),
            _ => self.copies[who].save(slot, &draft.level().unwrap().into()),
        }
    }

    fn delete_own_work(&mut self, who: usize, pick: usize) {
        if let Some((slot, title)) = own_work(&mut self.copies[who]).get(pick % 3) {
            self.copies[who].delete(slot.shelf(), slot.name());
            self.truth.titles.remove(title);
        }
    }

    fn move_with_a_friend(&mut self, who: usize, pick: usize) {
        let stage = pick % self.friends_game.len();
        let game = self.friends_game[stage].clone();
        self.copies[who].add_record(&StoredLinkGame::new(game, Person::Host));
        self.truth.friends_stage = self.truth.friends_stage.max(Some(stage));
    }

    fn receive_homework(&mut self, who: usize, _: usize) {
        let (store, student) = (&mut self.copies[who], format!("Student {}", self.step));
        store.file_own_sets(&[homework()]);
        store.file_submissions(&[Submission::new(&student, homework()).unwrap()]);
        self.truth.students.insert(student);
    }

    fn do_homework(&mut self, who: usize, pick: usize) {
        let levels = ["first-link", "bridge"].map(|id| campaign().find(id).unwrap().level.clone());
        let (set, board) = (Set::new("Own", "", levels.into()).unwrap(), pick % 2);
        let mut session = Session::resume(set.levels()[board].clone(), 0);
        if pick.is_multiple_of(5) {
            session.note_hint();
        }
        if pick.is_multiple_of(3) {
            play_out(&mut session);
            self.truth.solved_boards.insert(board);
        }
        let id = self.copies[who].file_set(set);
        self.copies[who].change_record(id, |it: &mut Assignment| it.note(board, &session));
    }

    fn back_up(&mut self, who: usize, _: usize) {
        self.backups.push(self.copies[who].backup());
    }

    fn restore(&mut self, who: usize, pick: usize) {
        if let Some(backup) = self.backups.get(pick % self.backups.len().max(1)) {
            self.copies[who].restore_from(backup);
            self.open_own_work(who, pick);
        }
    }

    fn write(&mut self, who: usize, _: usize) {
        self.copies[who].write();
    }

    fn catch_up(&mut self, who: usize, _: usize) {
        self.copies[who].catch_up();
    }

    fn lose_or_regain_storage(&mut self, who: usize, pick: usize) {
        self.storages[who].set_away(pick.is_multiple_of(3));
    }

    fn assert_nothing_is_lost(&self, store: &mut Store) {
        let (truth, progress, settings) = (&self.truth, store.progress(), store.settings());
        for (id, &stars) in &truth.stars {
            assert_eq!(progress.stars(id), stars);
        }
        assert_eq!(*progress.knots(), truth.knots);
        let choices = [
            settings.volume_percent,
            settings.scale_percent,
            settings.versus.bridg_it,
        ];
        for (choice, last) in choices.into_iter().zip(truth.choices) {
            assert!(last.is_none_or(|last| last == choice));
        }
        let map = nim();
        let table = settings.strategies.table(&map, Side::A).unwrap_or_default();
        let written = (0..3).filter(|&it| table.chosen(&map.vertex(it).state).is_some());
        assert_eq!(BTreeSet::from_iter(written), truth.strategy);
        assert_eq!(settings.versus.score(), [truth.versus_wins, 0]);
        let run = progress.endless();
        for earlier in &truth.runs {
            let goes_on = run.won >= earlier.won && run.halves_left() <= earlier.halves_left();
            assert!(run.best >= earlier.won && (goes_on || run.seed != earlier.seed));
        }
        assert_eq!(progress.puzzles.stream.played(), truth.rated);
        let boards = |days| DailyBoard::ALL.map(|it| PuzzleId::Daily(today().day.plus(days), it));
        let is_solved = |&id: &PuzzleId| !progress.puzzles.is_open(id, today());
        assert_eq!(
            BTreeSet::from_iter((0..2).flat_map(boards).filter(is_solved)),
            truth.solved_dailies
        );

        let mut titles = Vec::from_iter(own_work(store).into_iter().map(|(_, title)| title));
        titles.sort();
        assert_eq!(titles, Vec::from_iter(truth.titles.clone()));
        let games = store.records::<StoredLinkGame>();
        let latest = truth
            .friends_stage
            .map(|it| self.friends_game[it].actions());
        assert!(games.iter().map(|(_, it)| it.game.actions()).eq(latest));
        let mut sets = store.records::<Assignment>();
        let own = Vec::from_iter(sets.extract_if(.., |(_, it)| it.set.title() == "Own"));
        let is_solved = |&board: &usize| own.iter().any(|(_, it)| it.work(board).is_solved);
        assert!(own.len() <= 1);
        assert_eq!(
            BTreeSet::from_iter((0..2).filter(is_solved)),
            truth.solved_boards
        );
        assert_eq!(sets.len(), truth.students.len().min(1));
        let returns = sets.iter().flat_map(|(_, it)| it.received.submissions());
        let students = returns.map(|it| it.player().to_owned());
        assert_eq!(BTreeSet::from_iter(students), truth.students);
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(23),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    })]

    #[test]
    fn three_copies_end_alike_and_lose_nothing_in_every_order_of_delivery(
        storage_of in prop::sample::select(vec![[0, 0, 0], [0, 0, 1], [0, 1, 2]]),
        actions in vec((0..ACTIONS.len(), 0..3_usize, 0..210_usize), 0..80),
        last_order in prop::sample::select(ORDERS.to_vec()),
    ) {
        let mut world = World::new(storage_of);
        for (action, who, pick) in actions {
            world.step += 1;
            ACTIONS[action](&mut world, who, pick);
        }
        assert_laws(&world.copies.each_ref().map(|it| it.progress().clone()));
        assert_laws(&world.copies.each_ref().map(|it| it.settings().clone()));
        world.storages.iter().for_each(|it| it.set_away(false));
        let news = world.copies.each_mut().map(|it| it.backup());

        let ends = ORDERS.map(|order| {
            let mut store = Sitting::on(Arc::new(Memory::default()));
            order.iter().for_each(|&it| store.restore_from(&news[it]));
            store.backup()
        });
        ends.iter().for_each(|it| assert_eq!(*it, ends[0]));

        // Those on one storage need no backup of each other, and old backups change nothing.
        for who in last_order {
            let elsewhere = last_order.iter().filter(|&&it| storage_of[it] != storage_of[who]);
            for backup in elsewhere.map(|&it| &news[it]).chain(world.backups.last()) {
                world.copies[who].restore_from(backup);
            }
            world.copies[who].write();
        }
        for who in last_order {
            assert_eq!(world.copies[who].backup(), ends[0]);
            assert!(world.copies[who].take_writes().is_empty(), "it would never rest");
            let mut reopened = Sitting::on(world.storages[who].clone());
            assert_eq!(reopened.backup(), ends[0]);
            world.assert_nothing_is_lost(&mut reopened);
        }
    }
}
