//! The screens that show all four gardeners: Together's lobby, Rivals' set-up and its results.

use super::furniture::{ASIDE, Button, CHOOSE_OR_BACK, PAGE, band, menu, narrowed, row};
use super::pen::{Figures, Pen, Style};
use super::pictures::GARDENER_NAMES;
use super::{labels, status, title};
use crate::game::State;
use crate::game::modes::rivals;
use crate::game::screens::Item;
use crate::video::View;
use crate::video::paint::{Ink, Rect};
use crate::video::text::Face;
use crate::video::text::{self, Phrase};
use crate::world::{Cue, CueKind, GARDENERS};

const CARD_WIDTH: i32 = 68;

/// A frame of a portrait.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    Awake,
    EyesShut,
    Cheering,
}

pub fn lobby(pen: &mut Pen, state: &State) {
    title::landscape(pen);
    let board = pen.open(PAGE, Phrase::Together);
    seats(pen, state, board, 0);
    pen.choices(state, band(board, 80, 112, 14));
    pen.explain(state, band(board, 18, 168, 26), ASIDE);
    pen.prompts(CHOOSE_OR_BACK);
}

pub fn rivals_setup(pen: &mut Pen, view: &View) {
    let state = view.state;
    title::landscape(pen);
    let board = pen.open(PAGE, Phrase::Rivals);
    let contest = state.menu.contest;
    let players = (0..GARDENERS)
        .filter(|&who| state.menu.has_joined(who))
        .count();
    seats(pen, state, board, contest.places().saturating_sub(players));
    let first = band(board, 24, 117, 76 / menu(state).count() as i32);
    for (place, item, chosen) in menu(state) {
        let (name, line) = (labels::item(item), row(first, place));
        match item {
            Item::BestOf => pen.dial(
                name,
                pen.fill_in(Phrase::BestOf, contest.best_of()).as_str(),
                line,
                chosen,
            ),
            Item::Places => pen.dial(
                name,
                Figures::of(contest.places() as u32).as_str(),
                line,
                chosen,
            ),
            Item::RivalsGarden => match rivals::drawn(state.bench.rivals_garden, view.drawings) {
                Some(drawing) => {
                    let shown = pen.types.face(Face::Bold).cut(&drawing.name, 98);
                    pen.dial(name, shown, line, chosen);
                }
                None => pen.dial(name, Phrase::GrownGarden, line, chosen),
            },
            Item::BotSkill => pen.dial(name, labels::skill(contest.skill.get()), line, chosen),
            _ => pen.choice(name, line, chosen),
        }
    }
    pen.prompts(&[
        (Button::Across, Phrase::Change),
        (Button::A, Phrase::Choose),
        (Button::B, Phrase::Back),
    ]);
}

/// A card for each gardener. The first `bots` places that no player has taken are bots'.
fn seats(pen: &mut Pen, state: &State, board: Rect, mut bots: usize) {
    for who in 0..GARDENERS {
        let card = card(band(board, 0, 20, 92), who, GARDENERS);
        let foot = band(card, 1, 76, 14);
        pen.well(card);
        if state.menu.has_joined(who) {
            let just_joined = |(kind, cue): (CueKind, &Cue)| {
                kind == CueKind::Joined && usize::from(cue.who) == who && cue.age.0 < 60
            };
            portrait(
                pen,
                card,
                who,
                if state.world.cues.iter().any(just_joined) {
                    Mood::Cheering
                } else {
                    Mood::Awake
                },
            );
            if who == 0 {
                pen.write(Phrase::Ready, foot, Style::PLAIN.ink(Ink::GREEN).centred());
            } else {
                let lead = pen.button_width(Button::B) + 3;
                let spare = (foot.width - lead - pen.width(Phrase::Leave, ASIDE)) / 2;
                pen.button(Button::B, narrowed(foot, spare, 0), Ink::UMBER);
                pen.write(Phrase::Leave, narrowed(foot, spare + lead, 0), ASIDE);
            }
        } else if bots > 0 {
            bots -= 1;
            portrait(pen, card, who, Mood::Awake);
            pen.place(pen.pictures.bot, card.x + 9, card.y + 9);
            // A player may still take a bot's place.
            if (pen.tick / 120).is_multiple_of(2) {
                pen.write(Phrase::Bot, foot, ASIDE.centred());
            } else {
                invite(pen, foot);
            }
        } else {
            let shadow = pen.pictures.portraits[who].frame(0);
            pen.scene.tinted(
                shadow,
                card.x + (CARD_WIDTH - shadow.width()) / 2 + 1,
                card.y + 6,
                Ink::TAN,
            );
            pen.write(Phrase::Join, band(card, 1, 62, 14), ASIDE.centred());
            invite(pen, foot);
        }
    }
}

fn invite(pen: &mut Pen, foot: Rect) {
    let spare = foot.width - pen.button_width(Button::A);
    pen.button(Button::A, narrowed(foot, spare / 2, 0), Ink::UMBER);
}

const fn card(across: Rect, place: usize, count: usize) -> Rect {
    const PITCH: i32 = CARD_WIDTH + 3;
    let left = across.x + (across.width - count as i32 * PITCH + PITCH - CARD_WIDTH) / 2;
    Rect::new(
        left + place as i32 * PITCH,
        across.y,
        CARD_WIDTH,
        across.height,
    )
}

fn portrait(pen: &mut Pen, card: Rect, who: usize, mood: Mood) {
    let phase = who as u32 * 53;
    let blinks = mood == Mood::Awake && pen.tick.wrapping_add(phase) % 210 < 8;
    let hop = if mood == Mood::Cheering {
        pen.swing(56, phase, 5).abs()
    } else {
        0
    };
    let picture =
        pen.pictures.portraits[who].frame(if blinks { Mood::EyesShut } else { mood } as u32);
    pen.rounded(Rect::new(card.x + 21, card.y + 55, 26, 4), Ink::TAN);
    pen.scene.sprite(
        picture,
        card.x + (CARD_WIDTH - picture.width()) / 2 + 1,
        card.y + 6 - hop,
    );
    pen.write(
        GARDENER_NAMES[who],
        band(card, 1, 62, 14),
        Style::BOLD.centred(),
    );
}

pub fn round_result(pen: &mut Pen, state: &State) {
    pen.dim(status::BELOW);
    let is_over = state.run.is_match_over();
    let has_won = |who| {
        if is_over {
            state.run.leads_match(&state.world, who)
        } else {
            state.world.leads(who)
        }
    };
    let mut winners = (0..GARDENERS).filter(|&who| has_won(who));
    let verdict = match (winners.next(), winners.next()) {
        (Some(who), None) => pen.fill_in(
            if is_over {
                Phrase::Wins
            } else {
                Phrase::TakesRound
            },
            GARDENER_NAMES[who],
        ),
        _ => text::line(pen.say(Phrase::Tie)),
    };
    let round = pen.fill_in(Phrase::RoundNumber, state.run.garden_number);
    let (heading, note) = if is_over {
        (verdict, round)
    } else {
        (round, verdict)
    };
    let board = pen.open(Rect::new(10, 36, 300, 184), heading.as_str());
    pen.write(
        note.as_str(),
        band(board, 10, 16, 14),
        Style::BOLD.centred(),
    );

    let count = state.world.present().count();
    for (place, (who, gardener)) in state.world.present().enumerate() {
        let card = card(band(board, 0, 32, 108), place, count);
        pen.rounded(
            card,
            if has_won(who) {
                Ink::LEMON
            } else {
                Ink::PARCHMENT
            },
        );
        portrait(
            pen,
            card,
            who,
            if has_won(who) {
                Mood::Cheering
            } else {
                Mood::EyesShut
            },
        );
        if has_won(who) {
            let prize = if is_over {
                pen.pictures.cup
            } else {
                pen.pictures.crown
            };
            pen.scene.sprite(
                prize,
                card.x + 1 - prize.width() / 3,
                card.y + 4 - prize.height() / 4,
            );
        }
        let flowers = band(card, 14, 76, 14);
        pen.place(pen.pictures.cursor, flowers.x + 5, flowers.y + 7);
        pen.number(
            gardener.flowers.into(),
            narrowed(flowers, 15, -13),
            Style::BOLD,
        );
        rounds_won(pen, state, who, card);
    }
    pen.choices(state, band(board, 80, if is_over { 143 } else { 151 }, 17));
    pen.prompts(&[(Button::A, Phrase::Choose)]);
}

fn rounds_won(pen: &mut Pen, state: &State, who: usize, card: Rect) {
    let contest = state.run.contest;
    let (needed, medal) = (contest.best_of() / 2 + 1, pen.pictures.medals.frame(0));
    for round in 0..needed {
        let x = card.x + (CARD_WIDTH - i32::from(needed) * 15) / 2 + 1 + i32::from(round) * 15;
        if round < contest.wins[who] {
            pen.scene.sprite(medal, x, card.y + 92);
        } else {
            pen.scene.tinted(medal, x, card.y + 92, Ink::TAN);
        }
    }
}
