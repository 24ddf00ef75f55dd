//! Reads one file as the game would, and keeps all that there is to say of it.

use std::path::Path;

use super::replay::Played;
use super::summary;
use crate::content::text::printable;
use crate::content::{self, Content, Kind, MOST_BYTES, Problem, SCORE_LIST};
use crate::game::RulesMark;
use crate::save::folder::Folder;
use crate::save::score_list::ScoreList;
use crate::save::{files, score_file};

pub struct Findings {
    /// The file's name, safe to show.
    pub file: String,
    /// `None` if there are errors.
    pub content: Option<Content>,
    pub errors: Vec<Problem>,
    /// The scores that would be imported, or why none can be.
    pub(super) scores: Option<Result<ScoreList, String>>,
    pub(super) played: Option<Played>,
}

impl Findings {
    #[must_use]
    pub fn of(path: &Path) -> Self {
        let file = printable(&path.to_string_lossy(), usize::MAX);
        let mut findings = Self {
            file,
            content: None,
            errors: Vec::new(),
            scores: None,
            played: None,
        };
        match files::read_any(path, MOST_BYTES) {
            Ok(bytes) => findings.load(&bytes, &Folder::of(path)),
            Err(cause) => {
                let cause = format!("cannot read it: {cause}");
                findings.errors = vec![Problem::of_file(&findings.file, &cause)];
            }
        }
        findings
    }

    fn load(&mut self, bytes: &[u8], folder: &Folder) {
        match content::replay::load(&self.file, bytes) {
            Some(Ok(replay)) => self.played = Some(Played::new(&self.file, replay)),
            Some(Err(error)) => self.errors.push(error),
            None => self.load_game(bytes, folder),
        }
    }

    fn load_game(&mut self, bytes: &[u8], folder: &Folder) {
        let files = |level: &str| folder.read_level(level);
        match content::load_over(&self.file, bytes, &files, content::built_in) {
            Ok(content) => self.import(folder, content),
            Err(errors) => {
                let unknown = RulesMark::default();
                let is_list = errors[0].cause == SCORE_LIST;
                self.scores = is_list.then(|| score_file::from_bytes(bytes, unknown, unknown));
                self.errors = errors;
            }
        }
    }

    fn import(&mut self, folder: &Folder, mut content: Content) {
        if content.kind == Kind::Config {
            match score_file::import(folder, &content) {
                Ok(import) => self.scores = import.map(|import| Ok(import.list)),
                Err(error) => content
                    .warnings
                    .push(Problem::of_file(&self.file, &error.to_string())),
            }
        }
        self.content = Some(content);
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Problem> {
        let of_replay = self.played.iter().flat_map(|played| &played.warning);
        (self.content.iter().flat_map(|content| &content.warnings)).chain(of_replay)
    }

    /// What was understood, in lines of words; empty if nothing was.
    #[must_use]
    pub fn summary(&self) -> String {
        let scores = self.scores.iter().map(|scores| match scores {
            Ok(list) if self.content.is_some() => {
                format!("with it lies {}", summary::of_scores(list))
            }
            Ok(list) => summary::of_scores(list),
            Err(cause) => format!("a score list that cannot be imported: {cause}\n"),
        });
        let parts = self.content.iter().map(summary::of_content).chain(scores);
        parts
            .chain(self.played.iter().map(Played::summary))
            .map(|part| [&self.file, ": ", &part].concat())
            .collect()
    }
}
