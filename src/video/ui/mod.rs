//! Everything drawn over the garden or in its place: the status bar, menus and banners.

use super::View;
use super::paint::{AssetError, Atlas, Ink, Rect, Scene};

pub struct Ui;

impl Ui {
    pub fn new(_atlas: &mut Atlas) -> Result<Self, AssetError> {
        Ok(Self)
    }

    /// Whether this screen hides the garden, which then is not drawn.
    pub fn covers_garden(_view: &View) -> bool {
        false
    }

    pub fn draw(&self, scene: &mut Scene, _view: &View, _stage: &super::Stage) {
        scene.fill(Rect::new(0, 0, 320, 16), Ink::UMBER);
    }
}
