//! The pause menu with the butterfly album, the cheats, and the questions asked before a loss.

use super::furniture::{
    ASIDE, Button, CHOOSE_OR_BACK, FOOTER, band, centred, menu, middle, narrowed, row,
};
use super::pen::{Pen, Style};
use super::{labels, status, title};
use crate::game::State;
use crate::game::screens::{Item, Question};
use crate::video::paint::{Ink, Rect, Target};
use crate::video::text::{self, Phrase};
use crate::world::butterfly::SPECIES;

/// The menu is a row of pictures in the footer, so that it hides none of the maze.
pub fn draw(pen: &mut Pen, state: &State) {
    const TAB: i32 = 21;
    pen.scene
        .shade(status::BELOW, Ink::NIGHT, if pen.calm { 24 } else { 48 });
    pen.prompts(&[]);
    pen.write(
        Phrase::Paused,
        narrowed(FOOTER, 5, 265),
        Style::BOLD.ink(Ink::GOLD),
    );
    let mut rest = narrowed(FOOTER, 58, 2);
    for (place, item, chosen) in menu(state) {
        let (name, style) = (labels::item(item), Style::BOLD.ink(Ink::WHITE));
        let width = TAB
            + if chosen {
                pen.width(name, style) + 5
            } else {
                0
            };
        let tab = Rect { width, ..rest };
        pen.scene.targets.add(tab, Target::Item { chosen });
        if chosen {
            pen.slab(tab, [Ink::FOREST, Ink::GREEN, Ink::LEAF]);
            pen.write(name, narrowed(rest, TAB - 2, 0), style);
        }
        pen.place(
            pen.pictures.pause.frame(place as u32),
            tab.x + TAB / 2,
            middle(tab),
        );
        rest = narrowed(rest, width, 0);
        if chosen && item == Item::Album {
            let board = centred(FOOTER.y - 98, 198, 94);
            pen.board(board);
            album(pen, state.run.album | state.progress.album, board.inset(8));
        }
    }
    pen.button(
        Button::Across,
        narrowed(FOOTER, FOOTER.width - 16, 0),
        Ink::GOLD,
    );
}

/// `caught` has a bit for each species.
pub fn album(pen: &mut Pen, caught: u16, area: Rect) {
    const COLUMNS: u8 = SPECIES / 2;
    let is_caught = |species: u8| caught >> species & 1 == 1;
    pen.well(area);
    let caption = band(area, 5, 2, 14);
    pen.write(Phrase::Album, narrowed(caption, 0, 32), ASIDE);
    let count = (0..SPECIES).filter(|&species| is_caught(species)).count();
    pen.write(
        text::line(format_args!("{count}/{SPECIES}")).as_str(),
        caption,
        ASIDE.right(),
    );
    for species in 0..SPECIES {
        let (column, line) = (i32::from(species % COLUMNS), i32::from(species / COLUMNS));
        let mount = Rect::new(area.x + 5 + 35 * column, area.y + 17 + 30 * line, 32, 27);
        let wings = pen.pictures.album[usize::from(species)];
        let (x, y) = (
            mount.x + (mount.width - wings.width()) / 2,
            mount.y + (mount.height - wings.height()) / 2,
        );
        if is_caught(species) {
            pen.rounded(mount, Ink::CREAM);
            pen.scene
                .sprite(wings, x, y + pen.swing(120, u32::from(species) * 37, 1));
        } else {
            pen.scene.tinted(wings, x, y, Ink::TAN);
        }
    }
}

pub fn cheats(pen: &mut Pen, state: &State) {
    pen.dim(status::BELOW);
    let board = pen.open(centred(34, 216, 186), Phrase::Cheats);
    for (place, item, chosen) in menu(state) {
        let line = row(band(board, 14, 17, 15), place);
        let style = pen.highlight(line, chosen);
        pen.write(labels::item(item), narrowed(line, 10, 36), style);
        let is_on = match item {
            Item::Cheat(cheat) if cheat.lasts() => state.world.cheats.has(cheat),
            Item::CheatPanel => state.run.cheat_panel.get(),
            _ => continue,
        };
        let ink = match (chosen, is_on) {
            (true, _) => Ink::LEMON,
            (false, true) => Ink::GREEN,
            (false, false) => Ink::WOOD,
        };
        pen.write(
            labels::switch(is_on),
            narrowed(line, line.width - 34, 6),
            Style::BOLD.ink(ink).right(),
        );
    }
    pen.paragraph(
        Phrase::AboutCheats,
        band(board, 16, 153, 26),
        ASIDE.centred(),
    );
    pen.prompts(CHOOSE_OR_BACK);
}

pub fn question(pen: &mut Pen, state: &State) {
    let question = state.menu.question.get();
    if question.interrupts_run() {
        pen.dim(status::BELOW);
    } else {
        title::landscape(pen);
        title::sorrel(pen);
    }
    let of_a_run = labels::parting(state);
    let (heading, asked, note) = match question {
        Question::Quit => (Phrase::Quit, Phrase::AskQuit, Phrase::ComeBack),
        Question::QuitRun => (Phrase::Quit, Phrase::AskQuit, of_a_run),
        Question::ClearRanking => (
            labels::table(state.menu.table.get()),
            Phrase::AskClear,
            Phrase::NoUndo,
        ),
        Question::ClearProgress => (Phrase::Estate, Phrase::AskClearProgress, Phrase::NoUndo),
        Question::Restart => (Phrase::Restart, Phrase::AskRestart, of_a_run),
        Question::Leave => (Phrase::ToTitle, Phrase::AskTitle, of_a_run),
    };
    let board = pen.open(
        centred(if question.interrupts_run() { 76 } else { 48 }, 264, 92),
        heading,
    );
    pen.write(asked, band(board, 8, 22, 14), Style::BOLD.centred());
    pen.write(note, band(board, 8, 37, 14), ASIDE.centred());
    for (place, item, chosen) in menu(state) {
        let button = Rect::new(board.x + 46 + 92 * place as i32, board.y + 60, 80, 19);
        pen.well(button);
        pen.choice(labels::item(item), button, chosen);
    }
    pen.prompts(CHOOSE_OR_BACK);
}
