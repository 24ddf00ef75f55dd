//! The scenes between the Estate's regions, and its ending.

use super::cast::Prop;
use super::furniture::{Button, band, settling};
use super::labels;
use super::pen::{Pen, Style};
use crate::game::header::Scenery;
use crate::game::story::Chapter;
use crate::game::wardrobe::Outfit;
use crate::video::noise::noise;
use crate::video::paint::{Ink, Rect, Sprite};
use crate::video::palette::Mood;
use crate::video::text::Phrase;
use crate::world::Region;

/// It is shown at twice this size.
const PICTURE: Rect = Rect::new(0, 0, 160, 78);
const HORIZON: i32 = 38;
const PAGE: Rect = Rect::new(0, 156, 320, 68);

/// The ending is back at the cottage.
fn setting(chapter: Chapter) -> Region {
    chapter.region().unwrap_or(Region::Cottage)
}

/// The colours that a chapter is to be shown in. The story begins in a bare garden.
pub fn mood(chapter: Chapter) -> Mood {
    Mood {
        vigour: if chapter == Chapter::Cottage {
            0
        } else {
            Mood::GLORIOUS
        },
        ..Mood::of(Scenery::Region(setting(chapter)))
    }
}

/// Fills the screen, prompt and all. It moves by the pen's `age`, and its words are there from the first.
pub fn draw(pen: &mut Pen, chapter: Chapter, outfit: Outfit) {
    pen.doubled(PICTURE, |pen| {
        let mut set = Stagehand {
            pen,
            chapter,
            outfit,
        };
        set.backdrop();
        set.play();
    });
    let heading = chapter.region().map_or(Phrase::TheEnd, labels::region);
    let sky = Rect::new(4, 4 - settling(30, pen.age, 24), 312, 24);
    pen.write(heading, sky, Style::HEADING);
    pen.scene.fill(PAGE, Ink::UMBER);
    pen.board(PAGE);
    pen.paragraph(
        words(chapter),
        band(PAGE, 10, 8, 52),
        Style::PLAIN.centred(),
    );
    pen.prompts(&[(Button::A, Phrase::Next)]);
}

const fn words(chapter: Chapter) -> Phrase {
    match chapter {
        Chapter::Cottage => Phrase::StoryCottage,
        Chapter::Meadow => Phrase::StoryMeadow,
        Chapter::Orchard => Phrase::StoryOrchard,
        Chapter::Glasshouse => Phrase::StoryGlasshouse,
        Chapter::Parterre => Phrase::StoryParterre,
        Chapter::WinterWalk => Phrase::StoryWinterWalk,
        Chapter::Ending => Phrase::StoryEnding,
    }
}

/// Places things by their feet.
struct Stagehand<'a, 'b> {
    pen: &'a mut Pen<'b>,
    chapter: Chapter,
    outfit: Outfit,
}

impl Stagehand<'_, '_> {
    fn stand(&mut self, sprite: Sprite, x: i32, y: i32) {
        self.pen
            .scene
            .sprite(sprite, x - sprite.width() / 2, y - sprite.height());
    }

    fn prop(&mut self, prop: Prop, frames_each: u32, x: i32, y: i32) {
        let frames = self.pen.pictures.cast.prop(prop);
        self.stand(frames.frame(self.pen.tick / frames_each), x, y);
    }

    fn backdrop(&mut self) {
        let (cast, chapter) = (&self.pen.pictures.cast, self.chapter);
        let set = cast.set(setting(chapter));
        let sky = match chapter {
            Chapter::Orchard => [Ink::PEACH, Ink::PARCHMENT],
            Chapter::WinterWalk => [Ink::HEATHER, Ink::MAUVE],
            _ => [Ink::AZURE, Ink::HAZE],
        };
        self.pen.scene.fill(PICTURE, sky[0]);
        self.pen
            .scene
            .fill(Rect::new(0, 15, PICTURE.width, 1), sky[1]);
        self.pen.scene.fill(PICTURE.moved(0, 17), sky[1]);
        for (start, y) in [(34, 18), (150, 22)] {
            let x = ((self.pen.tick / 50 + start) % 190) as i32 - 15;
            self.prop(Prop::Cloud, 1, x, y);
        }
        let hills = cast.prop(Prop::Hills).frame(0);
        if chapter == Chapter::WinterWalk {
            self.pen
                .scene
                .tinted(hills, 0, HORIZON - hills.height(), Ink::MEADOW_DARK);
        } else {
            self.stand(hills, PICTURE.width / 2, HORIZON);
        }
        if chapter == Chapter::Glasshouse {
            for x in (6..PICTURE.width).step_by(16) {
                self.pen.scene.fill(Rect::new(x, 0, 1, HORIZON), Ink::WHITE);
            }
            for y in [18, HORIZON - 2] {
                self.pen
                    .scene
                    .fill(Rect::new(0, y, PICTURE.width, 2), Ink::WHITE);
            }
        }
        for y in [HORIZON, HORIZON + 32] {
            for x in (0..PICTURE.width).step_by(32) {
                self.pen.scene.sprite(set.ground, x, y);
            }
        }
        if chapter == Chapter::Meadow {
            self.pen
                .scene
                .fill(Rect::new(0, 59, PICTURE.width, 2), Ink::TURF);
            self.pen.scene.fill(PICTURE.moved(0, 61), Ink::SOIL_LIGHT);
        }
        let is_in_flower = chapter != Chapter::Cottage;
        let [landmark, tall, first, second, third] = [
            set.landmark,
            set.tall,
            set.small[0],
            set.small[1],
            set.small[2],
        ]
        .map(|strip| strip.frame(is_in_flower.into()));
        for (sprite, x, y) in [
            (third, 70, 45),
            (first, 104, 46),
            (tall, 128, 47),
            (second, 52, 48),
            (landmark, 24, 52),
            (tall, 152, 54),
            (second, 7, 60),
        ] {
            self.stand(sprite, x, y);
        }
        for number in (0..5).filter(|_| is_in_flower) {
            self.stand(
                set.scatter.frame(number),
                14 + 33 * number as i32,
                57 - number as i32 % 2 * 4,
            );
        }
    }

    /// She walks in from the left.
    fn sorrel(&mut self, x: i32, facing_right: bool) {
        let to_go = (x + 8 - self.pen.age.min(1000)).max(0);
        let frames = self.pen.pictures.cast.sorrel(self.outfit.hat.get());
        let sprite = frames.frame((facing_right || to_go > 0).into());
        self.stand(sprite, x - to_go, 74 - to_go / 5 % 2);
    }

    fn tool(&mut self, which: usize, x: i32, y: i32) {
        let (cast, beat) = (&self.pen.pictures.cast, self.pen.tick as usize / 9);
        let body = cast.tools[which][beat % 2];
        self.stand(cast.keys[beat % 4], x + 2, y + 3 - body.height());
        self.stand(body, x, y);
    }

    fn play(&mut self) {
        let to_and_fro = self.pen.swing(360, 0, 6);
        match self.chapter {
            Chapter::Cottage => {
                self.tool(1, 132 - to_and_fro, 66);
                self.tool(0, 102 + to_and_fro, 75);
                self.sorrel(56, true);
            }
            Chapter::Meadow => {
                for step in 0..(self.pen.age / 30).min(6) {
                    self.prop(
                        Prop::Footprint,
                        1,
                        104 + 9 * step,
                        76 - 2 * step - step % 2 * 3,
                    );
                }
                self.tool(0, 74, 75);
                self.prop(Prop::Label, 1, 86, 66 + self.pen.swing(120, 0, 1));
                self.sorrel(46, true);
            }
            Chapter::Orchard => {
                self.prop(Prop::Heron, 24, 92, 75);
                self.sorrel(60, true);
            }
            Chapter::Glasshouse => {
                self.prop(Prop::Door, 1, 87, 56);
                self.prop(Prop::Snail, 40, 108 + (self.pen.age / 90).min(24), 74);
                self.sorrel(62, true);
            }
            Chapter::Parterre => {
                self.prop(Prop::Key, 1, 86, 72);
                let glint = self.pen.pictures.twinkle.frame(self.pen.tick / 16);
                self.pen.place(glint, 90, 64);
                self.prop(Prop::Snail, 40, 112, 74);
                self.sorrel(62, true);
            }
            Chapter::WinterWalk => self.snoring(),
            Chapter::Ending => self.waking(),
        }
    }

    fn snoring(&mut self) {
        self.prop(Prop::Mound, 40, 104, 73);
        self.stand(self.pen.pictures.cast.prop(Prop::Clock).frame(0), 133, 76);
        for snore in 0..=(self.pen.tick / 40 % 3) as i32 {
            self.prop(Prop::Snore, 1, 90 - 4 * snore, 56 - 6 * snore);
        }
        self.sorrel(54, true);
        if self.pen.age > 62 {
            self.prop(Prop::Key, 1, 65, 71);
        }
    }

    /// The clock rings, Burdock creeps out, and the lawn fills with her flowers.
    fn waking(&mut self) {
        let (cast, age) = (&self.pen.pictures.cast, self.pen.age);
        let flowers = cast.flowers(self.outfit.flowers.get());
        for number in 0..(24 + age / 4).min(84) {
            let chance = noise(number as u32, 9);
            let (x, y) = (number * 37 % 160, 56 + (chance % 24) as i32);
            self.stand(flowers[chance as usize >> 8 & 3], x, y);
        }
        for (which, x, y) in [(1, 126, 56), (2, 13, 76), (0, 146, 76)] {
            self.stand(cast.tools[which][0], x, y);
        }
        let is_ringing = age < 150 && !self.pen.calm;
        let clock = cast
            .prop(Prop::Clock)
            .frame(u32::from(is_ringing) * age as u32 / 4);
        self.stand(clock, 35, 76);
        self.prop(Prop::Tortoise, 45, 104 + settling(76, age, 200), 76);
        self.sorrel(64, age < 260);
    }
}
