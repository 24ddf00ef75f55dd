//! Turns the bytes of a config, level pack or maze into rules and gardens. It does no I/O.

mod built_in;
mod clocks;
mod code;
mod config;
mod draft;
mod estate;
pub mod hedge;
mod json;
mod map;
mod mazes;
mod packet;
mod problem;
pub mod replay;
pub mod scores;
mod sniff;
mod span;
#[cfg(test)]
mod tests;
pub mod text;
mod walls;
mod wrapping;

pub use built_in::built_in;
pub use config::SCORE_LIST;
pub use json::{Document, Value};
pub use problem::Problem;
pub use sniff::{Kind, split_archive};

use crate::game::pack::Pack;
use crate::game::{Drawing, Drawings, Rules};
use crate::garden::hedges;
use hedge::Headed;
use map::Fittings;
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
    /// What version 1 made of the same file, if it misread it. Its states refer to these.
    pub former: Option<Drawings>,
    /// The list to import, as the config writes it: perhaps with folders, which may lead anywhere.
    pub highscore_path: String,
    /// A plain file name: never a path, and never `..`.
    pub highscore_filename: String,
    pub warnings: Vec<Problem>,
}

/// Gives the file at a path that a pack has written, or says why it cannot.
pub type Files<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

fn no_files(_: &str) -> Result<Vec<u8>, String> {
    Err("the pack came without its folder".into())
}

/// Reads a file that stands alone, over the built-in game. Its name is only used for its
/// extension, in messages and to name a map that has no title.
///
/// # Errors
/// The first, if the file is past a limit, cannot be parsed, or draws a garden that cannot be played.
pub fn load(file_name: &str, bytes: &[u8]) -> Result<Content, Problem> {
    load_over(file_name, bytes, &no_files, built_in).map_err(|mut errors| errors.swap_remove(0))
}

/// Whether a link or a pasted text is meant to be played. One line of anything else is no map.
pub fn is_shared(text: &str) -> bool {
    let has_packet = packet::find(".hedge", text).is_some();
    has_packet || code::find(text).is_some() || text.trim().contains(['\n', '{'])
}

/// The lone garden in a file, which may be unfinished if it has a header.
pub fn load_draft(file_name: &str, bytes: &[u8]) -> Result<Drawing, Problem> {
    let written = text::decode(bytes);
    let text = wrapping::unwrapped(&written);
    if hedge::headed(&text) != Some(Headed::Garden) {
        let map = load(file_name, bytes)?.drawings.map;
        return map.ok_or_else(|| Problem::of_file(file_name, "this is not one garden"));
    }
    let drawing = hedge::read_unchecked(&text, &mut Warnings::default());
    Ok(named(
        drawing.map_err(|faults| faults[0].locate(file_name, &written))?,
        file_name,
    ))
}

/// Like [`load`], but a pack may list `files`, a file that is no config takes its config from
/// `base`, and each level has its own error.
pub fn load_over(
    file_name: &str,
    bytes: &[u8],
    files: Files,
    base: impl FnOnce() -> Content,
) -> Result<Content, Vec<Problem>> {
    let text = sniff::text_of(bytes).map_err(|fault| vec![fault.locate(file_name, "")])?;
    let mut warnings = Warnings::default();
    let mut content = read(file_name, &text, files, base, &mut warnings)
        .map_err(|faults| code::spoiled_head(&text).unwrap_or(faults))
        .map_err(|faults| problem::locate_all(faults, file_name, &text))?;
    content.warnings.extend(warnings.locate(file_name, &text));
    Ok(content)
}

fn read(
    file_name: &str,
    text: &str,
    files: Files,
    base: impl FnOnce() -> Content,
    warnings: &mut Warnings,
) -> Result<Content, Vec<Fault>> {
    let text = &*wrapping::unwrapped(text);
    if replay::is_replay(text) {
        return Ok(replay::as_content(text, base)?);
    }
    match hedge::headed(text) {
        Some(Headed::Pack) => {
            let pack = hedge::pack::read(text, warnings)?;
            return Ok(with_pack(pack, base(), file_name));
        }
        Some(Headed::Garden) => {
            return Ok(with_garden(hedge::read(text, warnings)?, base(), file_name));
        }
        None => {}
    }
    if let Some(digits) = packet::find(file_name, text) {
        return Ok(packet::as_content(digits, base)?);
    }
    if let Some(at) = code::find(text) {
        code::warn_of_another(text, warnings);
        return Ok(with_garden(code::read(text, at)?, base(), file_name));
    }
    let reading = match sniff::kind_of(file_name, text)? {
        Kind::Blank => {
            if !text.trim().is_empty() {
                warnings.add(0, || {
                    "the file holds only comments, so it changes nothing".into()
                });
            }
            return Ok(Content {
                kind: Kind::Blank,
                ..base()
            });
        }
        Kind::Config => {
            let document = Document::parse(text)?;
            let root = document.root();
            if !mazes::is_maze(root) {
                return read_config(file_name, root, files, warnings);
            }
            mazes::read_value(root, Fittings::FULL, warnings)
        }
        _ => {
            hedge::slips::warn_of_no_heading(text, warnings);
            mazes::read(0, map::lines(text), Fittings::FULL, warnings)
        }
    };
    let drawings = draft::finish_all(reading.drafts, warnings)?;
    let mut content = base();
    if !reading.is_as_written || content.former.is_some() {
        keep_former_map(&mut content, file_name, text);
    }
    add_mazes(&mut content, drawings, file_name);
    Ok(content)
}

fn named(mut drawing: Drawing, file_name: &str) -> Drawing {
    if drawing.name.is_empty() {
        drawing.name = map::name(sniff::stem(file_name));
    }
    drawing
}

fn with_garden(drawing: Drawing, mut content: Content, file_name: &str) -> Content {
    let drawing = named(drawing, file_name);
    (content.kind, content.drawings.map) = (Kind::Map, Some(drawing));
    content.drawings.pack.gardens.clear();
    content.drawings.sign(&mut content.rules);
    content
}

fn with_pack(pack: Pack, mut content: Content, file_name: &str) -> Content {
    (content.kind, content.drawings.map) = (Kind::Pack, None);
    content.drawings.pack = named_pack(pack, file_name);
    content.drawings.sign(&mut content.rules);
    content
}

fn named_pack(mut pack: Pack, file_name: &str) -> Pack {
    if pack.name.is_empty() {
        pack.name = map::name(sniff::stem(file_name));
    }
    pack
}

fn read_config(
    file_name: &str,
    root: Value,
    files: Files,
    warnings: &mut Warnings,
) -> Result<Content, Vec<Fault>> {
    if config::is_score_list(root, sniff::stem(file_name)) {
        return Err(Fault::new(root.at(), SCORE_LIST).into());
    }
    let mut config = config::read(root, files, warnings)?;
    config.pack = named_pack(config.pack, file_name);
    let clocks_at = config.clocks_at.clone();
    let content = built_in::with_gardens(config);
    clocks::check(&content, &clocks_at, warnings);
    Ok(content)
}

/// One maze is for My garden, and several are the Tour.
fn add_mazes(content: &mut Content, mut drawings: Vec<Drawing>, file_name: &str) {
    content.drawings.pack = named_pack(Pack::default(), file_name);
    for drawing in &mut drawings {
        hedges::mark_buds(&mut drawing.garden);
    }
    if let [drawing] = &mut drawings[..] {
        if drawing.name.is_empty() {
            drawing.name = map::name(sniff::stem(file_name));
        }
        (content.kind, content.drawings.map) = (Kind::Map, drawings.pop());
    } else {
        content.drawings.map = None;
        config::of_mazes(&mut content.rules, drawings.len());
        (content.kind, content.drawings.levels) = (Kind::Mazes, drawings);
    }
    content.drawings.sign(&mut content.rules);
}

/// Version 1 took any text for one of our own maps, slips and all, and laid it over `base`.
fn keep_former_map(base: &mut Content, file_name: &str, text: &str) {
    let mut text = text.to_owned();
    text::drop_fences(&mut text, |_| false);
    if let Ok(mut map) = map::read_text(&text, &mut Warnings::default()) {
        map.name = map::name(sniff::stem(file_name));
        let former = base.former.get_or_insert_with(|| base.drawings.clone());
        former.map = Some(map);
    }
}
