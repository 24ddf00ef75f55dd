//! Asking first, before anything that cannot be undone.

use super::{Item, Screen, Visit, map, open, open_at, quit, wardrobe};
use crate::game::State;
use crate::game::events::Change;
use crate::game::progress::Deed;
use crate::game::run::Outcome;

pub(super) const ITEMS: [Item; 2] = [Item::Yes, Item::No];

stored_enum! {
    pub enum Question {
        /// From the title.
        Quit,
        /// The ranking is `Menu::table`.
        ClearRanking,
        Restart,
        Leave,
        /// From the pause.
        QuitRun,
        ClearProgress,
    }
}

impl Question {
    pub const fn interrupts_run(self) -> bool {
        matches!(self, Self::Restart | Self::Leave | Self::QuitRun)
    }
}

pub(super) fn ask(state: &mut State, question: Question) {
    state.menu.question.set(question);
    open_at(
        state,
        Screen::Question,
        if question == Question::Quit {
            Item::Yes
        } else {
            Item::No
        },
    );
}

pub(super) fn advance(visit: &mut Visit) {
    visit.move_cursor(visit.sideways(), ITEMS.len());
    let question = visit.state.menu.question.get();
    match visit.choose() {
        Some(Item::Yes) => agree(visit, question),
        Some(_) => decline(visit.state, question),
        None if visit.went_back() => decline(visit.state, question),
        None if question.interrupts_run() => super::pause::let_others_resume(visit),
        None => {}
    }
}

fn agree(visit: &mut Visit, question: Question) {
    let outcome = match question {
        Question::Quit => return quit(visit.state, visit.events),
        Question::ClearRanking => {
            visit.events.change = Some(Change::Cleared(visit.state.menu.table.get()));
            return open(visit.state, Screen::Rankings);
        }
        Question::ClearProgress => {
            visit.events.keep(Deed::Cleared);
            return map::open(visit.state, 0);
        }
        Question::Restart => Outcome::Restarted,
        Question::Leave => Outcome::Left,
        Question::QuitRun => Outcome::Quit,
    };
    open(visit.state, Screen::Play);
    visit.state.referee(visit.drawings).end(outcome);
}

fn decline(state: &mut State, question: Question) {
    match question {
        Question::Quit => open_at(state, Screen::Title, Item::Quit),
        Question::ClearRanking => open(state, Screen::Rankings),
        Question::ClearProgress => wardrobe::open(state, Item::ClearProgress),
        Question::Restart => open_at(state, Screen::Pause, Item::Restart),
        Question::Leave => open_at(state, Screen::Pause, Item::Leave),
        Question::QuitRun => open(state, Screen::Pause),
    }
}
