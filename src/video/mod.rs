//! State in, 320×240 pixels out.

mod look;
mod paint;
mod palette;
mod text;
mod ui;

pub use look::{Border, ColourVision, Look, PixelEffect};
pub use text::{Language, Notice};

use crate::game::{Drawings, Rankings, State};
use paint::{Atlas, Colours, Compositor, Ink, Rect, Scene, Sources};
use ui::Ui;

/// The picture's width in pixels.
pub const WIDTH: usize = 320;
/// The picture's height in pixels.
pub const HEIGHT: usize = 240;

/// All that the picture depends on.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub state: &'a State,
    pub rankings: &'a Rankings,
    pub drawings: &'a Drawings,
    pub look: Look,
    pub notice: Option<Notice>,
}

/// Draws frames. It keeps only caches: equal views give equal pictures, whatever came before.
pub struct Video {
    atlas: Atlas,
    colours: Colours,
    ui: Ui,
    scene: Scene,
    compositor: Compositor,
}

impl Video {
    /// # Panics
    /// With the file and line, if a compiled-in asset is malformed.
    pub fn new() -> Self {
        let mut atlas = Atlas::default();
        let ui = Ui::new(&mut atlas).unwrap_or_else(|error| panic!("{error}"));
        let colours = palette::colours().unwrap_or_else(|error| panic!("{error}"));
        Self {
            atlas,
            colours,
            ui,
            scene: Scene::new(),
            compositor: Compositor::new(),
        }
    }

    /// The picture, as XRGB8888 rows from the top.
    pub fn draw(&mut self, view: &View) -> &[u32] {
        if !Ui::covers_garden(view) {
            self.scene.fill(Rect::SCREEN, Ink::MEADOW);
        }
        self.ui.draw(&mut self.scene, view);
        let sources = Sources {
            atlas: self.atlas.inks(),
            layer: &[],
            colours: &self.colours,
        };
        self.compositor
            .show(&mut self.scene, sources, view.look.pixel_effect)
    }
}
