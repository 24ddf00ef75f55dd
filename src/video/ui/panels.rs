//! The pages of the desktop and browser games, built from the same furniture as the game's.

use super::furniture::{ASIDE, FOOTER, PAGE, band, narrowed, row};
use super::notices::{self, broken, page};
use super::pen::{LEADING, Pen, Style};
use crate::base::Buttons;
use crate::video::paint::{Colours, Ink, Rect, Sources, Target, Targets, blend};
use crate::video::palette::Mood;
use crate::video::{Border, PixelEffect, Video, WIDTH};

const DIALS_SHOWN: usize = 9;
const MOST_TOAST_LINES: usize = 3;

/// Draws pages of 320×240 pixels.
pub struct Panels {
    video: Video,
    colours: Box<[Colours; 3]>,
}

impl Default for Panels {
    fn default() -> Self {
        let video = Video::new();
        let colours = Box::new(video.palettes.colours(Mood::FAIR));
        Self { video, colours }
    }
}

impl Panels {
    /// A list of names and values, scrolled so that the one at `cursor` shows.
    pub fn settings(
        &mut self,
        [heading, help, prompt]: [&str; 3],
        dials: &[(&str, &str)],
        cursor: usize,
    ) -> &[u32] {
        let first = cursor
            .saturating_sub(DIALS_SHOWN / 2)
            .min(dials.len().saturating_sub(DIALS_SHOWN));
        self.draw(|pen| {
            page(pen, PAGE, heading, prompt);
            pen.scene.targets.add(FOOTER, Target::Button(Buttons::B));
            let top = narrowed(band(PAGE, 14, 22, 15), 0, 6);
            for (place, &(name, value)) in dials.iter().enumerate().skip(first).take(DIALS_SHOWN) {
                pen.dial(name, value, row(top, place - first), place == cursor);
            }
            let track = Rect::new(top.right() + 4, top.y, 4, top.height * DIALS_SHOWN as i32);
            let along =
                |dial: usize| track.height * dial as i32 / dials.len().max(DIALS_SHOWN) as i32;
            pen.well(track);
            pen.rounded(
                Rect {
                    height: along(DIALS_SHOWN),
                    ..track.moved(0, along(first))
                },
                Ink::WOOD,
            );
            let note = band(PAGE, 12, 161, 30);
            pen.well(note);
            pen.paragraph(help, narrowed(note, 4, 4), ASIDE.centred());
        })
    }

    /// A table of what can be done, with its key and its pad button.
    pub fn controls(
        &mut self,
        [heading, prompt]: [&str; 2],
        rows: &[[&str; 3]],
        cursor: usize,
    ) -> &[u32] {
        self.draw(|pen| {
            page(pen, PAGE, heading, prompt);
            pen.scene.targets.add(FOOTER, Target::Button(Buttons::B));
            for (place, &[action, key, button]) in rows.iter().enumerate() {
                let line = row(band(PAGE, 14, 22, 15), place);
                let style = pen.highlight(line, place == cursor);
                let ink = if place == cursor {
                    Ink::LEMON
                } else {
                    Ink::FOREST
                };
                let room = if button.is_empty() { 0 } else { 152 };
                pen.write(action, narrowed(line, 10, room), style);
                pen.write_cut(key, narrowed(line, 122, 88), Style::PLAIN.ink(ink));
                pen.write(button, narrowed(line, 186, 2), Style::PLAIN.ink(ink));
            }
        })
    }

    /// What may be tapped on the last page.
    pub(crate) const fn targets(&self) -> &Targets {
        self.video.targets()
    }

    /// Any text, such as an error with a long path in it.
    pub fn message(&mut self, heading: &str, text: &str, prompt: &str) -> &[u32] {
        self.draw(|pen| notices::message(pen, heading, text, prompt))
    }

    /// Lays a few words over the bottom of `picture`.
    pub fn toast(&mut self, text: &str, picture: &mut [u32]) {
        let (mut area, style) = (Rect::SCREEN, Style::PLAIN.ink(Ink::CREAM).centred());
        let drawn = self.draw(|pen| {
            let lines = broken(pen, text, PAGE.width, MOST_TOAST_LINES);
            let height = lines.len() as i32 * LEADING + 1;
            area = Rect::new(0, Rect::SCREEN.height - height, Rect::SCREEN.width, height);
            pen.scene.fill(Rect::SCREEN, Ink::OUTLINE);
            pen.scene.fill(area.moved(0, 1), Ink::UMBER);
            for (place, line) in lines.into_iter().enumerate() {
                pen.write(line, row(band(area, 0, 1, LEADING), place), style);
            }
        });
        let start = area.y as usize * WIDTH;
        picture[start..].copy_from_slice(&drawn[start..]);
    }

    /// What fills a window beyond the picture, for a value of the border setting.
    #[must_use]
    pub fn surround(&self, border: &str) -> u32 {
        let border = match border {
            "black" => Border::Black,
            "slate" => Border::Slate,
            "cream" => Border::Cream,
            "wood" => Border::Wood,
            "sky" => Border::Sky,
            "plum" => Border::Plum,
            // Wide bars of bright meadow would outshine the garden.
            _ => return blend(self.colours[0][Ink::FOREST.index()], 0, 150),
        };
        self.video.palettes.colours(Mood {
            border,
            ..Mood::FAIR
        })[0][Ink::MEADOW.index()]
    }

    fn draw(&mut self, write: impl FnOnce(&mut Pen)) -> &[u32] {
        let Video {
            atlas,
            ui,
            scene,
            compositor,
            ..
        } = &mut self.video;
        scene.targets.clear();
        write(&mut Pen {
            scene,
            pictures: &ui.pictures,
            types: &ui.types,
            book: &ui.types.book,
            tick: 0,
            age: u16::MAX.into(),
            calm: true,
        });
        let sources = Sources {
            atlas: atlas.inks(),
            layer: &[],
            palettes: &self.colours,
        };
        compositor.show(scene, sources, PixelEffect::None)
    }
}
