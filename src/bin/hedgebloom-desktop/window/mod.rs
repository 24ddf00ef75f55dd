//! The window, drawn without a graphics card so that it needs no driver.

mod icon;
mod scaler;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use hedgebloom::{HEIGHT, WIDTH};
use softbuffer::{Context, Rect, SoftBufferError, Surface};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::Fullscreen;

use crate::preferences::{FULLSCREEN, INTEGER_SCALING, PIXEL_EFFECT, Preferences};
pub use scaler::Style;
use scaler::{Effect, Scaler};

/// The system's own request to repaint can merge with ours, so all is shown again this often.
const SHOW_ALL_EVERY: u32 = 15;
/// What is drawn while a window is still appearing is lost, so at first all is shown every time.
const SHOW_ALL_AT_FIRST: u32 = 120;

impl Style {
    pub fn of(preferences: &Preferences, surround: u32) -> Self {
        Self {
            is_integer: preferences.is_on(INTEGER_SCALING),
            effect: match preferences.value(PIXEL_EFFECT) {
                "scanlines" => Effect::Scanlines,
                "lcd" => Effect::LcdGrid,
                _ => Effect::None,
            },
            surround,
        }
    }
}

pub struct Window {
    surface: Surface<Rc<winit::window::Window>, Rc<winit::window::Window>>,
    scaler: Option<Scaler>,
    is_fullscreen: bool,
    drawings: u32,
}

impl Window {
    pub fn open(
        event_loop: &ActiveEventLoop,
        preferences: &Preferences,
    ) -> Result<Self, Box<dyn Error>> {
        let times = |scale: u32| PhysicalSize::new(WIDTH as u32 * scale, HEIGHT as u32 * scale);
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        // The largest whole scale that leaves room for a title bar and a task bar.
        let scale = monitor.map_or(2, |monitor| {
            let PhysicalSize { width, height } = monitor.size();
            ((width / WIDTH as u32).min(height * 5 / 6 / HEIGHT as u32)).max(1)
        });
        let attributes = winit::window::Window::default_attributes()
            .with_title("Hedgebloom")
            .with_window_icon(icon::icon())
            .with_inner_size(times(scale))
            .with_min_inner_size(times(1));
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes,
            "hedgebloom",
            "hedgebloom",
        );
        let native = Rc::new(event_loop.create_window(attributes)?);
        let mut window = Self {
            surface: Surface::new(&Context::new(native.clone())?, native)?,
            scaler: None,
            is_fullscreen: false,
            drawings: 0,
        };
        window.follow(preferences);
        Ok(window)
    }

    pub fn follow(&mut self, preferences: &Preferences) {
        if self.is_fullscreen != preferences.is_on(FULLSCREEN) {
            self.is_fullscreen = !self.is_fullscreen;
            let native = self.surface.window();
            native.set_fullscreen(self.is_fullscreen.then_some(Fullscreen::Borderless(None)));
            native.set_cursor_visible(!self.is_fullscreen);
        }
    }

    pub fn request_redraw(&self) {
        self.surface.window().request_redraw();
    }

    pub fn show(&mut self, picture: &[u32], style: Style) -> Result<(), SoftBufferError> {
        let native = self.surface.window().clone();
        let PhysicalSize { width, height } = native.inner_size();
        let (Some(width), Some(height)) = (NonZeroU32::new(width), NonZeroU32::new(height)) else {
            return Ok(());
        };
        let size = [width, height].map(|length| length.get() as usize);
        self.scaler
            .take_if(|scaler| (scaler.size, scaler.style) != (size, style));
        let scaler = self.scaler.get_or_insert_with(|| Scaler::new(size, style));
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        let age = buffer.age();
        let written = scaler.draw(picture, &mut buffer, age);
        // On Wayland this holds the next redraw back until the display wants one.
        native.pre_present_notify();
        self.drawings = self.drawings.wrapping_add(1);
        if self.drawings <= SHOW_ALL_AT_FIRST || self.drawings.is_multiple_of(SHOW_ALL_EVERY) {
            return buffer.present();
        }
        let damage = written.iter().filter_map(|rows| {
            Some(Rect {
                x: 0,
                y: rows.start as u32,
                width,
                height: NonZeroU32::new(rows.len() as u32)?,
            })
        });
        buffer.present_with_damage(&damage.collect::<Vec<_>>())
    }
}
