//! Reads one file as the game would, and keeps all that there is to say of it.

use std::path::Path;

use super::replay::Played;
use super::summary;
use crate::content::text::printable;
use crate::content::{self, Content, MOST_BYTES, Problem, SCORE_LIST};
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
        let bytes = files::read_any(path, MOST_BYTES)
            .map_err(|cause| Problem::of_file(&file, &format!("cannot read it: {cause}")));
        if let Some(loaded) = bytes
            .as_ref()
            .ok()
            .and_then(|it| content::replay::load(&file, it))
        {
            return Self {
                errors: loaded.as_ref().err().cloned().into_iter().collect(),
                played: loaded.ok().map(Played::new),
                content: None,
                scores: None,
                file,
            };
        }
        let mut scores = None;
        let loaded = bytes.and_then(|bytes| {
            content::load(&file, &bytes).inspect_err(|problem| {
                scores = (problem.cause == SCORE_LIST).then(|| score_file::from_bytes(&bytes));
            })
        });
        Self {
            errors: loaded.as_ref().err().cloned().into_iter().collect(),
            content: loaded.ok(),
            scores,
            played: None,
            file,
        }
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Problem> {
        self.content.iter().flat_map(|content| &content.warnings)
    }

    /// What was understood, in lines of words; empty if nothing was.
    #[must_use]
    pub fn summary(&self) -> String {
        let scores = self.scores.iter().map(|scores| match scores {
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
