//! From the frontend's file and folders to a game's content and the places of its scores.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use super::Level;
use super::message::one_line;
use super::outbox::Outbox;
use super::shelf::Site;
use crate::content::{self, Content, Kind, Problem};
use crate::save::files;
use crate::save::folder::Folder;
use crate::save::score_file::{self, Import};
use crate::save::storage::{self, Disk, FOLDER, Storage, Store};

/// Stands in for the content's name when there is none, as in the name of the SRAM file.
const NO_CONTENT: &str = "Hedgebloom";
/// Follows the name of a scores' folder that would otherwise stand where a file belongs.
pub const SCORES_APART: &str = " scores";

/// A config, level pack or map to play.
#[derive(Clone, Copy, Debug)]
pub struct ContentFile<'a> {
    /// Where it came from. It names the file in messages and its scores' folder, and need not
    /// exist, so it may be `pack.zip#map.txt`. A config's levels and score list are looked for with it.
    pub path: &'a Path,
    /// The file, as it was saved.
    pub bytes: &'a [u8],
}

impl ContentFile<'_> {
    /// The longest file that can be played. A caller need not read more than one byte beyond it.
    pub const MOST_BYTES: usize = content::MOST_BYTES;
}

/// Where the engine may read and write. With neither folder, it writes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folders {
    /// `hedgebloom/config.jsonc` in here replaces the built-in config.
    pub system: Option<PathBuf>,
    /// Copies of the rankings, and `last-error.txt`, go under `hedgebloom/` in here, if the folder exists.
    pub save: Option<PathBuf>,
}

/// Content that cannot be played. It displays as one line: file, line, column and cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LoadError(String);

pub(super) struct Setup {
    pub content: Box<Content>,
    pub site: Option<Site>,
    /// The score list that lies with the config.
    pub import: Option<Import>,
    /// What is wrong with the system directory's config, which the built-in one has replaced.
    pub broken_config: Option<LoadError>,
}

impl Setup {
    pub fn new(
        file: Option<ContentFile>,
        folders: &Folders,
        store: Option<&Store>,
        outbox: &mut Outbox,
    ) -> Result<Self, LoadError> {
        let name = file.map(|file| own_name(file.path)).unwrap_or_default();
        let system_file = folders
            .system
            .as_ref()
            .map(|system| system.join(FOLDER).join("config.jsonc"));
        let mut broken_config = None;
        let mut base = || {
            let config = system_file.as_deref().map_or(Ok(None), system_config);
            config
                .map_err(|error| broken_config = Some(error))
                .ok()
                .flatten()
                .unwrap_or_else(content::built_in)
        };
        let content = match file {
            None => Box::new(base()),
            Some(file) => Box::new(load(&name, file, base)?),
        };
        for (index, warning) in content.warnings.iter().enumerate() {
            // One on the screen is enough to send the author to the log.
            let say = if index == 0 {
                Outbox::show
            } else {
                Outbox::log
            };
            say(outbox, Level::Warning, warning);
        }

        let scores = one_part(content.highscore_filename.as_ref(), "highscores.json");
        let content_name = one_part(name.file_stem().unwrap_or_default(), NO_CONTENT);
        let site = store.map(|store| Site {
            storage: store.clone(),
            has_other_sram: folders.save.as_deref().is_some_and(storage::is_guests),
            list: score_folder(content_name, folders).join(scores),
        });
        let config = file
            .filter(|_| content.kind == Kind::Config)
            .map(|file| file.path);
        let import = config.or(system_file.as_deref()).and_then(|config| {
            let import = score_file::import(&Folder::of(config), &content);
            import
                .map_err(|error| outbox.show(Level::Warning, error))
                .ok()?
        });
        Ok(Self {
            content,
            site,
            import,
            broken_config,
        })
    }
}

fn load(
    name: &Path,
    file: ContentFile,
    base: impl FnOnce() -> Content,
) -> Result<Content, LoadError> {
    const MOST_SHOWN: usize = 3;
    let folder = Folder::of(file.path);
    let files = |level: &str| folder.read_level(level);
    content::load_over(&name.to_string_lossy(), file.bytes, &files, base).map_err(|errors| {
        let mut shown: Vec<_> = errors
            .iter()
            .take(MOST_SHOWN)
            .map(Problem::to_string)
            .collect();
        if errors.len() > MOST_SHOWN {
            shown.push(format!("and {} more", errors.len() - MOST_SHOWN));
        }
        LoadError(one_line(shown.join("; ")))
    })
}

fn system_config(path: &Path) -> Result<Option<Content>, LoadError> {
    let bytes = files::read(path, content::MOST_BYTES).map_err(|error| {
        LoadError(one_line(format!(
            "{} cannot be read: {error}",
            path.display()
        )))
    })?;
    let read = |bytes: Vec<u8>| {
        load(
            path,
            ContentFile {
                path,
                bytes: &bytes,
            },
            content::built_in,
        )
    };
    bytes.map(read).transpose()
}

/// A content file's name, without its folders or its archive.
fn own_name(path: &Path) -> PathBuf {
    let text = path.to_string_lossy();
    let inner = content::split_archive(&text).map_or(path, |(_, inner)| inner.as_ref());
    inner.file_name().unwrap_or_default().into()
}

/// A content's own folder. That of `config.jsonc.txt` must not take the place of `config.jsonc`.
fn score_folder(content_name: &OsStr, folders: &Folders) -> PathBuf {
    // Where the two directories are one, the config and the desktop game's files lie here too.
    const SHARED_NAMES: [&str; 3] = ["config.jsonc", "desktop-settings.json", ".lock"];
    const SHARED_ENDINGS: [&str; 3] = [".srm", ".resume", ".source"];
    let name = content_name.to_string_lossy().to_lowercase();
    let is_shared = SHARED_NAMES.contains(&&*name)
        || SHARED_ENDINGS.iter().any(|ending| name.ends_with(ending));
    let mut folder = content_name.to_owned();
    if name == "last-error.txt" || is_shared && folders.system == folders.save {
        folder.push(SCORES_APART);
    }
    folder.into()
}

/// `name` if joining it to a folder stays in that folder, or else `fallback`.
fn one_part<'a>(name: &'a OsStr, fallback: &'a str) -> &'a OsStr {
    match Path::new(name).components().next() {
        Some(Component::Normal(part)) if part == name => name,
        _ => fallback.as_ref(),
    }
}

/// Reads a content file, for a frontend that gives its path and no more.
pub(crate) fn read_content(path: &Path, folders: &Folders) -> Result<Vec<u8>, LoadError> {
    let cause = match files::read(path, content::MOST_BYTES) {
        Ok(Some(bytes)) => return Ok(bytes),
        Ok(None) => "there is no such file".to_owned(),
        Err(error) => error.to_string(),
    };
    let name = path.display();
    let error = LoadError(one_line(format_args!("{name} cannot be read: {cause}")));
    error.leave_in(folders);
    Err(error)
}

impl LoadError {
    pub(super) fn leave_in(&self, folders: &Folders) {
        if let Some(save_directory) = &folders.save {
            self.write_down(&*Disk::open(save_directory));
        }
    }

    /// Leaves the error where it can be found after a launcher has closed the frontend unseen.
    pub(super) fn write_down(&self, storage: &dyn Storage) {
        // The log and the screen have it too, so a failure here needs no message of its own.
        _ = storage.write("last-error.txt".as_ref(), format!("{self}\n").as_bytes());
    }
}
