//! The result of a round of Rivals, or of the match.

use super::{Item, Visit, end, playing, to_title};
use crate::game::State;

pub(super) fn items(state: &State) -> &'static [Item] {
    if state.run.is_match_over() {
        &[Item::Rematch, Item::Leave]
    } else {
        &[Item::NextRound]
    }
}

pub(super) fn advance(visit: &mut Visit) {
    match visit.choose() {
        Some(Item::NextRound) => {
            visit.state.referee(visit.drawings).enter_next_garden();
            playing::open_garden(visit.state);
        }
        Some(Item::Rematch) => playing::start_again(visit.state, 1, visit.drawings),
        Some(Item::Leave) if visit.has_final_say() => to_title(visit.state),
        _ => end::take_shortcut(visit),
    }
}
