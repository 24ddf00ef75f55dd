//! How to play: each page acts out one idea in a little garden, and says it in words.

use super::furniture::{ASIDE, Button, PAGE, band, centred, narrowed, row};
use super::pen::{Pen, Style};
use super::{title, vignette};
use crate::game::State;
use crate::game::rules::Edition;
use crate::game::screens::how_to::Page;
use crate::video::paint::{Ink, Rect};
use crate::video::text::Phrase;

pub fn page(state: &State) -> Page {
    Page::all(state.edition())
        .nth(state.menu.cursor.into())
        .unwrap_or(Page::Sowing)
}

pub fn draw(pen: &mut Pen, state: &State) {
    let page = page(state);
    if let Some((heading, lesson)) = words(page, state.edition()) {
        vignette::frame(pen, vignette::WINDOW, heading);
        pen.paragraph(lesson, band(PAGE, 12, 131, 52), Style::PLAIN.centred());
    } else {
        controls(pen);
    }
    let marks = centred(
        PAGE.bottom() - 12,
        8 * Page::all(state.edition()).count() as i32 - 1,
        3,
    );
    for (place, other) in (0..).zip(Page::all(state.edition())) {
        let mark = Rect::new(marks.x + 8 * place, marks.y, 7, marks.height);
        pen.scene.fill(
            mark,
            if other == page {
                Ink::FOREST
            } else {
                Ink::PARCHMENT
            },
        );
    }
    pen.prompts(&[
        (Button::Across, Phrase::Turn),
        (Button::A, Phrase::Next),
        (Button::B, Phrase::Back),
    ]);
}

const fn words(page: Page, edition: Edition) -> Option<(Phrase, Phrase)> {
    Some(match page {
        Page::Sowing => (Phrase::Sowing, Phrase::AboutSowing),
        Page::Streak => (Phrase::Streak, Phrase::AboutStreak),
        Page::Blossom => (Phrase::Blossom, Phrase::AboutBlossom),
        Page::Bramble => (Phrase::Brambles, Phrase::AboutBrambles),
        Page::Bouquet => (Phrase::Bouquet, Phrase::AboutBouquet),
        Page::Scent => (Phrase::Scent, Phrase::AboutScent),
        Page::Can => (Phrase::WateringCan, Phrase::AboutWateringCan),
        Page::Unscathed => (Phrase::Unscathed, Phrase::AboutUnscathed),
        Page::Rain if matches!(edition, Edition::Second) => {
            (Phrase::Bells, Phrase::AboutRainAndBouquet)
        }
        Page::Rain => (Phrase::Bells, Phrase::AboutBells),
        Page::About(part) => (Phrase::Name(part), Phrase::About(part)),
        Page::Winding => (Phrase::Winding, Phrase::AboutWinding),
        Page::Burrows => (Phrase::Burrows, Phrase::AboutBurrows),
        Page::Butterfly => (Phrase::Butterflies, Phrase::AboutButterflies),
        Page::Controls => return None,
    })
}

fn controls(pen: &mut Pen) {
    const BUTTONS_WIDTH: i32 = 62;
    title::landscape(pen);
    pen.headed_board(PAGE, Phrase::Controls);
    pen.place(pen.pictures.gamepad, Rect::SCREEN.width / 2, PAGE.y + 48);
    let uses: [(&[Button], Phrase); 3] = [
        (&[Button::Pad], Phrase::Walk),
        (&[Button::B, Button::A], Phrase::Plant),
        (&[Button::Start], Phrase::PauseOrJoin),
    ];
    for (place, (buttons, purpose)) in uses.into_iter().enumerate() {
        let line = row(band(PAGE, 14, 80, 23), place).inset(2);
        let keys = Rect {
            width: BUTTONS_WIDTH,
            ..line
        };
        pen.rounded(keys, Ink::UMBER);
        let width: i32 = buttons
            .iter()
            .map(|&button| pen.button_width(button) + 6)
            .sum();
        let mut x = (BUTTONS_WIDTH - width) / 2 + 3;
        for &button in buttons {
            pen.button(button, narrowed(keys, x, 0), Ink::GOLD);
            x += pen.button_width(button) + 6;
        }
        pen.write(purpose, narrowed(line, BUTTONS_WIDTH + 8, 0), Style::PLAIN);
    }
    pen.paragraph(Phrase::Keyboard, band(PAGE, 16, 153, 28), ASIDE.centred());
}
