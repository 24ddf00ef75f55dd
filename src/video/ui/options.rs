//! The options, under a strip of garden that shows the chosen walls.

use super::furniture::{ASIDE, Button, PAGE, band, menu, row};
use super::pen::Pen;
use super::{labels, vignette};
use crate::game::State;
use crate::game::options::{Lives, Setting};
use crate::game::screens::Item;
use crate::video::paint::Rect;
use crate::video::text::{self, Phrase};

pub fn draw(pen: &mut Pen, state: &State) {
    vignette::frame(pen, vignette::STRIP, Phrase::Options);
    for (place, item, chosen) in menu(state) {
        let line = row(band(PAGE, 20, 60, 15), place);
        match item {
            Item::Setting(setting) => dial(pen, state, setting, line, chosen),
            _ => pen.choice(labels::item(item), line, chosen),
        }
    }
    pen.explain(state, band(PAGE, 16, 167, 26), ASIDE);
    pen.prompts(&[(Button::Across, Phrase::Change), (Button::B, Phrase::Back)]);
}

fn dial(pen: &mut Pen, state: &State, setting: Setting, line: Rect, chosen: bool) {
    let options = &state.keepsakes.options;
    let word_or_number = match setting {
        Setting::Lives => match options.lives() {
            Lives::AsConfigured => Err(pen.fill_in(Phrase::AsConfigured, state.rules.terms.lives)),
            Lives::OneShot => Ok(Phrase::OneShot),
            numbered => Err(text::line(numbered.count(0))),
        },
        Setting::WallShape => Ok(labels::wall_shape(options.wall_shape())),
        Setting::WallColour if options.changing_wall_colour() => Ok(Phrase::Changing),
        Setting::WallColour => Ok(Phrase::Natural),
        Setting::Symmetry => Ok(labels::switch(options.symmetric())),
        Setting::Seed => options
            .seed()
            .map_or(Ok(Phrase::NoSeed), |seed| Err(text::line(seed))),
        Setting::Pace => Ok(labels::pace(options.pace())),
    };
    let name = labels::item(Item::Setting(setting));
    match word_or_number {
        Ok(word) => pen.dial(name, word, line, chosen),
        Err(number) => pen.dial(name, number.as_str(), line, chosen),
    }
}
