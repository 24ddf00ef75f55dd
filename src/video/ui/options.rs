//! The options, under a strip of garden that shows the chosen walls.

use super::furniture::{ASIDE, Button, PAGE, band, menu, row};
use super::pen::Pen;
use super::{labels, vignette};
use crate::game::State;
use crate::game::options::{Lives, Preference};
use crate::game::screens::Item;
use crate::video::text::{self, Line, Phrase};

pub fn draw(pen: &mut Pen, state: &State) {
    vignette::frame(pen, vignette::STRIP, Phrase::Options);
    for (place, item, chosen) in menu(state) {
        let line = row(band(PAGE, 20, 59, 13), place);
        match item {
            Item::Preference(setting) => pen.dial(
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

fn value(pen: &Pen, state: &State, setting: Preference) -> Line {
    let options = &state.keepsakes.options;
    let word = match (setting, options.lives(), options.seed()) {
        (Preference::Lives, Lives::AsConfigured, _) => {
            return pen.fill_in(Phrase::AsConfigured, state.rules.terms.lives);
        }
        (Preference::Lives, Lives::OneShot, _) => Phrase::OneShot,
        (Preference::Lives, numbered, _) => return text::line(numbered.count(0)),
        (Preference::Seed, _, Some(seed)) => return text::line(seed),
        (Preference::Seed, _, None) => Phrase::NoSeed,
        (Preference::WallShape, ..) => labels::wall_shape(options.wall_shape()),
        (Preference::WallColour, ..) if options.changing_wall_colour() => Phrase::Changing,
        (Preference::WallColour, ..) => Phrase::Natural,
        (Preference::Symmetry, ..) => labels::switch(options.symmetric()),
        (Preference::Edition, ..) if options.get(setting) == 1 => Phrase::FirstEdition,
        (Preference::Edition, ..) => {
            return pen.fill_in(
                Phrase::AsConfigured,
                state.rules.edition.get().laws().edition,
            );
        }
        (Preference::Pace, ..) => labels::pace(options.pace()),
    };
    text::line(pen.say(word))
}
