//! What the screens are built from: boards, plaques, menu rows and button prompts.

use super::labels;
use super::pen::{Pen, Style, Words};
use crate::base::Buttons;
use crate::game::State;
use crate::game::screens::{self, Item};
use crate::video::paint::{Ink, Rect, Target};
use crate::video::text::Phrase;

/// The board of a full-screen menu.
pub const PAGE: Rect = Rect::new(10, 20, 300, 200);
/// The strip that holds the button prompts.
pub const FOOTER: Rect = Rect::new(0, 224, 320, 16);
/// Text that explains rather than names.
pub const ASIDE: Style = Style::PLAIN.ink(Ink::BARK);

/// The prompts of a plain menu.
pub const CHOOSE_OR_BACK: &[(Button, Phrase)] =
    &[(Button::A, Phrase::Choose), (Button::B, Phrase::Back)];

#[derive(Clone, Copy)]
pub enum Button {
    A,
    B,
    Start,
    Select,
    /// Left and right.
    Across,
    Pad,
}

/// A `width` by `height` box in the middle of the screen's width.
pub const fn centred(y: i32, width: i32, height: i32) -> Rect {
    Rect::new((Rect::SCREEN.width - width) / 2, y, width, height)
}

/// `area` without `left` and `right` pixels at its sides.
pub const fn narrowed(area: Rect, left: i32, right: i32) -> Rect {
    Rect::new(
        area.x + left,
        area.y,
        area.width - left - right,
        area.height,
    )
}

/// The box `number` places below `first`.
pub const fn row(first: Rect, number: usize) -> Rect {
    first.moved(0, number as i32 * first.height)
}

/// The box `y` pixels below the top of `board`, `margin` in from its sides.
pub const fn band(board: Rect, margin: i32, y: i32, height: i32) -> Rect {
    Rect::new(
        board.x + margin,
        board.y + y,
        board.width - 2 * margin,
        height,
    )
}

/// What [`Pen::doubled`] turns into `area`, give or take a pixel.
pub const fn halved(area: Rect) -> Rect {
    Rect::new(area.x / 2, area.y / 2, area.width / 2, area.height / 2)
}

pub const fn middle(area: Rect) -> i32 {
    area.y + area.height / 2
}

/// The screen's menu items, each with its place in the list and whether the cursor is on it.
pub fn menu(state: &State) -> impl Iterator<Item = (usize, Item, bool)> {
    let cursor = usize::from(state.menu.cursor);
    screens::items(state)
        .into_iter()
        .enumerate()
        .map(move |(place, item)| (place, item, place == cursor))
}

/// How far from rest something is, `age` frames after it set off from `distance` away.
pub fn settling(distance: i32, age: i32, frames: i32) -> i32 {
    let left = frames - age.clamp(0, frames);
    distance * left * left / (frames * frames)
}

impl Pen<'_> {
    /// Calls `draw` so that it leaves `window` untouched.
    pub fn around(&mut self, window: Rect, draw: impl Fn(&mut Pen)) {
        let screen = Rect::SCREEN;
        for part in [
            Rect {
                height: window.y,
                ..screen
            },
            Rect {
                x: 0,
                width: window.x,
                ..window
            },
            Rect {
                x: window.right(),
                width: screen.width,
                ..window
            },
            Rect {
                y: window.bottom(),
                ..screen
            },
        ] {
            self.within(part, &draw);
        }
    }

    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Pen)) {
        self.zoomed(area, 1, draw);
    }

    /// As [`Self::within`], and then `area` and all in it are twice the size.
    pub fn doubled(&mut self, area: Rect, draw: impl FnOnce(&mut Pen)) {
        self.zoomed(area, 2, draw);
    }

    fn zoomed(&mut self, area: Rect, zoom: i32, draw: impl FnOnce(&mut Pen)) {
        let Self {
            pictures,
            types,
            book,
            tick,
            age,
            calm,
            ..
        } = *self;
        self.scene.zoomed(area, zoom, |scene| {
            draw(&mut Pen {
                scene,
                pictures,
                types,
                book,
                tick,
                age,
                calm,
            });
        });
    }

    /// Darkens all of `area` that lies behind a board.
    pub fn dim(&mut self, area: Rect) {
        self.scene
            .shade(area, Ink::NIGHT, if self.calm { 24 } else { 90 });
    }

    /// A headed board that rises into place as its screen opens. Says where it is now.
    pub fn open(&mut self, area: Rect, heading: impl Words) -> Rect {
        let area = area.moved(0, settling(10, self.age, 8));
        self.headed_board(area, heading);
        area
    }

    /// The screen's menu as a column of choices.
    pub fn choices(&mut self, state: &State, first: Rect) {
        for (place, item, chosen) in menu(state) {
            self.choice(labels::item(item), row(first, place), chosen);
        }
    }

    /// The line about the item under the cursor.
    pub fn explain(&mut self, state: &State, area: Rect, style: Style) {
        let chosen = menu(state).find(|&(_, _, chosen)| chosen);
        if let Some(about) = chosen.and_then(|(_, item, _)| super::packs::about(state, item)) {
            self.paragraph(about, area, style.centred());
        }
    }

    /// A box with its corner pixels off.
    pub fn rounded(&mut self, area: Rect, ink: Ink) {
        let edge = Rect::new(area.x + 1, area.y, area.width - 2, 1);
        self.scene.fill(edge, ink);
        self.scene.fill(
            Rect::new(area.x, area.y + 1, area.width, area.height - 2),
            ink,
        );
        self.scene.fill(edge.moved(0, area.height - 1), ink);
    }

    /// An outlined slab, lit from above.
    pub fn slab(&mut self, area: Rect, [dark, face, light]: [Ink; 3]) {
        self.rounded(area, Ink::OUTLINE);
        let inner = area.inset(1);
        self.scene.fill(inner, face);
        self.scene.fill(
            Rect {
                height: 1,
                ..narrowed(inner, 1, 1)
            },
            light,
        );
        self.scene
            .fill(Rect::new(inner.x, inner.bottom() - 1, inner.width, 1), dark);
    }

    /// Paper in a wooden frame.
    pub fn board(&mut self, area: Rect) {
        self.scene.shade(
            Rect::new(area.x + 2, area.bottom(), area.width - 2, 3),
            Ink::OUTLINE,
            70,
        );
        self.slab(area, [Ink::BARK, Ink::WOOD, Ink::TAN]);
        self.rounded(area.inset(3), Ink::BARK);
        self.scene.fill(area.inset(4), Ink::PARCHMENT);
        self.rounded(area.inset(5), Ink::CREAM);
    }

    /// A board with flowers at two corners and its heading on a plaque across the top edge.
    pub fn headed_board(&mut self, area: Rect, heading: impl Words) {
        self.board(area);
        let [upper, lower] = self.pictures.sprigs;
        self.scene.sprite(upper, area.x - 5, area.y - 5);
        self.scene.sprite(
            lower,
            area.right() + 5 - lower.width(),
            area.bottom() + 3 - lower.height(),
        );
        let width = (self.width(heading, Style::HEADING) + 20).min(area.width);
        let plaque = Rect::new(area.x + (area.width - width) / 2, area.y - 15, width, 29);
        self.slab(plaque, [Ink::FOREST, Ink::GREEN, Ink::LEAF]);
        self.write(heading, narrowed(plaque, 4, 4), Style::HEADING);
    }

    /// A sunken box on a board.
    pub fn well(&mut self, area: Rect) {
        self.rounded(area, Ink::PARCHMENT);
    }

    /// Marks a menu row if it is `chosen`, and gives the style for its words.
    pub fn highlight(&mut self, area: Rect, chosen: bool) -> Style {
        self.scene.targets.add(area, Target::Item { chosen });
        if !chosen {
            return Style::BOLD;
        }
        self.slab(area, [Ink::FOREST, Ink::GREEN, Ink::LEAF]);
        self.place(
            self.pictures.cursor,
            area.x + self.swing(48, 0, 1),
            middle(area),
        );
        Style::BOLD.ink(Ink::WHITE)
    }

    /// A menu row that does something.
    pub fn choice(&mut self, words: impl Words, area: Rect, chosen: bool) {
        let style = self.highlight(area, chosen);
        self.write(words, narrowed(area, 5, 3), style.centred());
    }

    /// A menu row with a value that left and right change.
    pub fn dial(&mut self, name: impl Words, value: impl Words, area: Rect, chosen: bool) {
        self.wide_dial(name, value, 112, area, chosen);
    }

    /// A dial whose value has this `room`.
    pub fn wide_dial(
        &mut self,
        name: impl Words,
        value: impl Words,
        room: i32,
        area: Rect,
        chosen: bool,
    ) {
        let style = self.highlight(area, chosen);
        self.write(name, narrowed(area, 10, room + 4), style);
        let slot = narrowed(area, area.width - room - 4, 4);
        self.scene.targets.add(slot, Target::Dial);
        let ink = if chosen { Ink::LEMON } else { Ink::FOREST };
        self.write(value, narrowed(slot, 7, 7), Style::BOLD.ink(ink).centred());
        if chosen {
            self.arrows(slot, ink);
        }
    }

    /// Arrows that nudge outward at both ends of `area`.
    pub fn arrows(&mut self, area: Rect, ink: Ink) {
        let reach = self.swing(48, 0, 1).max(0);
        let area = narrowed(area, -reach, -reach);
        self.write("◀", area, Style::PLAIN.ink(ink));
        self.write("▶", area, Style::PLAIN.ink(ink).right());
    }

    /// Draws where `button` lies on the pad, then its name, and says where that ends.
    pub fn button(&mut self, button: Button, area: Rect, ink: Ink) -> i32 {
        let picture = self.pictures.buttons[button as usize];
        self.scene
            .sprite(picture, area.x, middle(area) - picture.height() / 2);
        self.write(
            button.name(),
            narrowed(area, picture.width() + 2, 0),
            Style::BOLD.ink(ink),
        )
    }

    pub fn button_width(&self, button: Button) -> i32 {
        self.pictures.buttons[button as usize].width() + 2 + self.width(button.name(), Style::BOLD)
    }

    /// The footer, which says what each button does.
    pub fn prompts(&mut self, prompts: &[(Button, Phrase)]) {
        const SPACING: i32 = 12;
        const GAP: i32 = 4;
        self.scene.fill(FOOTER, Ink::UMBER);
        self.scene.fill(
            Rect {
                height: 1,
                ..FOOTER
            },
            Ink::OUTLINE,
        );
        let style = Style::PLAIN.ink(Ink::CREAM);
        let width = |&(button, phrase): &(Button, Phrase)| {
            self.button_width(button) + GAP + self.width(phrase, style) + SPACING
        };
        let total = prompts.iter().map(width).sum::<i32>() - SPACING;
        let mut x = ((FOOTER.width - total) / 2).max(0);
        for &(button, phrase) in prompts {
            let rest = narrowed(FOOTER, x, 0);
            x = self.button(button, rest, Ink::GOLD) + GAP;
            x = self.write(phrase, narrowed(FOOTER, x, 0), style) + SPACING;
            let prompt = narrowed(rest, 0, FOOTER.width + SPACING - x);
            self.scene
                .targets
                .add(prompt, Target::Button(button.press()));
        }
    }
}

impl Button {
    /// What a tap on its prompt presses.
    const fn press(self) -> Buttons {
        match self {
            Self::A => Buttons::A,
            Self::B => Buttons::B,
            Self::Start => Buttons::START,
            Self::Select => Buttons::SELECT,
            Self::Across => Buttons::RIGHT,
            Self::Pad => Buttons::NONE,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::Start => "Start",
            Self::Select => "Select",
            Self::Across | Self::Pad => "",
        }
    }
}
