//! A finished garden's share code, as a QR code.

use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

use crate::game::screens::shed::Page;
use crate::game::shed::Design;
use crate::game::{State, share};
use crate::video::paint::{Ink, Rect};
use crate::video::text::Phrase;
use crate::video::ui::furniture::{ASIDE, Button, FOOTER, band, centred};
use crate::video::ui::pen::{Pen, Style};
use crate::video::ui::title;

/// At two pixels each, no more modules fit above the footer with a margin.
const MOST_MODULES: i32 = 105;
/// In modules, as the standard asks.
const MARGIN: i32 = 4;
/// A short code is drawn no larger, to leave room for words.
const ROOMY: i32 = 196;

/// A cache of the code on show.
#[derive(Default)]
pub struct Qr(Option<(Box<Design>, Option<QrCode>)>);

impl Qr {
    pub fn follow(&mut self, state: &State) {
        let design = state.design();
        let is_known = |(known, _): &(Box<Design>, _)| **known == *design;
        if state.shed_page() == Some(Page::Sharing) && !self.0.as_ref().is_some_and(is_known) {
            let qr = design.is_proven().then(|| encode(design)).flatten();
            self.0 = Some((Box::new(*design), qr));
        }
    }
}

/// Where the link would be too long for the screen, the bare code is not.
fn encode(design: &Design) -> Option<QrCode> {
    let code = share::encode(&design.drawing());
    let fitting = |text: String| {
        // A code is as good as random, so any mask does, and trying all eight would cost a frame.
        let (parts, mask) = (QrSegment::make_segments(&text), Some(Mask::new(0)));
        let (least, most) = (Version::MIN, Version::MAX);
        let qr = QrCode::encode_segments_advanced(&parts, QrCodeEcc::Low, least, most, mask, true);
        qr.ok().filter(|qr| qr.size() <= MOST_MODULES)
    };
    fitting(share::link(&code)).or_else(|| fitting(code))
}

pub fn draw(pen: &mut Pen, qr: &Qr) {
    title::landscape(pen);
    let Some((design, Some(qr))) = &qr.0 else {
        let board = pen.open(centred(70, 240, 84), Phrase::ShareCode);
        pen.paragraph(
            Phrase::FinishAloneToShare,
            band(board, 14, 20, 54),
            Style::PLAIN.centred(),
        );
        return pen.prompts(&[(Button::Start, Phrase::TryOut), (Button::B, Phrase::Back)]);
    };
    let scale = (ROOMY / (qr.size() + 2 * MARGIN)).max(2);
    let side = ((qr.size() + 2 * MARGIN) * scale).min(FOOTER.y);
    let gap = (FOOTER.y - side) / 2;
    let card = Rect::new(gap.min(6), gap, side, side);
    pen.rounded(card.inset(-1), Ink::OUTLINE);
    pen.scene.fill(card, Ink::WHITE);
    modules(pen, qr, card.inset((side - qr.size() * scale) / 2), scale);

    let x = card.right() + 4;
    let board = Rect::new(x, 14, Rect::SCREEN.width - x - 3, 196);
    pen.board(board);
    pen.place(pen.pictures.cup, board.x + board.width / 2, board.y + 20);
    pen.write_cut(
        design.name.as_str(),
        band(board, 7, 36, 14),
        Style::BOLD.centred(),
    );
    let score = pen.fill_in(Phrase::ToBeat, design.bare_header().to_beat);
    pen.paragraph(
        score.as_str(),
        band(board, 7, 52, 39),
        Style::PLAIN.ink(Ink::FOREST).centred(),
    );
    if side <= ROOMY {
        pen.paragraph(
            Phrase::AboutShareCode,
            band(board, 7, 94, 94),
            ASIDE.centred(),
        );
    }
    pen.prompts(&[
        (Button::Start, Phrase::PlayAgain),
        (Button::B, Phrase::DrawGarden),
    ]);
}

/// One box for each run of dark modules.
fn modules(pen: &mut Pen, qr: &QrCode, area: Rect, scale: i32) {
    for y in 0..qr.size() {
        let is_dark = |x| qr.get_module(x, y);
        for x in (0..qr.size()).filter(|&x| is_dark(x) && !is_dark(x - 1)) {
            let length = (x..).take_while(|&x| is_dark(x)).count() as i32;
            let run = Rect::new(x, y, length, 1).scaled(scale);
            pen.scene.fill(run.moved(area.x, area.y), Ink::OUTLINE);
        }
    }
}
