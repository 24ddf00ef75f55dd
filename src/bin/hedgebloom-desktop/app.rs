//! The main loop, which joins the shell to the clock and the devices.

use std::error::Error;
use std::path::Path;
use std::thread;
use std::time::Instant;

use hedgebloom::workshop::shell::preferences::FULLSCREEN;
use hedgebloom::workshop::shell::{Command, Gesture, Input, Pacer};
use hedgebloom::{Buttons, FRAME_RATE, Pointer};
use sdl3::event::{Event, WindowEvent};
use sdl3::mouse::MouseButton;
use sdl3::{EventPump, VideoSubsystem};

use crate::input::{self, Pads, Press};
use crate::shell::Shell;
use crate::sound::Speaker;
use crate::window::{self, Style, Window};

/// The environment variables of the same names come first.
const HINTS: [(&str, &str); 3] = [
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    // The shell decides what a window without focus hears.
    ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"),
    ("SDL_KEYCODE_OPTIONS", "hide_numpad,latin_letters"),
];
/// A system does not see pads, so its screen saver is held off for this long after each press.
const WAKEFUL_FRAMES: u32 = 60 * FRAME_RATE;

pub fn run(file: Option<&Path>) -> Result<(), Box<dyn Error>> {
    for (name, value) in HINTS {
        sdl3::hint::set(name, value);
    }
    let version = Some(env!("CARGO_PKG_VERSION"));
    sdl3::set_app_metadata(Some("Hedgebloom"), version, Some("hedgebloom"))?;
    let sdl = sdl3::init()?;
    let (video, mut events) = (sdl.video()?, sdl.event_pump()?);
    let canvas = window::open(&video)?;
    let textures = canvas.texture_creator();
    let mut app = App {
        shell: Shell::new(
            file,
            dirs::data_dir(),
            sys_locale::get_locale().unwrap_or_default(),
        ),
        window: Window::new(canvas, &textures, sdl.mouse()),
        pads: Pads::open(&sdl),
        speaker: Speaker::open(),
        video,
        wakeful_frames: 0,
        has_had_focus: false,
        clicked: Buttons::NONE,
    };
    let result = app.play(&mut events);
    // A screen that is too much for the graphics card must not end every later start too.
    if result.is_err() && app.shell.preferences.is_on(FULLSCREEN) {
        app.shell.obey(Command::Turn(FULLSCREEN));
    }
    app.shell.close();
    result
}

struct App<'a> {
    shell: Shell,
    window: Window<'a>,
    speaker: Speaker,
    pads: Option<Pads>,
    video: VideoSubsystem,
    wakeful_frames: u32,
    /// With no window manager, as on a kiosk, a window is never given focus and must still play.
    has_had_focus: bool,
    /// What the mouse holds down.
    clicked: Buttons,
}

impl App<'_> {
    fn play(&mut self, events: &mut EventPump) -> Result<(), Box<dyn Error>> {
        let (start, mut pacer) = (Instant::now(), Pacer::default());
        loop {
            thread::sleep(pacer.deadline().saturating_sub(start.elapsed()));
            if self.hear(events) || (0..pacer.take_due(start.elapsed())).any(|_| self.tick()) {
                return Ok(());
            }
            self.window.follow(&self.shell.preferences);
            let style = Style::of(&self.shell.preferences, self.shell.surround);
            self.window.show(self.shell.picture(), style)?;
        }
    }

    /// Passes on all that has happened, and tells whether the window was closed.
    fn hear(&mut self, events: &mut EventPump) -> bool {
        // The first of the files that were dropped together.
        let mut dropped = None;
        for event in events.poll_iter() {
            match event {
                Event::Quit { .. } => return true,
                Event::DropFile { filename, .. } => _ = dropped.get_or_insert(filename),
                Event::Window { win_event, .. } => match win_event {
                    WindowEvent::FocusGained => self.focus(true),
                    WindowEvent::FocusLost => self.focus(false),
                    _ => {}
                },
                Event::RenderDeviceReset { .. } => self.window.forget_picture(),
                Event::MouseMotion { x, y, .. } => self.point([x, y], self.clicked),
                Event::MouseButtonUp { x, y, .. } => self.point([x, y], Buttons::NONE),
                Event::MouseButtonDown {
                    x, y, mouse_btn, ..
                } => match mouse_btn {
                    MouseButton::Left => self.point([x, y], Buttons::A),
                    MouseButton::Right => self.point([x, y], Buttons::B),
                    _ => {}
                },
                Event::KeyDown {
                    scancode: Some(place),
                    keycode,
                    keymod,
                    repeat: false,
                    ..
                } => match input::press(place, keycode, keymod) {
                    Some(Press::Turn(key)) => self.shell.obey(Command::Turn(key)),
                    Some(Press::Key(name)) => _ = self.shell.press_key(place as u32, &name),
                    None => {}
                },
                Event::KeyUp {
                    scancode: Some(place),
                    ..
                } => self.shell.release_key(place as u32),
                _ => self.pads.iter_mut().for_each(|pads| pads.hear(&event)),
            }
        }
        if let Some(path) = dropped {
            self.shell.load(Path::new(&path));
        }
        false
    }

    fn point(&mut self, place: [f32; 2], buttons: Buttons) {
        self.clicked = buttons;
        let pixel = self.window.pixel_at(place);
        (self.shell).point(pixel.map(|[x, y]| Pointer::new(x, y, buttons)));
    }

    fn focus(&mut self, has_focus: bool) {
        self.has_had_focus |= has_focus;
        self.shell.has_focus = has_focus || !self.has_had_focus;
        if !self.shell.has_focus {
            self.shell.release_keys();
            self.shell.game.pause();
        }
    }

    /// Plays one frame, and tells whether the player has quit.
    fn tick(&mut self) -> bool {
        let readings = self.pads.as_mut().map(Pads::read);
        let input = self.shell.gather(readings.unwrap_or_default());
        self.keep_screen_awake(&input);
        let outcome = self.shell.tick(&input);
        self.speaker.play(&self.shell.track);
        if let Some(pads) = &mut self.pads {
            pads.rumble(|device| self.shell.motors(device));
        }
        outcome.quit
    }

    /// SDL does nothing when it is told the same again.
    fn keep_screen_awake(&mut self, input: &Input) {
        self.wakeful_frames = match Gesture::of(&input.controls) {
            Some(_) => WAKEFUL_FRAMES,
            None => self.wakeful_frames.saturating_sub(1),
        };
        _ = match self.wakeful_frames {
            0 => self.video.enable_screen_saver(),
            _ => self.video.disable_screen_saver(),
        };
    }
}
