//! The event loop, which joins the shell to the clock and the devices.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::WindowId;

use crate::input::{Command, Input, Keyboard, Layout, News, Pads};
use crate::pacer::Pacer;
#[cfg(target_os = "linux")]
use crate::screen_saver::ScreenSaver;
use crate::shell::Shell;
use crate::sound::Speaker;
use crate::window::{Style, Window};

pub fn run(file: Option<&Path>) -> Result<(), Box<dyn Error>> {
    let mut builder = EventLoop::builder();
    // Even on a Wayland desktop: only through X11 can winit take a dropped file.
    #[cfg(target_os = "linux")]
    if std::env::var_os("DISPLAY").is_some_and(|display| !display.is_empty()) {
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
    }
    let event_loop = builder
        .build()
        .map_err(|error| without_source_line(&error.to_string()))?;
    event_loop.listen_device_events(DeviceEvents::Never);
    let mut app = App {
        shell: Shell::new(
            file,
            dirs::data_dir(),
            sys_locale::get_locale().unwrap_or_default(),
        ),
        window: None,
        pads: Pads::open(),
        speaker: Speaker::open(),
        keyboard: Keyboard::default(),
        #[cfg(target_os = "linux")]
        screen_saver: ScreenSaver::find(),
        start: Instant::now(),
        pacer: Pacer::default(),
        has_had_focus: false,
        dropped: None,
        failure: None,
    };
    event_loop.run_app(&mut app)?;
    app.failure.map_or(Ok(()), Err)
}

/// winit begins an error with the place in its own source, which tells a player nothing.
fn without_source_line(error: &str) -> String {
    let after_file = error
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "));
    after_file.map_or(error, |(_, cause)| cause).into()
}

struct App {
    shell: Shell,
    window: Option<Window>,
    speaker: Speaker,
    keyboard: Keyboard,
    pads: Option<Pads>,
    #[cfg(target_os = "linux")]
    screen_saver: ScreenSaver,
    start: Instant,
    pacer: Pacer,
    /// With no window manager, as on a kiosk, a window is never given focus and must still play.
    has_had_focus: bool,
    /// The first of the files that were dropped together.
    dropped: Option<PathBuf>,
    failure: Option<Box<dyn Error>>,
}

impl App {
    /// Plays one frame, and tells whether the player has quit.
    fn tick(&mut self) -> bool {
        let (mut input, layout) = (Input::default(), Layout::of(&self.shell.preferences));
        self.keyboard.read(&mut input);
        for news in self
            .pads
            .iter_mut()
            .flat_map(|pads| pads.read(layout, &mut input))
        {
            match news {
                News::Joined(player) => self.shell.toast(&format!(
                    "This pad is player {player}. Its top button opens the settings"
                )),
                News::Left(player) => {
                    self.shell
                        .toast(&format!("Player {player}'s pad is unplugged"));
                    self.shell.pause();
                }
                News::SettingsPressed if self.shell.has_focus => self.shell.obey(Command::Settings),
                News::SettingsPressed => {}
            }
        }
        #[cfg(target_os = "linux")]
        if crate::page::Gesture::of(&input.controls).is_some() {
            self.screen_saver.put_off();
        }
        let outcome = self.shell.tick(&input);
        self.speaker.play(&self.shell.track);
        if let Some(pads) = &mut self.pads {
            pads.rumble(layout, outcome.rumble);
            if !self.shell.has_run() {
                pads.forget_unplugged();
            }
        }
        outcome.quit
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(place) = event.physical_key else {
            return;
        };
        if !event.state.is_pressed() {
            self.keyboard.release(place);
        } else if let Some(command) = self.keyboard.press(place, &event.logical_key) {
            self.shell.obey(command);
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Box<dyn Error>) {
        self.failure = Some(error);
        event_loop.exit();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match Window::open(event_loop, &self.shell.preferences) {
            Ok(window) => self.window = Some(window),
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::DroppedFile(path) => _ = self.dropped.get_or_insert(path),
            WindowEvent::Focused(has_focus) => {
                self.has_had_focus |= has_focus;
                self.shell.has_focus = has_focus || !self.has_had_focus;
                if !self.shell.has_focus {
                    self.keyboard.release_all();
                    self.shell.pause();
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.keyboard.is_chord = !(modifiers.state() - ModifiersState::SHIFT).is_empty();
            }
            // A synthetic press is a key that was down as focus came, such as the Tab of Alt+Tab.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if !event.repeat => self.key(&event),
            WindowEvent::RedrawRequested => {
                let style = Style::of(&self.shell.preferences, self.shell.surround);
                let shown = self
                    .window
                    .as_mut()
                    .map(|window| window.show(self.shell.picture(), style));
                if let Some(Err(error)) = shown {
                    self.fail(event_loop, error.into());
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        if let Some(path) = self.dropped.take() {
            self.shell.load(&path);
        }
        let due = self.pacer.take_due(self.start.elapsed());
        if (0..due).any(|_| self.tick()) {
            event_loop.exit();
        } else if let Some(window) = self.window.as_mut().filter(|_| due > 0) {
            window.follow(&self.shell.preferences);
            window.request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.start + self.pacer.deadline()));
    }

    /// On macOS, and as Windows shuts down, the loop never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.shell.close();
        self.window = None;
    }
}
