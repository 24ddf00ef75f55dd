//! The wardrobe: Sorrel as she is dressed, what she can wear and sow, and her album.

use super::furniture::{ASIDE, Button, PAGE, band, halved, menu, middle, row};
use super::pen::Pen;
use super::{labels, pause, title};
use crate::game::State;
use crate::game::screens::Item;
use crate::game::wardrobe::{FlowerKind, Hat, Outfit};
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Line, Phrase};

pub fn draw(pen: &mut Pen, state: &State) {
    title::landscape(pen);
    let (board, progress) = (pen.open(PAGE, Phrase::Wardrobe), &state.progress);
    let outfit = progress.outfit();
    let mirror = Rect::new(board.x + 12, board.y + 19, 90, 78);
    portray(pen, outfit, mirror);
    pause::album(
        pen,
        progress.album,
        Rect::new(mirror.right() + 4, mirror.y, 182, 78),
    );

    let mut note = Line::new();
    for (place, item, chosen) in menu(state) {
        let (name, line) = (labels::item(item), row(band(board, 30, 101, 15), place));
        let (worn, has, of, next) = match item {
            Item::Hat => {
                let (has, worn) = (progress.hats(), labels::hat(outfit.hat.get()));
                (
                    worn,
                    has,
                    Hat::ALL.len(),
                    Hat::ALL.get(has).map(|it| it.rosettes()),
                )
            }
            Item::Flowers => {
                let (has, worn) = (
                    progress.flower_kinds(),
                    labels::flowers(outfit.flowers.get()),
                );
                let next = FlowerKind::ALL.get(has).map(|it| it.rosettes());
                (worn, has, FlowerKind::ALL.len(), next)
            }
            _ => {
                pen.choice(name, line, chosen);
                continue;
            }
        };
        let name = text::line(format_args!("{} {has}/{of}", pen.say(name)));
        pen.wide_dial(name.as_str(), worn, 136, line, chosen);
        if let Some(needs) = next.filter(|_| chosen) {
            let held = progress.rosettes();
            note = pen.fill_in(Phrase::NextAt, format_args!("{held}/{needs}"));
        }
    }

    pen.write(note.as_str(), band(board, 14, 179, 13), ASIDE.centred());
    pen.prompts(&[(Button::Across, Phrase::Change), (Button::B, Phrase::Back)]);
}

/// Sorrel in her hat, among her flowers.
fn portray(pen: &mut Pen, outfit: Outfit, mirror: Rect) {
    let cast = &pen.pictures.cast;
    pen.slab(mirror, [Ink::MOSS, Ink::GRASS, Ink::LIME]);
    let half = halved(mirror);
    pen.doubled(half, |pen| {
        let spots = [(6, 8), (39, 10), (5, 20), (40, 22), (7, 32), (38, 33)];
        let flowers = cast.flowers(outfit.flowers.get()).into_iter().cycle();
        for ((x, y), flower) in spots.into_iter().zip(flowers) {
            pen.place(flower, half.x + x, half.y + y);
        }
    });
    let x = mirror.x + mirror.width / 2;
    pen.place(cast.portrait(outfit.hat.get()), x, middle(mirror));
}
