//! The garden in play: lists the ground, the figures and the weather for each camera.

mod bouquets;
mod brush;
mod camera;
pub mod conditions;
mod gardeners;
mod ghost;
mod particles;
mod parts;
mod prizes;
mod sky;
mod tools;

use super::Look;
use super::art::Art;
use super::layer::{FIELD, Layout, minimap};
use super::paint::{Gloom, Ink, Rect, Scene};
use crate::base::geometry::Point;
use crate::game::wardrobe::Hat;
use crate::world::replay::Haunt;
use crate::world::{Cue, CueKind, World};
use brush::Brush;
use camera::{Camera, Cameras, DIVIDER};

/// No effect lasts longer than this many frames.
const LONGEST_EFFECT: u32 = 90;

/// How this frame's garden lies on the screen, and the sprites that it is drawn with.
pub struct Stage<'a> {
    pub art: &'a Art,
    layout: Layout,
    cameras: Cameras,
    pub(super) tick: u32,
    reduced_flashing: bool,
}

impl<'a> Stage<'a> {
    pub fn new(art: &'a Art, world: &World, look: Look) -> Self {
        let layout = Layout::of(&world.garden);
        let tick = world.time.wrapping_add(if world.is_playing() {
            0
        } else {
            world.phase_age.0.into()
        });
        Self {
            art,
            layout,
            cameras: camera::cameras(&layout, world),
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
        seeing
            .map(move |camera| camera.project((x, y)))
            .map(|(x, y)| (x * self.zoom(), y * self.zoom()))
    }

    /// The parts of the layer that show in this part of the screen, whose sides are even.
    pub(super) fn windows(&self, seen: Rect) -> impl Iterator<Item = Rect> {
        let shrink = |measure: i32| measure >> (self.zoom() - 1);
        let [x, y, width, height] = [seen.x, seen.y, seen.width, seen.height].map(shrink);
        let window = move |&Camera { pane, window, .. }: &Camera| {
            (Rect::new(x, y, width, height).within(pane))
                .moved(window.x - pane.x, window.y - pane.y)
        };
        self.cameras.iter().map(window).filter(|it| !it.is_empty())
    }

    /// The parts of the screen that show these pixels of the layer.
    pub(super) fn showing(&self, world: &World, area: Rect) -> impl Iterator<Item = Rect> {
        let views = self.cameras.iter().copied().chain(self.minimap(world));
        views.map(move |camera| {
            camera
                .project_area(area)
                .within(camera.pane)
                .scaled(self.zoom())
        })
    }

    pub(super) fn gust(&self) -> u32 {
        conditions::gust(self.tick)
    }

    /// The frames between a rattling shed's lurches.
    const fn jitter_period(&self) -> u32 {
        if self.reduced_flashing { 15 } else { 4 }
    }

    /// How many pixels of the screen lie along one of the garden's.
    pub const fn zoom(&self) -> i32 {
        self.layout.zoom
    }

    fn in_each_pane(&self, scene: &mut Scene, draw: impl Fn(&mut Brush)) {
        for &camera in &self.cameras {
            scene.zoomed(camera.pane, self.zoom(), |scene| {
                draw(&mut Brush {
                    scene,
                    art: self.art,
                    effects: &self.art.effects,
                    layout: self.layout,
                    camera,
                    size: self.layout.size(),
                    tick: self.tick,
                    reduced_flashing: self.reduced_flashing,
                });
            });
        }
    }

    /// The ground, what lies on it and all that flies.
    pub(super) fn draw_setting(&self, scene: &mut Scene, world: &World) {
        self.in_each_pane(scene, |brush| {
            sky::ground(brush, world);
            gardeners::footprints(brush, world);
            gardeners::brambles(brush, world);
            prizes::on_the_ground(brush, world);
            bouquets::basket(brush, world);
            bouquets::scent(brush, world);
            parts::on_the_ground(brush, world);
            tools::plans(brush, world);
            bouquets::watering(brush, world);
            particles::draw(brush, world);
            sky::draw(brush, world);
        });
    }

    pub(super) fn draw_ghost(&self, scene: &mut Scene, world: &World, haunt: &Haunt) {
        self.in_each_pane(scene, |brush| ghost::draw(brush, world, haunt));
    }

    /// These come last, so that nothing hides one.
    pub(super) fn draw_figures(&self, scene: &mut Scene, world: &World, hat: Hat) {
        self.in_each_pane(scene, |brush| {
            prizes::butterfly(brush, world);
            tools::draw(brush, world);
            gardeners::draw(brush, world, hat);
        });
        for &Camera { pane, .. } in self.cameras.iter().filter(|_| self.layout.scrolls()) {
            scene.fill(
                Rect::new(pane.right(), FIELD.y, DIVIDER, FIELD.height),
                Ink::OUTLINE,
            );
            scene.fill(
                Rect::new(pane.x, pane.bottom(), pane.width, DIVIDER),
                Ink::OUTLINE,
            );
        }
        if let Some(map) = self.minimap(world) {
            self.draw_minimap(scene, world, map);
        }
    }

    /// It sits where the panes meet, or in a corner away from a lone gardener.
    fn minimap(&self, world: &World) -> Option<Camera> {
        const MARGIN: i32 = 4;
        let first = self.cameras.first().filter(|_| self.layout.scrolls())?;
        let window = minimap::area(&self.layout, &world.garden);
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
                    .pixel(world.gardeners[first.who].walker.position()),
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

    fn draw_minimap(&self, scene: &mut Scene, world: &World, Camera { pane, window, .. }: Camera) {
        scene.frame(pane.inset(-2), Ink::OUTLINE);
        scene.frame(pane.inset(-1), Ink::PARCHMENT);
        scene.layer(
            pane,
            (window.x, window.y),
            self.layout.whole.width,
            Gloom::None,
        );
        let mut dot = |spot, side, ink| {
            let (x, y) = minimap::place(&world.garden, spot);
            let dot = Rect::new(pane.x + x - side / 2, pane.y + y - side / 2, side, side);
            scene.fill(dot.within(pane.inset(-1)), ink);
        };
        for (kind, tool) in world.tools().filter(|(_, tool)| tool.is_out()) {
            dot(tool.walker.spot, 2, self.art.paint(kind)[0]);
        }
        for (who, gardener) in world.present() {
            dot(gardener.walker.spot, 5, Ink::OUTLINE);
            dot(gardener.walker.spot, 3, Ink::GARDENERS[who]);
        }
    }
}

/// The cues that may still show, each with its age. None is from an earlier garden.
fn cues(world: &World, tick: u32) -> impl Iterator<Item = (CueKind, &Cue, u32)> {
    let aged = world
        .cues
        .iter()
        .map(|(kind, cue)| (kind, cue, u32::from(cue.age.0)));
    aged.filter(move |&(_, _, age)| age <= tick.min(LONGEST_EFFECT))
}
