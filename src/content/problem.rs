//! Errors and warnings, each with its file, line, column and cause.

use super::text::printable;

/// A file with a fault on every line would otherwise bury the first one.
pub const MOST_WARNINGS: usize = 100;
/// The most characters of a line that a message quotes on each side of the fault.
const QUOTED: usize = 90;
const LONGEST_FILE_NAME: usize = 255;

/// Something wrong in a file. It displays as `file:line:column: cause`, on one line and free of
/// control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}:{column}: {cause}")]
pub struct Problem {
    /// The file's name, as it was given to the loader.
    pub file: String,
    /// Counted from 1; 0 if the file could not be read.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// What is wrong and, where there is one, the cure.
    pub cause: String,
    /// The quoted line up to the fault.
    pub before: String,
    /// The quoted line from the fault on.
    pub after: String,
}

impl Problem {
    /// A problem that has no place in the file's text.
    pub(crate) fn of_file(file: &str, cause: &str) -> Self {
        Self {
            line: 0,
            column: 0,
            ..Fault::new(0, cause).locate(file, "")
        }
    }
}

/// A problem that is known only by its byte offset in the decoded text.
#[derive(Debug)]
pub struct Fault {
    at: usize,
    cause: String,
    /// Its true place, if that is in a file which this one names at `at`.
    elsewhere: Option<Box<Problem>>,
    is_past_limit: bool,
}

impl From<Fault> for Vec<Fault> {
    fn from(fault: Fault) -> Self {
        vec![fault]
    }
}

impl Fault {
    pub fn new(at: usize, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self {
            at,
            cause,
            elsewhere: None,
            is_past_limit: false,
        }
    }

    /// For a garden that is too large, or one too many.
    pub fn past_limit(at: usize, cause: impl Into<String>) -> Self {
        Self {
            is_past_limit: true,
            ..Self::new(at, cause)
        }
    }

    pub const fn is_past_limit(&self) -> bool {
        self.is_past_limit
    }

    pub fn elsewhere(at: usize, problem: Problem) -> Self {
        let cause = problem.cause.clone();
        Self {
            elsewhere: Some(Box::new(problem)),
            ..Self::new(at, cause)
        }
    }

    /// Says which part of the file the fault is in, such as "level 3".
    pub fn within(self, part: &str) -> Self {
        let cause = format!("{part}: {}", self.cause);
        Self { cause, ..self }
    }

    pub fn moved_to(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// Adds what may lie behind it.
    pub fn perhaps(self, reason: &str) -> Self {
        let cause = format!("{}; perhaps because {reason}", self.cause);
        Self { cause, ..self }
    }

    pub fn locate(&self, file: &str, text: &str) -> Problem {
        Cursor::default().locate(self, file, text)
    }
}

/// The problems in the order of the file.
pub fn locate_all(mut faults: Vec<Fault>, file: &str, text: &str) -> Vec<Problem> {
    faults.sort_by_key(|fault| fault.at);
    let mut cursor = Cursor::default();
    faults
        .iter()
        .map(|it| cursor.locate(it, file, text))
        .collect()
}

/// Counts lines forwards only, so that any number of sorted faults costs one pass over the text.
#[derive(Default)]
struct Cursor {
    at: usize,
    lines_passed: usize,
    columns_passed: usize,
}

impl Cursor {
    fn locate(&mut self, fault: &Fault, file: &str, text: &str) -> Problem {
        let cause = printable(&fault.cause, usize::MAX);
        if let Some(problem) = fault.elsewhere.as_deref() {
            return Problem {
                cause,
                ..problem.clone()
            };
        }
        let at = (0..=fault.at.min(text.len()))
            .rfind(|&at| text.is_char_boundary(at))
            .unwrap_or_default();
        for character in text[self.at..at].chars() {
            if character == '\n' {
                self.lines_passed += 1;
                self.columns_passed = 0;
            } else {
                self.columns_passed += 1;
            }
        }
        self.at = at;

        let shown = text[..at].char_indices().rev();
        let start = shown.take(self.columns_passed.min(QUOTED)).last();
        let cut = if self.columns_passed > QUOTED {
            "..."
        } else {
            ""
        };
        let before = start.map_or("", |(start, _)| &text[start..at]);
        let rest_of_line = text[at..].chars().take_while(|&next| next != '\n');
        let after: String = rest_of_line.take(QUOTED + 1).collect();
        Problem {
            file: printable(file, LONGEST_FILE_NAME),
            line: self.lines_passed + 1,
            column: self.columns_passed + 1,
            cause,
            before: format!("{cut}{}", printable(before, QUOTED)),
            after: printable(&after, QUOTED),
        }
    }
}

/// The faults of a file that do not stop it from being played.
#[derive(Default)]
pub struct Warnings {
    /// In the order of the file.
    kept: Vec<Fault>,
    left_out: usize,
}

impl Warnings {
    /// The cause is only put into words if the warning is kept.
    pub fn add(&mut self, at: usize, cause: impl FnOnce() -> String) {
        let cause = (self.kept.len() < MOST_WARNINGS).then(cause);
        self.keep(Fault::new(at, cause.unwrap_or_default()));
    }

    pub fn keep(&mut self, warning: Fault) {
        if self.kept.len() < MOST_WARNINGS {
            let place = self.kept.partition_point(|fault| fault.at <= warning.at);
            self.kept.insert(place, warning);
        } else {
            self.left_out += 1;
        }
    }

    /// Takes over those of a file which this one names at `at`.
    pub fn adopt(&mut self, theirs: Self, at: usize, file: &str, text: &str) {
        for warning in theirs.locate(file, text) {
            self.keep(Fault::elsewhere(at, warning));
        }
    }

    /// The warnings in the order of the file.
    pub fn locate(mut self, file: &str, text: &str) -> Vec<Problem> {
        if let Some(last) = self.kept.last().filter(|_| self.left_out > 0) {
            let cause = format!("{} more warnings are not shown", self.left_out);
            self.kept.push(Fault::new(last.at, cause));
        }
        locate_all(self.kept, file, text)
    }
}
