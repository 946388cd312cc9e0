//! `shannon homework`: plays a set in the terminal, and prints the return to hand in.

use std::ffi::OsString;
use std::io::{self, BufRead, Read};

use clap::Args;

use super::input::payload;
use super::language::LanguageFlag;
use super::output::{self, Failure};
use super::site::SiteFlag;
use super::typed;
use shannon_core::campaign::words;
use shannon_core::cancel::Control;
use shannon_core::clock::now_seconds;
use shannon_core::games::switching::Position;
use shannon_core::games::{GameState, Move, Rules, judge};
use shannon_core::homework::{
    Answer, Attempt, Help, OPPONENT_VERSION, Set, Submission, is_numbered, verdict,
};
use shannon_core::level::goal::Goal;
use shannon_core::share::SharePayload;
use shannon_core::storage::text_of;
use shannon_core::text::lists::listed;
use shannon_core::text::{Language, Message, msg, printable};

const LONGEST_LINE: u64 = 10_000;

#[derive(Args)]
pub(super) struct Arguments {
    /// A set's file, code or link
    #[arg(value_name = "SET")]
    set: OsString,
    /// Your name [default: the one that the set was dealt to]
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    site: SiteFlag,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Some(SharePayload::Set(set)) = payload(&arguments.set)? else {
        return Err(msg!("not-a-set").into());
    };
    let name = match (&arguments.name, set.student()) {
        (None, student) if student.is_empty() || is_numbered(student) => {
            return Err(Failure::Usage("give your name with --name".to_owned()));
        }
        (name, student) => name.as_deref().unwrap_or(student),
    };
    let mut submission = Submission::new(name, set.clone())?;
    let language = arguments.language.chosen();
    let terminal = Terminal {
        set: &set,
        language,
    };
    terminal.say(&msg!("homework-words"));
    for (board, level) in set.levels().iter().enumerate() {
        terminal.introduce(board);
        match level.goal.zip(level.start.switching()) {
            Some((goal, position)) => terminal.ask(board, goal, position, &mut submission),
            None => terminal.play(board, &mut submission)?,
        }
        terminal.say(&verdict(&submission, board, &Control::default()).label());
    }
    terminal.say(&msg!("homework-send"));
    submission.date = Some(now_seconds());
    output::line(arguments.site.spelt(&SharePayload::Submission(submission)))
}

/// It talks on standard error, so that standard output holds only the return.
struct Terminal<'a> {
    set: &'a Set,
    language: Language,
}

impl Terminal<'_> {
    fn say(&self, message: &Message) {
        output::tell(&message.said_in(self.language));
    }

    /// `None` to leave the board as it stands, as the end of the input does too.
    fn listen(&self, wanted: Message) -> Option<String> {
        self.say(&msg!("homework-prompt", wanted = wanted));
        loop {
            let mut line = Vec::new();
            let mut input = io::stdin().lock().take(LONGEST_LINE);
            input
                .read_until(b'\n', &mut line)
                .ok()
                .filter(|&it| it > 0)?;
            match text_of(&line)
                .unwrap_or(String::from_utf8_lossy(&line))
                .trim()
            {
                "" => {}
                "skip" => return None,
                words => return Some(words.to_owned()),
            }
        }
    }

    fn introduce(&self, board: usize) {
        let level = &self.set.levels()[board];
        let title = words::title(level, self.language);
        output::tell(&format!("\n{}. {}", board + 1, printable(&title)));
        for line in words::own_task(level).lines() {
            output::tell(&printable(line));
        }
        level
            .start
            .rules_in_words()
            .iter()
            .for_each(|it| self.say(it));
        let (side, opponent) = self.set.terms(board);
        let side = level.start.kind().side_label(side);
        self.say(&match level.goal {
            Some(goal) => goal.task(level.start.to_move(), level.no_crossing),
            None => msg!("homework-terms", side = side, opponent = opponent.label()),
        });
    }

    fn show(&self, state: &GameState) {
        let lines = state.description().unwrap_or_else(|| {
            let moves = listed(state.each_move().map(|it| state.move_label(it)));
            let label = state.label();
            vec![msg!("homework-situation", situation = label, moves = moves)]
        });
        lines.iter().for_each(|line| self.say(line));
    }

    fn ask(&self, board: usize, goal: Goal, position: &Position, submission: &mut Submission) {
        self.show(&self.set.levels()[board].start);
        while let Some(line) = self.listen(typed::puzzle_prompt(goal)) {
            let attempt =
                typed::answer(&self.set.levels()[board], goal, position, &line).map(|answer| {
                    Attempt {
                        answer: Some(answer),
                        help: Help::ONE_TRY,
                        opponent_version: OPPONENT_VERSION,
                    }
                });
            match attempt.and_then(|it| submission.record(board, it)) {
                Ok(()) => return,
                Err(cause) => self.say(&cause),
            }
        }
    }

    fn play(&self, board: usize, submission: &mut Submission) -> Result<(), Message> {
        let (side, _) = self.set.terms(board);
        let mut game = submission.game(board);
        let mut help = Help::ONE_TRY;
        // Where each of the student's own moves stands among the moves.
        let mut own = Vec::new();
        loop {
            let state = game.state();
            if state.outcome().is_some() {
                break;
            }
            if state.to_move() != side {
                let reply = self
                    .set
                    .reply(board, &state, &game.moves, &Control::default());
                let Some(reply) = reply else { break };
                self.say(&msg!("homework-reply", choice = state.move_label(reply)));
                game.moves.push(reply);
                continue;
            }
            self.show(&state);
            match self.listen(state.typing_prompt()).as_deref() {
                None => break,
                Some("hint") => {
                    help.used_hint = true;
                    self.say(&hint(&state));
                }
                Some("undo") => {
                    if let Some(index) = own.pop() {
                        help.used_undo = true;
                        game.moves.truncate(index);
                    }
                }
                Some(line) => match legal(&state, line) {
                    Ok(choice) => {
                        own.push(game.moves.len());
                        game.moves.push(choice);
                    }
                    Err(cause) => self.say(&cause),
                },
            }
        }
        if own.is_empty() && help == Help::ONE_TRY && game.state().outcome().is_none() {
            return Ok(());
        }
        let attempt = Attempt {
            answer: Some(Answer::Moves(game.moves)),
            help,
            opponent_version: OPPONENT_VERSION,
        };
        submission.record(board, attempt)
    }
}

fn legal(state: &GameState, line: &str) -> Result<Move, Message> {
    let choice = typed::choice(state, line)?;
    state.after(choice).map(|_| choice)
}

fn hint(state: &GameState) -> Message {
    match judge(state).map(|it| it.best_moves().first().copied()) {
        Ok(Some(best)) => msg!("homework-hint", choice = state.move_label(best)),
        Ok(None) => msg!("hint-lost"),
        Err(cause) => msg!("no-hint", cause = cause),
    }
}
