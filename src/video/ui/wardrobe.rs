//! The wardrobe: Sorrel as she is dressed, what she can wear and sow, and her album.

use super::furniture::{ASIDE, Button, PAGE, band, menu, middle, row};
use super::pen::Pen;
use super::{labels, pause, title};
use crate::game::State;
use crate::game::screens::Item;
use crate::game::wardrobe::{FlowerKind, Hat};
use crate::video::paint::{Ink, Rect};
use crate::video::text::{self, Line, Phrase};

pub fn draw(pen: &mut Pen, state: &State) {
    title::landscape(pen);
    let (board, progress) = (pen.open(PAGE, Phrase::Wardrobe), &state.progress);
    let outfit = progress.outfit();
    let mirror = Rect::new(board.x + 12, board.y + 19, 90, 78);
    pen.slab(mirror, [Ink::MOSS, Ink::GRASS, Ink::LIME]);
    pen.pictures.estate.portray(
        pen.scene,
        outfit,
        mirror.x + mirror.width / 2,
        middle(mirror),
    );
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
