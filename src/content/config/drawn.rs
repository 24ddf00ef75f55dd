//! The levels that somebody drew: in the config itself, or in files beneath its folder.

use std::rc::Rc;

use super::fields::Fields;
use super::keys::Key;
use crate::content::draft::{self, Draft};
use crate::content::json::{Document, Value};
use crate::content::map::{self, Fittings, Line};
use crate::content::mazes::{self, Reading};
use crate::content::problem::{Fault, Warnings};
use crate::content::{Files, Kind, MOST_BYTES, hedge, sniff, walls};
use crate::game::Drawing;
use crate::garden::hedges;

/// Where a level's garden is.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Map(Value<'a>),
    Walls(Value<'a>),
    /// A file that the pack cannot do without.
    File(Value<'a>),
    /// Other games' configs name files that their programs have yet to write.
    FileIfAny(Value<'a>),
}

impl<'a> Source<'a> {
    /// The first counts.
    pub fn among(fields: &Fields<'a, '_>) -> impl Iterator<Item = Self> + use<'a> {
        let map = |map| {
            if is_file(map) {
                Self::FileIfAny(map)
            } else {
                Self::Map(map)
            }
        };
        let sources = [
            fields.value(Key::Map).map(map),
            fields.value(Key::Walls).map(Self::Walls),
            fields.value(Key::MapFilename).map(Self::FileIfAny),
        ];
        sources.into_iter().flatten()
    }

    /// A level that is no object of keys: a file's name, or a maze's rows.
    pub fn alone(level: Value<'a>) -> Option<Self> {
        if is_file(level) {
            return Some(Self::File(level));
        }
        is_drawing(level).then_some(Self::Map(level))
    }

    /// Whether it is meant as a garden. Other games use the same keys for colours and sizes.
    pub fn is_plausible(self) -> bool {
        match self {
            Self::Map(rows) | Self::Walls(rows) => {
                let is_row = |row: Value| row.is_list() || (row.is_string() && !is_file(row));
                is_drawing(rows) || rows.items().next().is_some_and(is_row)
            }
            Self::File(_) | Self::FileIfAny(_) => true,
        }
    }
}

fn is_drawing(value: Value) -> bool {
    let is_text = value.string().is_some_and(|text| text.contains('\n'));
    is_text || (mazes::is_maze(value) && !value.items().any(is_file))
}

fn is_file(value: Value) -> bool {
    value.string().is_some_and(|path| {
        let extension = sniff::extension(path.trim());
        let is_word = extension.starts_with(char::is_alphabetic)
            && extension.chars().all(char::is_alphanumeric);
        is_word && !path.contains('\n') && !path.chars().all(map::is_map_character)
    })
}

/// A level as version 1 read it.
enum Former<'a> {
    /// The same as the drawing at this index.
    Same(usize),
    Misread(Value<'a>),
}

/// A pack's drawings and, if version 1 had others, those.
type Finished = (Vec<Drawing>, Option<Vec<Drawing>>);

/// A pack's drawings so far.
pub struct Drawn<'a> {
    drafts: Vec<Draft>,
    former: Vec<Former<'a>>,
    files: Files<'a>,
    /// A pack's files have one limit between them, so that none takes long to load.
    bytes_left: usize,
}

impl<'a> Drawn<'a> {
    pub fn new(files: Files<'a>) -> Self {
        Self {
            drafts: Vec::new(),
            former: Vec::new(),
            files,
            bytes_left: MOST_BYTES,
        }
    }

    pub const fn count(&self) -> usize {
        self.drafts.len()
    }

    /// Adds a source's gardens, which may be several, or none if its file is missing. The first is
    /// for the level with this number.
    /// `is_listed` is for the `map` or `walls` of an item in a list, which version 1 read too.
    pub fn add(
        &mut self,
        source: Source<'a>,
        level: usize,
        is_listed: bool,
        fittings: Fittings,
        warnings: &mut Warnings,
    ) {
        let index = self.count();
        let mut former = None;
        let drafts = match source {
            Source::Map(rows) => {
                let reading = mazes::read_value(rows, fittings, warnings);
                former = Some(if reading.is_as_written {
                    Former::Same(index)
                } else {
                    Former::Misread(rows)
                });
                reading.drafts
            }
            Source::Walls(masks) => {
                former = Some(Former::Same(index));
                Reading::of(walls::read(masks, fittings)).drafts
            }
            Source::File(path) => match self.read_file(path, fittings, warnings) {
                Ok(drafts) => drafts,
                Err(cause) if self.bytes_left == 0 => {
                    vec![Draft::refused(Fault::past_limit(path.at(), cause))]
                }
                Err(cause) => vec![Draft::refused(Fault::new(path.at(), cause))],
            },
            Source::FileIfAny(path) => {
                self.read_file(path, fittings, warnings)
                    .unwrap_or_else(|cause| {
                        warnings.add(path.at(), || {
                            format!("{cause}; a generated garden takes its place")
                        });
                        Vec::new()
                    })
            }
        };
        self.former.extend(former.filter(|_| is_listed));
        for (level, draft) in (level..).zip(drafts) {
            let in_level = move |fault: Fault| fault.within(&format!("level {level}"));
            self.drafts.push(draft.map_fault(in_level));
        }
    }

    pub fn rename(&mut self, index: usize, name: String) {
        let renamed = self.drafts.remove(index).wrapped(|draft, warnings| {
            (draft.finish(warnings)).map(|drawing| Drawing { name, ..drawing })
        });
        self.drafts.insert(index, renamed);
    }

    /// The error says why the file cannot be had.
    fn read_file(
        &mut self,
        path: Value,
        fittings: Fittings,
        warnings: &mut Warnings,
    ) -> Result<Vec<Draft>, String> {
        let written = path.string().unwrap_or_default();
        let (name, shown, at) = (written.trim(), path.described(), path.at());
        let bytes =
            (self.files)(name).map_err(|cause| format!("{shown} cannot be read: {cause}"))?;
        let Some(left) = self.bytes_left.checked_sub(bytes.len()) else {
            self.bytes_left = 0;
            return Err(format!(
                "with {shown}, the pack's files are over 1 MiB in all, the most that is read"
            ));
        };
        self.bytes_left = left;

        let mut own = Warnings::default();
        let (text, reading) = match sniff::text_of(&bytes) {
            Ok(text) => {
                let reading = read_text(name, &text, fittings, &mut own);
                (text, reading)
            }
            Err(fault) => (String::new(), Err(fault)),
        };
        warnings.adopt(own, at, name, &text);
        let mut drafts = reading.unwrap_or_else(|it| Reading::of(Err(it))).drafts;
        if drafts.len() == 1 {
            drafts = vec![drafts.remove(0).named(map::name(sniff::stem(name)))];
        }
        let file = Rc::new((name.to_owned(), text));
        let in_file = |draft: Draft| {
            let file = Rc::clone(&file);
            draft.wrapped(move |draft, warnings| {
                let ((name, text), mut own) = (&*file, Warnings::default());
                let drawing = draft.finish(&mut own);
                warnings.adopt(own, at, name, text);
                drawing.map_err(|fault| Fault::elsewhere(at, fault.locate(name, text)))
            })
        };
        Ok(drafts.into_iter().map(in_file).collect())
    }

    /// Does the slow work.
    pub fn finish(self, warnings: &mut Warnings) -> Result<Finished, Vec<Fault>> {
        let mut drawings = draft::finish_all(self.drafts, warnings)?;
        for drawing in &mut drawings {
            hedges::mark_buds(&mut drawing.garden);
        }
        let is_same = |former: &Former| matches!(former, Former::Same(_));
        if self.former.is_empty()
            || (self.former.len() == drawings.len() && self.former.iter().all(is_same))
        {
            return Ok((drawings, None));
        }
        let former = self.former.into_iter().map(|former| match former {
            Former::Same(index) => Some(drawings[index].clone()),
            Former::Misread(rows) => misread(rows),
        });
        let former = former.collect();
        Ok((drawings, former))
    }
}

/// Version 1 took any list of strings for one of our own maps, slips and all.
fn misread(rows: Value) -> Option<Drawing> {
    let line = |row: Value<'_>| Line::new(0, row.string().unwrap_or_default().into_owned());
    let lines = rows.items().map(line);
    let mut drawing = map::read(0, lines, Fittings::FULL, &mut Warnings::default()).ok()?;
    hedges::mark_buds(&mut drawing.garden);
    Some(drawing)
}

fn read_text(
    name: &str,
    text: &str,
    fittings: Fittings,
    warnings: &mut Warnings,
) -> Result<Reading, Fault> {
    if hedge::headed(text).is_some() {
        let cause = "a garden with a header plays by its own rules, not by a config's: \
                     to make a pack of such gardens, put them in one file, one after another";
        return Err(Fault::new(0, cause));
    }
    if sniff::kind_of(name, text)? != Kind::Config {
        return Ok(mazes::read(0, map::lines(text), fittings, warnings));
    }
    let document = Document::parse(text)?;
    let root = document.root();
    if let Some(maze) = Some(root)
        .filter(|&root| mazes::is_maze(root))
        .or(root.field("map"))
    {
        return Ok(mazes::read_value(maze, fittings, warnings));
    }
    let cause = "a level's file must be a maze, or an object with \"map\" or \"walls\"";
    let masks = root
        .field("walls")
        .ok_or_else(|| Fault::new(root.at(), cause))?;
    Ok(Reading::of(walls::read(masks, fittings)))
}
