//! State in, 320×240 pixels out.
//!
//! Each frame, `stage` and `ui` list what shows in a [`Scene`], over the garden `layer`, and the
//! compositor paints what differs from the frame before.

mod art;
mod layer;
mod loan;
mod look;
mod noise;
mod paint;
mod palette;
mod preview;
mod stage;
#[cfg(test)]
mod tests;
mod text;
mod ui;

pub use look::{Border, ColourVision, Look, PixelEffect};
pub use paint::{Format, Targets};
pub use preview::preview;
pub use text::{Language, Notice};
pub use ui::{proof, under_pointer};
#[cfg(test)]
pub use {text::has_glyph, ui::take_misfits};

use crate::game::{Drawings, Rankings, State};
use crate::world::replay::{Ghost, Haunt};
use art::Art;
use layer::{FIELD, Layer};
use loan::Loan;
use paint::{Atlas, Colours, Compositor, Ink, Pixel, Rect, Scene, Sources};
use palette::{Mood, Palettes};
use stage::Stage;
use stage::conditions::{self, Decor};
pub use ui::Panels;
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
    /// The one that this try is run against.
    pub ghost: Option<&'a Ghost>,
    pub look: Look,
    pub notice: Option<Notice<'a>>,
}

impl View<'_> {
    /// The ghost's way through the garden on show. Only a gardener who is alone has one.
    fn haunt(&self) -> Option<&Haunt> {
        let state = self.state;
        let is_a_try = state.run.mode.get().is_recorded() && !state.is_watching();
        let shows = is_a_try && !self.look.hides_ghost && !state.world.has_company();
        self.ghost.filter(|_| shows)?.haunts.get(state.leg())
    }
}

/// Draws frames. It keeps only caches: equal views give equal pictures, whatever came before.
pub struct Video {
    atlas: Atlas,
    art: Box<Art>,
    ui: Ui,
    palettes: Palettes,
    /// What `colours` were mixed for.
    mood: Option<(Mood, Format)>,
    colours: Box<[Colours; 3]>,
    layer: Box<Layer>,
    scene: Scene,
    compositor: Compositor,
    loan: Loan,
}

impl Video {
    pub fn new() -> Self {
        let mut atlas = Atlas::with_room();
        let art = Box::new(Art::new(&mut atlas));
        let ui = Ui::new(&mut atlas, &art);
        atlas.seal();
        Self {
            ui,
            art,
            atlas,
            palettes: Palettes::new().unwrap_or_else(|error| error.raise()),
            mood: None,
            colours: Box::new([[0; 256]; 3]),
            layer: Box::new(Layer::new()),
            scene: Scene::new(),
            compositor: Compositor::new(),
            loan: Loan::default(),
        }
    }

    /// The picture, as XRGB8888 rows from the top.
    pub fn draw(&mut self, view: &View) -> &[u32] {
        self.paint(view)
    }

    /// What may be tapped in the last picture.
    pub const fn targets(&self) -> &Targets {
        &self.scene.targets
    }

    fn paint<P: Pixel>(&mut self, view: &View) -> &mut [P] {
        self.scene.targets.clear();
        self.ui.speak(view.look.language);
        let (look, has_stand_in) = (view.look, self.ui.casts_stand_in(view));
        let (world, decor) = if has_stand_in {
            (self.ui.stand_in(), Ui::stand_in_decor(view))
        } else {
            let (options, garden_number) =
                (view.state.keepsakes.options, view.state.run.garden_number);
            (
                &view.state.world,
                Decor {
                    options,
                    garden_number,
                    outfit: view.state.progress.outfit(),
                },
            )
        };
        let staging = Stage::new(&self.art, world, look);
        let shows_garden = has_stand_in || !Ui::covers_garden(view);
        let mood = if shows_garden {
            conditions::mood(world, decor, look)
        } else {
            Mood {
                vision: look.colour_vision,
                ..Ui::mood(view)
            }
        };
        if self.mood.replace((mood, P::FORMAT)) != Some((mood, P::FORMAT)) {
            *self.colours = self.palettes.colours(mood);
            for colour in self.colours.as_flattened_mut() {
                *colour = P::colour(*colour);
            }
            self.compositor.invalidate(Rect::SCREEN);
        }
        if shows_garden {
            let sprites = (&*self.art, &self.atlas);
            let mut changed = |area| {
                staging
                    .showing(world, area)
                    .for_each(|part| self.compositor.invalidate(part));
            };
            self.layer.set_garden(
                conditions::style(world, decor, look),
                &world.garden,
                sprites,
                &mut changed,
            );
            self.layer.set_poses(&conditions::poses(&staging, world));
            self.layer.set_gust(staging.gust());
            self.layer.set_tick(staging.tick, &self.art);
            // A new garden is painted as the curtain parts, and not all in one frame.
            staging
                .windows(ui::opening(view.state))
                .for_each(|window| self.layer.reveal(window, sprites, &mut changed));
            // A status bar may be see-through, and must not show an earlier frame.
            self.scene.fill(
                Rect {
                    height: FIELD.y,
                    ..Rect::SCREEN
                },
                Ink::OUTLINE,
            );
            staging.draw_setting(&mut self.scene, world);
            self.ui.draw_pop_ups(&mut self.scene, view, world, &staging);
            if let Some(haunt) = view.haunt().filter(|_| !has_stand_in) {
                staging.draw_ghost(&mut self.scene, world, haunt);
            }
            staging.draw_figures(&mut self.scene, world, decor.outfit.hat.get());
        }
        self.ui.draw(&mut self.scene, view);
        let sources = Sources {
            atlas: self.atlas.inks(),
            layer: self.layer.bitmap().inks(),
            palettes: &self.colours,
        };
        self.compositor
            .show(&mut self.scene, sources, look.pixel_effect)
    }
}
