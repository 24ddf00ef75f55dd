//! The pause menu and its page of cheats. They are player 1's; the others can only resume.

use super::{Item, Items, Question, Screen, Visit, cheating, open, open_at, question};
use crate::base::Buttons;
use crate::world::{Cheat, GARDENERS};

pub(super) const ITEMS: [Item; 6] = [
    Item::Resume,
    Item::Restart,
    Item::Cheats,
    Item::Leave,
    Item::HowTo,
    Item::Album,
];

pub(super) fn cheat_items() -> Items {
    Cheat::ALL
        .into_iter()
        .map(Item::Cheat)
        .chain([Item::CheatPanel, Item::Back])
        .collect()
}

pub(super) fn advance(visit: &mut Visit) {
    visit.move_cursor(visit.sideways(), ITEMS.len());
    match visit.choose() {
        Some(Item::HowTo) => open(visit.state, Screen::HowTo),
        Some(Item::Resume) => open(visit.state, Screen::Play),
        Some(Item::Restart) => question::ask(visit.state, Question::Restart),
        Some(Item::Cheats) => open(visit.state, Screen::Cheats),
        Some(Item::Leave) => question::ask(visit.state, Question::Leave),
        _ if visit.went_back() => open(visit.state, Screen::Play),
        _ if visit.controls.typed(b'R') => question::ask(visit.state, Question::Restart),
        _ if visit.controls.typed(b'Q') => question::ask(visit.state, Question::QuitRun),
        _ => let_others_resume(visit),
    }
}

pub(super) fn advance_cheats(visit: &mut Visit) {
    match visit.choose() {
        Some(Item::Cheat(cheat)) => {
            // These end the garden, and there is nothing left to pause.
            if matches!(cheat, Cheat::Skip | Cheat::Win | Cheat::Lose) {
                open(visit.state, Screen::Play);
            }
            cheating::choose(visit.state, cheat, visit.drawings);
        }
        Some(Item::CheatPanel) => visit.state.run.cheat_panel.toggle(),
        chosen if chosen.is_some() || visit.went_back() => {
            open_at(visit.state, Screen::Pause, Item::Cheats);
        }
        _ => let_others_resume(visit),
    }
}

pub(super) fn let_others_resume(visit: &mut Visit) {
    let resumes = |who| {
        visit.state.menu.has_joined(who) && visit.controls.pressed[who].any_of(Buttons::START)
    };
    if (1..GARDENERS).any(resumes) {
        open(visit.state, Screen::Play);
    }
}
