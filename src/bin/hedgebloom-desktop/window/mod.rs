//! The window. Each picture is shown between two refreshes of the display, so that none tears.

mod icon;
mod scaler;
#[cfg(test)]
mod tests;

use std::error::Error;

use hedgebloom::{HEIGHT, WIDTH};
use sdl3::VideoSubsystem;
use sdl3::mouse::MouseUtil;
use sdl3::pixels::PixelFormat;
use sdl3::rect::Rect;
use sdl3::render::{self, ScaleMode, Texture, TextureCreator, WindowCanvas};
use sdl3::video::WindowContext;

use hedgebloom::workshop::shell::preferences::{
    FULLSCREEN, INTEGER_SCALING, PIXEL_EFFECT, Preferences,
};
pub use scaler::Style;
use scaler::{Effect, Scaler};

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

/// Opens the window, still hidden.
pub fn open(video: &VideoSubsystem) -> Result<WindowCanvas, Box<dyn Error>> {
    let display = video.get_primary_display()?.get_mode()?;
    let [width, height] = first_size([display.w, display.h], display.pixel_density);
    let mut window = video
        .window("Hedgebloom", width, height)
        .position_centered()
        .resizable()
        .high_pixel_density()
        .hidden()
        .build()?;
    window.set_minimum_size(width.min(WIDTH as u32), height.min(HEIGHT as u32))?;
    window.set_icon(icon::icon()?);
    sdl3::hint::set("SDL_RENDER_VSYNC", "1");
    Ok(render::create_renderer(window, None)?)
}

/// The largest whole scale that leaves room for a title bar and a task bar. Sizes are in the
/// desktop's own units, each of which is `density` pixels long.
fn first_size(display: [i32; 2], density: f32) -> [u32; 2] {
    let [width, height] = display.map(|length| (length as f32 * density).round() as usize);
    let scale = (width / WIDTH).min(height * 5 / 6 / HEIGHT).max(1);
    [WIDTH, HEIGHT].map(|length| ((length * scale) as f32 / density).ceil() as u32)
}

pub struct Window<'a> {
    canvas: WindowCanvas,
    textures: &'a TextureCreator<WindowContext>,
    mouse: MouseUtil,
    /// The picture at the window's size, and the graphics card's copy of it.
    scaled: Option<(Scaler, Texture<'a>)>,
    /// `None` while the window is hidden.
    is_fullscreen: Option<bool>,
}

impl<'a> Window<'a> {
    pub fn new(
        canvas: WindowCanvas,
        textures: &'a TextureCreator<WindowContext>,
        mouse: MouseUtil,
    ) -> Self {
        Self {
            canvas,
            textures,
            mouse,
            scaled: None,
            is_fullscreen: None,
        }
    }

    pub fn follow(&mut self, preferences: &Preferences) {
        let is_fullscreen = preferences.is_on(FULLSCREEN);
        if self.is_fullscreen.replace(is_fullscreen) != Some(is_fullscreen) {
            let window = self.canvas.window_mut();
            if let Err(error) = window.set_fullscreen(is_fullscreen) {
                crate::report(format_args!("cannot switch fullscreen: {error}"));
            }
            window.show();
            self.mouse.show_cursor(!is_fullscreen);
        }
    }

    /// The picture's pixel under the mouse.
    pub fn pixel_at(&self, place: [f32; 2]) -> Option<[i32; 2]> {
        let density = self.canvas.window().pixel_density();
        let (scaler, _) = self.scaled.as_ref()?;
        scaler.pixel_at(place.map(|length| (length * density) as usize))
    }

    /// For when the graphics card has lost its copy.
    pub fn forget_picture(&mut self) {
        self.scaled = None;
    }

    pub fn show(&mut self, picture: &[u32], style: Style) -> Result<(), Box<dyn Error>> {
        let (width, height) = self.canvas.window().size_in_pixels();
        if width == 0 || height == 0 || self.canvas.window().is_minimized() {
            return Ok(());
        }
        let size = [width as usize, height as usize];
        self.scaled
            .take_if(|(scaler, _)| (scaler.size, scaler.style) != (size, style));
        let (scaler, texture) = match &mut self.scaled {
            Some(scaled) => scaled,
            empty => {
                let format = PixelFormat::XRGB8888;
                let mut texture = self.textures.create_texture_static(format, width, height)?;
                texture.set_scale_mode(ScaleMode::Nearest);
                empty.insert((Scaler::new(size, style), texture))
            }
        };
        for rows in scaler.draw(picture) {
            let area = Rect::new(0, rows.start as i32, width, rows.len() as u32);
            let pixels = bytemuck::cast_slice(&scaler.window[rows.start * size[0]..]);
            texture.update(area, pixels, size[0] * size_of::<u32>())?;
        }
        self.canvas.copy(texture, None, None)?;
        self.canvas.present();
        Ok(())
    }
}
