//! The pause menu and its page of cheats. They are player 1's; the others can only resume.

use super::{Item, Items, Question, Screen, Visit, card, cheating, open, open_at, question, tries};
use crate::base::Buttons;
use crate::game::State;
use crate::world::{Cheat, GARDENERS};

const ITEMS: [Item; 6] = [
    Item::Resume,
    Item::Restart,
    Item::Cheats,
    Item::Leave,
    Item::HowTo,
    Item::Album,
];

/// A try has nothing to lose, so its two ways out do not ask.
pub(super) fn items(state: &State) -> [Item; 6] {
    ITEMS.map(|item| match item {
        Item::Restart if state.run.is_a_try() => Item::TryAgain,
        Item::Leave if state.run.is_a_try() => tries::way_back(state),
        _ => item,
    })
}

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
        Some(Item::TryAgain) => tries::again(visit.state, visit.drawings),
        Some(Item::ToMap | Item::ToPicker | Item::ToPackets) => card::to_picker(visit.state),
        Some(Item::Cheats) => open(visit.state, Screen::Cheats),
        Some(Item::Leave) => question::ask(visit.state, Question::Leave),
        _ if visit.went_back() => open(visit.state, Screen::Play),
        _ if visit.state.run.is_a_try()
            && (visit.pressed.any_of(Buttons::SELECT) || visit.controls.typed(b'R')) =>
        {
            tries::again(visit.state, visit.drawings)
        }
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
