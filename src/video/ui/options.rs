//! The options, under a strip of garden that shows the chosen walls.

use super::furniture::{ASIDE, Button, PAGE, band, menu, row};
use super::pen::Pen;
use super::{labels, vignette};
use crate::game::State;
use crate::game::options::{Lives, Setting};
use crate::game::screens::Item;
use crate::video::text::{self, Line, Phrase};

pub fn draw(pen: &mut Pen, state: &State) {
    vignette::frame(pen, vignette::STRIP, Phrase::Options);
    for (place, item, chosen) in menu(state) {
        let line = row(band(PAGE, 20, 60, 15), place);
        match item {
            Item::Setting(setting) => pen.dial(
                labels::item(item),
                value(pen, state, setting).as_str(),
                line,
                chosen,
            ),
            _ => pen.choice(labels::item(item), line, chosen),
        }
    }
    pen.explain(state, band(PAGE, 16, 167, 26), ASIDE);
    pen.prompts(&[(Button::Across, Phrase::Change), (Button::B, Phrase::Back)]);
}

fn value(pen: &Pen, state: &State, setting: Setting) -> Line {
    let options = &state.keepsakes.options;
    let word = match (setting, options.lives(), options.seed()) {
        (Setting::Lives, Lives::AsConfigured, _) => {
            return pen.fill_in(Phrase::AsConfigured, state.rules.terms.lives);
        }
        (Setting::Lives, Lives::OneShot, _) => Phrase::OneShot,
        (Setting::Lives, numbered, _) => return text::line(numbered.count(0)),
        (Setting::Seed, _, Some(seed)) => return text::line(seed),
        (Setting::Seed, _, None) => Phrase::NoSeed,
        (Setting::WallShape, ..) => labels::wall_shape(options.wall_shape()),
        (Setting::WallColour, ..) if options.changing_wall_colour() => Phrase::Changing,
        (Setting::WallColour, ..) => Phrase::Natural,
        (Setting::Symmetry, ..) => labels::switch(options.symmetric()),
        (Setting::Pace, ..) => labels::pace(options.pace()),
    };
    text::line(pen.say(word))
}
