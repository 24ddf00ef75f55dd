//! The scenes between the Estate's regions, and its ending.

use super::furniture::{Button, band};
use super::pen::{Pen, Style};
use super::{labels, title};
use crate::game::story::Chapter;
use crate::video::paint::Rect;
use crate::video::text::Phrase;

const PAGE: Rect = Rect::new(4, 156, 312, 66);

/// Fills the screen, prompt and all. It moves by the pen's `age`, and is whole at any age.
pub fn draw(pen: &mut Pen, chapter: Chapter) {
    title::landscape(pen);
    let heading = chapter.region().map_or(Phrase::TheEnd, labels::region);
    pen.write(heading, Rect::new(4, 6, 312, 24), Style::HEADING);
    pen.board(PAGE);
    pen.paragraph(
        words(chapter),
        band(PAGE, 10, 7, 52),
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
