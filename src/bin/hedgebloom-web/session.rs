//! The game on one page: its content, its settings, and its frames.

use std::time::Duration;

use arrayvec::ArrayVec;
use hedgebloom::workshop::bundle::{self, Bundle};
use hedgebloom::workshop::shell::preferences::{
    INTEGER_SCALING, PIXEL_EFFECT, Platform, Preferences, THUMB_PAD,
};
use hedgebloom::workshop::shell::{ACTIONS, Pacer, Reading, Shell};
use hedgebloom::workshop::storage::Storage;
use hedgebloom::{HEIGHT, WIDTH};
use serde_json::json;

use crate::opened::{File, Opened};
use crate::page::{self, News};
use crate::saves::Stored;
use crate::storage::{Browser, STORE};

const SETTINGS_FILE: &str = "web-settings.json";
const MOST_SETTINGS_BYTES: usize = 1 << 16;

pub struct Session {
    pub shell: Shell,
    opened: Opened,
    pacer: Pacer,
    /// Those that the page has read since the last refresh.
    pub pads: ArrayVec<Reading, 16>,
    /// A bit for each of the [`ACTIONS`] that a thumb holds.
    held: u32,
    /// And for each that it has held since the last frame, however briefly.
    touched: u32,
    rgba: Vec<u32>,
}

impl Session {
    /// The built-in game stands in for a `file` that cannot be played.
    pub fn new(file: Option<File>, language: String, is_touched: bool, has_crashed: bool) -> Self {
        let engine = Opened::default().load().expect("the built-in game loads");
        let preferences = Preferences::new(Platform::Browser);
        let mut session = Self {
            shell: Shell::new(engine, preferences, language, page::report),
            opened: Opened::default(),
            pacer: Pacer::default(),
            pads: ArrayVec::new(),
            held: 0,
            touched: 0,
            rgba: vec![0; WIDTH * HEIGHT],
        };
        session.read_preferences();
        let played = file.map(|file| session.play(Some(file), has_crashed));
        if played != Some(Ok(())) {
            session.begin(has_crashed);
        }
        let shell = &mut session.shell;
        if shell.toast_text().is_none() {
            shell.toast(
                shell
                    .words
                    .say(if is_touched { "touch_hint" } else { "hint" }),
            );
        }
        if has_crashed {
            shell.tell("crashed", shell.words.say("restarted").into());
        }
        if let Some(Err(problem)) = played {
            shell.tell("cannot_open", problem);
        }
        session
    }

    fn begin(&mut self, has_crashed: bool) {
        let saves = Stored::open(&self.opened, &mut self.shell.game.engine);
        if has_crashed {
            saves.set_run_aside();
        }
        self.shell.begin(Some(Box::new(saves)));
        self.tell_outlook();
    }

    /// Plays a file or the built-in game, or imports a save. Tells whether it is now being played.
    pub fn open(&mut self, file: Option<File>) -> bool {
        self.shell.game.keep_all();
        let opened = match file {
            Some((name, bytes)) if Bundle::is_one(&name, &bytes) => {
                self.import(&name, &bytes).map(|()| false)
            }
            file => self.play(file, false).map(|()| true),
        };
        opened.unwrap_or_else(|problem| {
            self.shell.tell("cannot_open", problem);
            false
        })
    }

    fn play(&mut self, file: Option<File>, has_crashed: bool) -> Result<(), String> {
        let opened = Opened::new(file, &self.shell.words)?;
        self.shell.replace(opened.load()?);
        self.opened = opened;
        self.begin(has_crashed);
        if !has_crashed {
            self.shell.game.go_straight_in();
        }
        Ok(())
    }

    fn import(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let added = Bundle::read(name, bytes)?.add_to(&STORE);
        added.map_err(|error| format!("{name}: {error}."))?;
        self.shell.replace(self.opened.load()?);
        self.begin(false);
        self.shell.toast(self.shell.words.say("imported"));
        Ok(())
    }

    pub fn export(&mut self) {
        self.shell.game.keep_all();
        match bundle::export(&STORE, Browser::names().iter().map(String::as_str)) {
            Ok(zip) => page::tell(News::Download, "hedgebloom-save.zip", &zip),
            Err(error) => self.shell.tell("cannot_open", error.to_string()),
        }
    }

    pub fn read_preferences(&mut self) {
        let read = STORE
            .read(SETTINGS_FILE.as_ref(), MOST_SETTINGS_BYTES)
            .and_then(|bytes| {
                Ok(Preferences::from_json(
                    Platform::Browser,
                    bytes.as_deref().unwrap_or(b"{}"),
                )?)
            });
        match read {
            Ok(preferences) => self.shell.preferences = preferences,
            Err(error) => {
                Browser::set_aside(SETTINGS_FILE);
                self.shell
                    .tell("settings_reset", format!("{SETTINGS_FILE}: {error}."));
            }
        }
        self.shell.apply_preferences();
    }

    pub fn tell_outlook(&self) {
        let Shell {
            words,
            preferences,
            surround,
            ..
        } = &self.shell;
        let labels = words
            .all()
            .filter(|(group, ..)| ["page", "action", "desktop_fullscreen"].contains(group));
        let labels = labels.map(|(group, name, text)| (format!("{group}.{name}"), text.into()));
        let outlook = json!({
            "language": words.code,
            "words": serde_json::Map::from_iter(labels),
            "surround": format!("#{surround:06x}"),
            "isInteger": preferences.is_on(INTEGER_SCALING),
            "effect": preferences.value(PIXEL_EFFECT),
            "thumbPad": preferences.value(THUMB_PAD),
            "isBuiltIn": self.opened.is_built_in(),
        });
        page::tell(News::Outlook, "", outlook.to_string().as_bytes());
    }

    pub fn touch(&mut self, actions: u32) {
        self.held = actions;
        self.touched |= actions;
    }

    /// The page may be closed without another word once it has lost the focus.
    pub fn focus(&mut self, has_focus: bool) {
        if std::mem::replace(&mut self.shell.has_focus, has_focus) && !has_focus {
            self.shell.release_keys();
            self.shell.game.pause();
            self.shell.game.keep_all();
        }
    }

    /// Plays the frames that are due at this refresh of the display, and tells how many.
    pub fn advance(&mut self, now: Duration) -> u64 {
        let due = self.pacer.take_due_at_refresh(now);
        for _ in 0..due {
            self.tick();
        }
        self.pads.clear();
        if let Some(json) = self.shell.take_new_preferences() {
            _ = STORE.write(SETTINGS_FILE.as_ref(), json.as_bytes());
            self.tell_outlook();
        }
        due
    }

    fn tick(&mut self) {
        let mut input = self.shell.gather(&self.pads);
        let touched = std::mem::replace(&mut self.touched, self.held);
        for (_, action) in (0..)
            .zip(&ACTIONS)
            .filter(|(bit, _)| touched >> bit & 1 == 1)
        {
            action.effect.hold(0, &mut input);
        }
        let outcome = self.shell.tick(&input);
        let track = &self.shell.track;
        let name = if track.is_cut { "cut" } else { "" };
        page::tell(News::Sound, name, bytemuck::cast_slice(&track.samples));
        if outcome.quit {
            if self.opened.is_built_in() {
                self.shell.toast(self.shell.words.say("close_the_tab"));
            }
            page::tell(News::Quit, "", &[]);
        }
    }

    /// As a canvas wants it: red, green, blue and alpha.
    pub fn picture(&mut self) -> &[u32] {
        for (rgba, xrgb) in self.rgba.iter_mut().zip(self.shell.picture()) {
            *rgba = 0xff00_0000 | xrgb & 0xff00 | xrgb.rotate_left(16) & 0xff_00ff;
        }
        &self.rgba
    }
}
