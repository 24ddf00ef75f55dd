//! A garden's details, low on the screen so that its look and size show above them.

use super::canvas;
use crate::base::Speed;
use crate::game::State;
use crate::game::screens::shed::Page;
use crate::game::screens::shed::details::Detail;
use crate::video::paint::{Ink, Rect, Target};
use crate::video::text::{self, Line, Phrase};
use crate::video::ui::furniture::{Button, band, centred, narrowed, row};
use crate::video::ui::pen::{Pen, Style};
use crate::video::ui::status::BAR;
use crate::video::ui::{labels, name_entry, title};

const PANEL: Rect = centred(106, 296, 116);
const VALUE_WIDTH: i32 = 152;

pub fn draw(pen: &mut Pen, state: &State) {
    let design = state.design();
    canvas::markings(pen, state);
    canvas::bar(pen);
    pen.write_cut(
        design.name.as_str(),
        BAR,
        Style::BOLD.ink(Ink::CREAM).centred(),
    );
    pen.board(PANEL);
    for detail in Detail::ALL {
        let line = row(band(PANEL, 10, 6, 13), detail.index());
        let is_chosen = detail.index() == usize::from(state.menu.cursor);
        let size = design.grid.size();
        let (name, value) = match detail {
            Detail::Name => (Phrase::GardenName, text::line(design.name.as_str())),
            Detail::Author => (Phrase::Author, text::line(design.author.as_str())),
            Detail::Look => (
                Phrase::Look,
                text::line(pen.say(labels::scenery(design.scenery()))),
            ),
            Detail::Width => (Phrase::Width, text::line(size.x)),
            Detail::Height => (Phrase::Height, text::line(size.y)),
            Detail::Clock => (
                Phrase::Clock,
                match design.clock_seconds {
                    0 => text::line(pen.say(Phrase::Off)),
                    seconds => text::line(format_args!("{}:{:02}", seconds / 60, seconds % 60)),
                },
            ),
            Detail::Speed => (Phrase::OwnSpeed, tiles_a_second(design.gardener_speed)),
            Detail::ToolSpeed => (Phrase::ToolSpeed, tiles_a_second(design.tool_speed)),
        };
        // A dial has no room for a name, or for a region's.
        let style = pen.highlight(line, is_chosen);
        pen.write(name, narrowed(line, 10, VALUE_WIDTH + 4), style);
        let slot = narrowed(line, line.width - VALUE_WIDTH - 4, 4);
        let ink = if is_chosen { Ink::LEMON } else { Ink::FOREST };
        pen.write_cut(&value, narrowed(slot, 7, 7), Style::BOLD.ink(ink).centred());
        if !matches!(detail, Detail::Name | Detail::Author) {
            pen.scene.targets.add(slot, Target::Dial);
            if is_chosen {
                pen.arrows(slot, ink);
            }
        }
    }
    let is_text = usize::from(state.menu.cursor) <= Detail::Author.index();
    let button = if is_text { Button::A } else { Button::Across };
    pen.prompts(&[(button, Phrase::Change), (Button::B, Phrase::Back)]);
}

fn tiles_a_second(speed: Speed) -> Line {
    let tenths = u32::from(speed.0) * 10 / u32::from(Speed::TILE_PER_SECOND);
    text::line(format_args!("{}.{}", tenths / 10, tenths % 10))
}

pub fn naming(pen: &mut Pen, state: &State) {
    let (heading, words) = match state.bench.page.get() {
        Page::Naming => (Phrase::GardenName, state.design().name.as_str()),
        _ => (Phrase::Author, state.design().author.as_str()),
    };
    title::landscape(pen);
    let board = pen.open(centred(36, 288, 170), heading);
    let field = band(board, 14, 26, 22);
    pen.well(field);
    pen.write_cut(words, narrowed(field, 6, 8), Style::BOLD);
    let end = (field.x + 8 + pen.width(words, Style::BOLD)).min(field.right() - 5);
    pen.scene
        .fill(Rect::new(end, field.y + 5, 2, 12), Ink::GREEN);
    name_entry::keyboard(pen, &state.menu, board.y + 60);
    pen.prompts(&[
        (Button::B, Phrase::Erase),
        (Button::Select, Phrase::EraseAll),
        (Button::Start, Phrase::Done),
    ]);
}
