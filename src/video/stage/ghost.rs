//! The ghost of a best try: a pale Sorrel, who casts no shadow and touches nothing.

use super::brush::Brush;
use crate::video::art::Action;
use crate::video::paint::Ink;
use crate::world::replay::Haunt;
use crate::world::{Condition, World};

/// She cheers for this long where she finished, and fades as she does.
const LINGERS: u32 = 48;

pub fn draw(brush: &mut Brush, world: &World, haunt: &Haunt) {
    let Some(last) = haunt.poses.len().checked_sub(1) else {
        return;
    };
    let (pose, since) = (
        haunt.poses[last.min(world.time as usize)],
        world.time.saturating_sub(last as u32),
    );
    if since >= LINGERS || !world.is_playing() {
        return;
    }
    let action = match pose.condition {
        _ if since > 0 && haunt.splits.0[3] > 0 => Action::Cheering,
        Condition::Walking => Action::Walking(pose.facing, world.time / 5),
        Condition::Standing => Action::Standing(pose.facing),
        Condition::Napping | Condition::Caught => Action::Napping,
    };
    let (x, y) = brush.at(pose.walker.position());
    let sprite = brush.art.gardener(brush.size, 0, action);
    let faded = |opacity: u32| (opacity * (LINGERS - since) / LINGERS) as u8;
    brush.fade(sprite, (x, y - 2), faded(215));
    brush.veil(sprite, (x, y - 2), Ink::WHITE, faded(125));
}
