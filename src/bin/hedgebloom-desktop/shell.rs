//! The shell that the browser game has too, joined to the player's files.

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use hedgebloom::workshop::shell::preferences::{Platform, Preferences};
use hedgebloom::workshop::shell::{self, Command, Input};
use hedgebloom::workshop::watch::Watch;
use hedgebloom::{ContentFile, Engine, Outcome};

use crate::saves::Files;
use crate::source::Source;
use crate::storage::{self, DataFolder, Scribe};

const SETTINGS_FILE: &str = "desktop-settings.json";
const MOST_SETTINGS_BYTES: usize = 1 << 16;

pub struct Shell {
    // Before `folder`, so that all is written before the folder is let go.
    shared: shell::Shell,
    scribe: Scribe,
    folder: Option<DataFolder>,
    watch: Option<Watch>,
}

impl Deref for Shell {
    type Target = shell::Shell;

    fn deref(&self) -> &shell::Shell {
        &self.shared
    }
}

impl DerefMut for Shell {
    fn deref_mut(&mut self) -> &mut shell::Shell {
        &mut self.shared
    }
}

/// Loads `file`, or the built-in game. The error is for the player to read.
fn load(file: Option<&Path>, folder: Option<&DataFolder>) -> Result<(Engine, Source), String> {
    let read = |path| {
        storage::read(path, ContentFile::MOST_BYTES)?
            .ok_or_else(|| storage::unreadable(path, "there is no such file"))
    };
    let bytes = file.map(read).transpose()?;
    let content = file
        .zip(bytes.as_deref())
        .map(|(path, bytes)| ContentFile { path, bytes });
    let folders = folder.map(DataFolder::for_engine).unwrap_or_default();
    let engine = Engine::new(content, &folders).map_err(|error| error.to_string())?;
    Ok((engine, Source::of(content)))
}

/// A file that cannot be used is set aside.
fn read_preferences(folder: &DataFolder) -> Result<Option<Preferences>, String> {
    let path = folder.file(SETTINGS_FILE);
    let parse = |bytes: Vec<u8>| {
        let parsed = Preferences::from_json(Platform::Desktop, &bytes);
        parsed.map_err(|error| format!("{}: {error}.", path.display()))
    };
    storage::read(&path, MOST_SETTINGS_BYTES)
        .and_then(|bytes| bytes.map(parse).transpose())
        .inspect_err(|_| _ = fs::rename(&path, storage::suffixed(&path, ".bak")))
}

impl Shell {
    /// `data_home` is the user's folder for all programs' data. The built-in game stands in for
    /// a `file` that cannot be played.
    pub fn new(file: Option<&Path>, data_home: Option<PathBuf>, system_language: String) -> Self {
        let folder = DataFolder::open(data_home);
        let watch = file.map(Watch::new);
        let loaded = load(file, folder.as_ref().ok());
        let stored = folder.as_ref().map_or(Ok(None), read_preferences);
        let problems = [
            ("cannot_play", loaded.as_ref().err().cloned()),
            ("not_kept", folder.as_ref().err().cloned()),
            ("settings_reset", stored.as_ref().err().cloned()),
        ];
        let folder = folder.ok();
        let loaded = loaded.or_else(|_| load(None, folder.as_ref()));
        let (engine, source) = loaded.expect("the built-in game loads");
        let preferences =
            (stored.ok().flatten()).unwrap_or_else(|| Preferences::new(Platform::Desktop));
        let mut shared = shell::Shell::new(engine, preferences, system_language, |line| {
            crate::report(line)
        });
        shared.toast(shared.words.say("hint"));
        for (heading, problem) in problems {
            problem
                .into_iter()
                .for_each(|text| shared.tell(heading, text));
        }
        let mut shell = Self {
            shared,
            scribe: Scribe::new(),
            folder,
            watch,
        };
        shell.begin(&source);
        shell
    }

    /// Plays `file` instead, if it can be played. The run under way is kept for next time.
    pub fn load(&mut self, file: &Path) {
        let watch = Watch::new(file);
        match load(Some(file), self.folder.as_ref()) {
            Ok((engine, source)) => {
                self.switch_to(engine, &source, file);
                self.watch = Some(watch);
            }
            Err(problem) => self.tell("cannot_play", problem),
        }
    }

    fn switch_to(&mut self, engine: Engine, source: &Source, file: &Path) {
        self.replace(engine);
        self.toast(&file.file_name().unwrap_or_default().to_string_lossy());
        self.begin(source);
    }

    /// Plays the file as it has just been saved, at the same garden. One that is broken changes nothing.
    fn reload_if_saved(&mut self) {
        let Some(watch) = &mut self.watch else {
            return;
        };
        let bookmark = watch.has_changed().then(|| self.shared.game.bookmark());
        let Some(bookmark) = bookmark.flatten() else {
            return;
        };
        let file = watch.file().to_owned();
        *watch = Watch::new(&file);
        match load(Some(&file), self.folder.as_ref()) {
            Ok((engine, source)) => {
                self.game.abandon();
                self.switch_to(engine, &source, &file);
                if !self.game.has_run() {
                    self.game.return_to(&bookmark);
                }
            }
            Err(problem) => self.tell("cannot_play", problem),
        }
    }

    fn begin(&mut self, source: &Source) {
        let engine = &mut self.shared.game.engine;
        let opened = self
            .folder
            .as_ref()
            .map(|folder| Files::open(folder, source, engine));
        let files =
            opened.and_then(|files| files.map_err(|problem| self.tell("not_kept", problem)).ok());
        self.shared.begin(files.map(|files| Box::new(files) as _));
    }

    fn keep_preferences(&mut self) {
        if let Some((json, folder)) = self.shared.take_new_preferences().zip(self.folder.as_ref()) {
            self.scribe
                .write(&folder.file(SETTINGS_FILE), json.as_bytes());
        }
    }

    /// Saves the run, and waits until everything is written.
    pub fn close(&mut self) {
        self.keep_preferences();
        self.game.close();
        self.scribe = Scribe::new();
    }

    pub fn obey(&mut self, command: Command) {
        self.shared.obey(command);
        self.keep_preferences();
    }

    /// Plays one frame.
    pub fn tick(&mut self, input: &Input) -> Outcome {
        self.reload_if_saved();
        let outcome = self.shared.tick(input);
        self.keep_preferences();
        if let Some(complaint) = self.scribe.take_complaint() {
            self.toast(&complaint);
        }
        outcome
    }
}
