//! The garden in play: lists the ground, the figures and the weather for each camera.

mod brush;
mod camera;
pub mod conditions;
mod gardeners;
mod particles;
mod prizes;
mod sky;
mod tools;

use super::Look;
use super::art::{Art, livery};
use super::layer::{FIELD, Layout, minimap};
use super::paint::{Gloom, Ink, Rect, Scene};
use crate::game::geometry::Point;
use crate::game::{Cue, CueKind, Garden, Spot, State, Tile};
use brush::Brush;
use camera::{Camera, Cameras, DIVIDER};

/// No effect lasts longer than this many frames.
const LONGEST_EFFECT: u32 = 90;

/// How this frame's garden lies on the screen, and the sprites that it is drawn with.
pub struct Stage<'a> {
    pub art: &'a Art,
    layout: Layout,
    cameras: Cameras,
    tick: u32,
    reduced_flashing: bool,
}

impl<'a> Stage<'a> {
    pub fn new(art: &'a Art, state: &State, look: Look) -> Self {
        let (layout, play) = (Layout::of(&state.garden), &state.play);
        let tick = play.time.wrapping_add(if play.is_playing() {
            0
        } else {
            play.phase_age.0.into()
        });
        Self {
            art,
            layout,
            cameras: camera::cameras(&layout, play),
            tick,
            reduced_flashing: look.reduced_flashing,
        }
    }

    /// Where a place in the garden is on the screen: once for each pane that shows it.
    pub fn locate(&self, point: Point) -> impl Iterator<Item = (i32, i32)> {
        let (x, y) = self.layout.pixel(point);
        let seeing = self
            .cameras
            .iter()
            .filter(move |camera| camera.window.contains(x, y));
        seeing.map(move |camera| camera.project((x, y)))
    }

    /// The parts of the layer that are in view.
    pub(super) fn windows(&self) -> impl Iterator<Item = Rect> {
        self.cameras.iter().map(|camera| camera.window)
    }

    /// The parts of the screen that show these pixels of the layer.
    pub(super) fn showing(&self, state: &State, area: Rect) -> impl Iterator<Item = Rect> {
        let views = self.cameras.iter().copied().chain(self.minimap(state));
        views.map(move |camera| camera.project_area(area).within(camera.pane))
    }

    pub(super) fn gust(&self) -> u32 {
        conditions::gust(self.tick)
    }

    /// The frames between a rattling shed's lurches.
    const fn jitter_period(&self) -> u32 {
        if self.reduced_flashing { 15 } else { 4 }
    }

    pub(super) fn draw(&self, scene: &mut Scene, state: &State) {
        for &camera in &self.cameras {
            scene.clipped(camera.pane, |scene| {
                let Self {
                    art,
                    layout,
                    tick,
                    reduced_flashing,
                    ..
                } = *self;
                let (effects, size) = (&art.effects, layout.size());
                let brush = &mut Brush {
                    scene,
                    art,
                    effects,
                    layout,
                    camera,
                    size,
                    tick,
                    reduced_flashing,
                };
                sky::ground(brush, &state.play);
                gardeners::footprints(brush, &state.play);
                gardeners::brambles(brush, state);
                prizes::on_the_ground(brush, state);
                tools::plans(brush, state);
                // Figures come after all that flies, so that nothing hides one.
                particles::draw(brush, state);
                sky::draw(brush, state);
                prizes::butterfly(brush, state);
                tools::draw(brush, state);
                gardeners::draw(brush, state);
            });
            let pane = camera.pane;
            scene.fill(
                Rect::new(pane.right(), FIELD.y, DIVIDER, FIELD.height),
                Ink::OUTLINE,
            );
            scene.fill(
                Rect::new(pane.x, pane.bottom(), pane.width, DIVIDER),
                Ink::OUTLINE,
            );
        }
        if let Some(map) = self.minimap(state) {
            self.draw_minimap(scene, state, map);
        }
    }

    /// It sits where the panes meet, or in a corner away from a lone gardener.
    fn minimap(&self, state: &State) -> Option<Camera> {
        const MARGIN: i32 = 4;
        let first = self.cameras.first().filter(|_| self.layout.scrolls())?;
        let window = minimap::area(&self.layout, &state.garden);
        let (spare_x, spare_y) = (FIELD.width - window.width, FIELD.height - window.height);
        let (x, y) = if self.cameras.len() > 1 {
            (
                spare_x / 2,
                if self.cameras.len() > 2 {
                    spare_y / 2
                } else {
                    MARGIN
                },
            )
        } else {
            let (x, _) = first.project(
                self.layout
                    .pixel(state.play.gardeners[first.who].walker.position()),
            );
            (
                if x > FIELD.width * 5 / 8 {
                    MARGIN
                } else {
                    spare_x - MARGIN
                },
                MARGIN,
            )
        };
        Some(Camera {
            pane: Rect::new(FIELD.x + x, FIELD.y + y, window.width, window.height),
            window,
            ..*first
        })
    }

    fn draw_minimap(&self, scene: &mut Scene, state: &State, Camera { pane, window, .. }: Camera) {
        scene.frame(pane.inset(-2), Ink::OUTLINE);
        scene.frame(pane.inset(-1), Ink::PARCHMENT);
        scene.layer(
            pane,
            (window.x, window.y),
            self.layout.whole.width,
            Gloom::None,
        );
        let mut dot = |spot, side, ink| {
            let (x, y) = minimap::place(&state.garden, spot);
            let dot = Rect::new(pane.x + x - side / 2, pane.y + y - side / 2, side, side);
            scene.fill(dot.within(pane.inset(-1)), ink);
        };
        for (kind, tool) in state.play.tools().filter(|(_, tool)| tool.is_out()) {
            dot(tool.walker.spot, 2, livery(kind).1[0]);
        }
        for (who, gardener) in state.play.present() {
            dot(gardener.walker.spot, 5, Ink::OUTLINE);
            dot(gardener.walker.spot, 3, Ink::GARDENERS[who]);
        }
    }
}

/// The cues that may still show, each with its age. None is from an earlier garden.
fn cues(state: &State, tick: u32) -> impl Iterator<Item = (CueKind, &Cue, u32)> {
    let aged = state
        .cues
        .iter()
        .map(|(kind, cue)| (kind, cue, u32::from(cue.age.0)));
    aged.filter(move |&(_, _, age)| age <= tick.min(LONGEST_EFFECT))
}

/// Like [`Garden::find`], but quick where the tile is rare.
fn find(garden: &Garden, tile: Tile) -> impl Iterator<Item = Spot> {
    let byte = tile.to_byte();
    (0..garden.height())
        .filter(move |&y| garden.row_bytes(y).contains(&byte))
        .flat_map(move |y| {
            let row = (0..).zip(garden.row_bytes(y));
            row.filter(move |&(_, &other)| other == byte)
                .map(move |(x, _)| Spot::new(x, y))
        })
}
