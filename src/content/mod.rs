//! Turns the bytes of a config, level pack or text map into rules and gardens. It does no I/O.

mod built_in;
mod clocks;
mod config;
mod json;
mod map;
mod problem;
pub mod replay;
mod sniff;
#[cfg(test)]
mod tests;
pub mod text;
mod walls;

pub use built_in::built_in;
pub use config::SCORE_LIST;
pub use json::{Document, Value};
pub use problem::Problem;
pub use sniff::{Kind, split_archive};

use crate::game::{Drawings, Rules};
use problem::{Fault, Warnings};

/// The largest file that is read. A caller need not read more than one byte beyond it.
pub const MOST_BYTES: usize = 1 << 20;

/// Everything that a file settles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Content {
    /// What the loaded file was.
    pub kind: Kind,
    pub rules: Box<Rules>,
    pub drawings: Drawings,
    /// A plain file name: never a path, and never `..`.
    pub highscore_filename: String,
    pub warnings: Vec<Problem>,
}

/// Reads a file over the built-in game. Its name is only used for its extension, in messages and
/// to name a map that has no title.
///
/// # Errors
/// If the file is past a limit, cannot be parsed, or draws a garden that cannot be played.
pub fn load(file_name: &str, bytes: &[u8]) -> Result<Content, Problem> {
    load_over(file_name, bytes, built_in)
}

/// Like [`load`], but a blank file or a lone map takes its config from `base`.
pub fn load_over(
    file_name: &str,
    bytes: &[u8],
    base: impl FnOnce() -> Content,
) -> Result<Content, Problem> {
    let text = sniff::text_of(bytes).map_err(|fault| fault.locate(file_name, ""))?;
    let mut warnings = Warnings::default();
    let mut content = read(file_name, &text, base, &mut warnings)
        .map_err(|fault| fault.locate(file_name, &text))?;
    content.warnings.extend(warnings.locate(file_name, &text));
    Ok(content)
}

fn read(
    file_name: &str,
    text: &str,
    base: impl FnOnce() -> Content,
    warnings: &mut Warnings,
) -> Result<Content, Fault> {
    if let Some(at) = text.find('\0') {
        return Err(Fault::new(
            at,
            "here is a zero byte, so this is not a text file or it is damaged",
        ));
    }
    if replay::is_replay(text) {
        return Err(Fault::new(0, replay::NOT_A_GAME));
    }
    let kind = sniff::kind_of(file_name, text);
    let mut content = match kind {
        Kind::Blank => {
            if !text.trim().is_empty() {
                warnings.add(0, || {
                    "the file holds only comments, so it changes nothing".into()
                });
            }
            base()
        }
        Kind::Config => {
            let config = config::read(text, warnings)?;
            let clocks_at = config.clocks_at.clone();
            let content = built_in::with_gardens(config);
            clocks::check(&content, &clocks_at, warnings);
            content
        }
        Kind::Map => {
            let mut drawing = map::read_text(text, warnings)?;
            if drawing.name.is_empty() {
                drawing.name = map::name(sniff::stem(file_name));
            }
            let mut content = base();
            content.drawings.map = Some(drawing);
            content.drawings.sign(&mut content.rules);
            content
        }
    };
    content.kind = kind;
    Ok(content)
}
