//! What lies over the garden while it is drawn: the cursor, the flaws and the buttons' uses.

use crate::base::{Buttons, Spot};
use crate::game::State;
use crate::game::screens::shed::Over;
use crate::game::shed::grid::is_unique;
use crate::game::shed::{Brush, Mirror};
use crate::garden::Flaw;
use crate::video::layer::{FIELD, Layout};
use crate::video::paint::{Ink, Rect};
use crate::video::text::Phrase;
use crate::video::ui::furniture::{Button, centred, middle, narrowed};
use crate::video::ui::pen::{Pen, Style};
use crate::video::ui::status::BAR;

const PAINT: Rect = slot(3, 42);
const RUB_OUT: Rect = slot(48, 42);
const TOOLBOX: Rect = slot(96, 120);
const TRY: Rect = slot(218, 101);
const TIPS_FOR: i32 = 240;
const STRIP_HEIGHT: i32 = 14;

const fn slot(x: i32, width: i32) -> Rect {
    Rect { x, width, ..BAR }
}

/// Where a block of tiles is on the screen. No garden of the Shed scrolls.
fn on_screen(layout: &Layout, tiles: Rect) -> Rect {
    layout
        .pixels(tiles)
        .scaled(layout.zoom)
        .moved(FIELD.x, FIELD.y)
}

fn tile(layout: &Layout, spot: Spot) -> Rect {
    on_screen(layout, Rect::new(spot.x.into(), spot.y.into(), 1, 1))
}

pub fn at(state: &State, x: i32, y: i32) -> Option<Over> {
    if BAR.contains(x, y) {
        let button = if x < TRY.x {
            Buttons::SELECT
        } else {
            Buttons::START
        };
        return Some(Over::Prompt(button));
    }
    let first = tile(&Layout::of(&state.world.garden), Spot::new(0, 0));
    let along =
        |at: i32, edge: i32| u8::try_from(at.saturating_sub(edge).div_euclid(first.width)).ok();
    let spot = Spot::new(along(x, first.x)?, along(y, first.y)?);
    state
        .world
        .garden
        .contains(spot)
        .then_some(Over::Tile(spot))
}

pub fn draw(pen: &mut Pen, state: &State) {
    let (bench, layout) = (&state.bench, Layout::of(&state.world.garden));
    ruling(pen, &layout, state.design().grid.size());
    markings(pen, state);
    let brush = bench.brush;
    let mirror = Some(bench.mirror.get()).filter(|_| !is_unique(brush.sign()));
    let images =
        (mirror.unwrap_or(Mirror::Off)).images(state.design().grid.size(), bench.cursor, brush);
    for (spot, _) in images.filter(|it| it.0 != bench.cursor) {
        pen.scene.frame(tile(&layout, spot), Ink::CREAM);
    }
    let cursor = tile(&layout, bench.cursor);
    let breath = pen.swing(60, 0, 1).max(0);
    for (outset, ink) in [
        (0, Ink::OUTLINE),
        (1, Ink::WHITE),
        (2, Ink::LEMON),
        (3, Ink::OUTLINE),
    ] {
        pen.scene.frame(cursor.inset(-outset - breath), ink);
    }

    bar(pen);
    for (button, area, brush) in [(Button::A, PAINT, brush), (Button::B, RUB_OUT, Brush::SOIL)] {
        let x = pen.button(button, area, Ink::GOLD);
        pen.rounded(Rect::new(x + 3, 0, 19, BAR.height - 1), Ink::PARCHMENT);
        pen.place(pen.pictures.shed.brush(brush), x + 12, middle(BAR) - 1);
    }
    let flaw = bench.flaw.get();
    let [name, words] = flaw.map_or([Ink::GOLD, Ink::CREAM], |_| [Ink::WOOD; 2]);
    for (button, phrase, area, [name, words]) in [
        (
            Button::Select,
            Phrase::Toolbox,
            TOOLBOX,
            [Ink::GOLD, Ink::CREAM],
        ),
        (Button::Start, Phrase::TryOut, TRY, [name, words]),
    ] {
        let x = pen.button(button, area, name) + 4;
        pen.write(
            phrase,
            narrowed(area, x - area.x, 0),
            Style::PLAIN.ink(words),
        );
    }

    let tip = if brush.heading().is_some() {
        Phrase::TipTurn
    } else {
        Phrase::TipPaint
    };
    let tip = (pen.age < TIPS_FOR).then_some(tip);
    if let Some(words) = flaw.map(in_words).or(tip) {
        let is_in_the_way = cursor.bottom() > FIELD.bottom() - 3 * STRIP_HEIGHT;
        let y = if is_in_the_way {
            FIELD.y
        } else {
            FIELD.bottom() - STRIP_HEIGHT
        };
        strip(pen, words, y, flaw.is_some());
    }
}

/// Faint lines between the tiles, to count them by on open soil.
fn ruling(pen: &mut Pen, layout: &Layout, size: Spot) {
    let whole = on_screen(layout, Rect::new(0, 0, size.x.into(), size.y.into()));
    let columns =
        (1..size.x).map(|x| Rect::new(tile(layout, Spot::new(x, 0)).x, whole.y, 1, whole.height));
    let rows =
        (1..size.y).map(|y| Rect::new(whole.x, tile(layout, Spot::new(0, y)).y, whole.width, 1));
    for line in columns.chain(rows) {
        pen.scene.shade(line, Ink::OUTLINE, 30);
    }
}

pub fn bar(pen: &mut Pen) {
    pen.scene.fill(BAR, Ink::UMBER);
    pen.scene
        .fill(Rect::new(0, BAR.height - 1, BAR.width, 1), Ink::OUTLINE);
}

/// Each shed's tool, the mirror's lines, and a cross on every tile with a flaw.
pub fn markings(pen: &mut Pen, state: &State) {
    let (garden, icons) = (&state.world.garden, &pen.pictures.shed);
    let layout = Layout::of(garden);
    let put = |pen: &mut Pen, sprite, spot| {
        let tile = tile(&layout, spot);
        pen.place(sprite, tile.x + tile.width / 2, middle(tile));
    };
    for (tool, shed) in garden.tools() {
        put(pen, icons.brush(Brush::new(tool.sign() as u8)), shed);
    }
    let whole = on_screen(
        &layout,
        Rect::new(0, 0, garden.width().into(), garden.height().into()),
    );
    let mirror = state.bench.mirror.get();
    for y in (whole.y..whole.bottom())
        .step_by(8)
        .filter(|_| mirror.is_sideways())
    {
        pen.scene.fill(
            Rect::new(whole.x + whole.width / 2, y + 2, 1, 4),
            Ink::LEMON,
        );
    }
    for x in (whole.x..whole.right())
        .step_by(8)
        .filter(|_| mirror.is_upright())
    {
        pen.scene
            .fill(Rect::new(x + 2, middle(whole), 4, 1), Ink::LEMON);
    }
    for spot in state.bench.marks() {
        put(pen, icons.flaw, spot);
    }
}

pub const fn in_words(flaw: Flaw) -> Phrase {
    match flaw {
        Flaw::NoStart => Phrase::FlawNoStart,
        Flaw::NoSoil => Phrase::FlawNoSoil,
        Flaw::OutOfReach => Phrase::FlawOutOfReach,
        Flaw::Trap => Phrase::FlawTrap,
        Flaw::ToolTooMany => Phrase::FlawToolTooMany,
    }
}

fn strip(pen: &mut Pen, words: Phrase, y: i32, is_flaw: bool) {
    let (style, lead) = (Style::PLAIN.ink(Ink::CREAM), if is_flaw { 11 } else { 0 });
    let area = centred(
        y,
        (pen.width(words, style) + lead + 12).min(FIELD.width),
        STRIP_HEIGHT,
    );
    pen.rounded(area, if is_flaw { Ink::WINE } else { Ink::UMBER });
    if is_flaw {
        pen.place(pen.pictures.shed.flaw, area.x + 9, middle(area));
    }
    pen.write(words, narrowed(area, 6 + lead, 0), style);
}
