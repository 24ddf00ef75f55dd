//! From version 1's state to today's, field by field.

use bytemuck::{Zeroable, must_cast};

use super::layout as old;
use crate::base::{Frames, Speed};
use crate::bots::Bot;
use crate::game::State;
use crate::game::hints::{Hint, Hints};
use crate::game::modes::rivals::Contest;
use crate::game::modes::{Mode, harvest, rivals};
use crate::game::rankings::Table;
use crate::game::recorder::Recording;
use crate::game::rules::{Edition, Rules, Terms};
use crate::game::run::{Outcome, Run};
use crate::game::screens::{Menu, Screen};
use crate::game::soundtrack::{Soundtrack, ToolSound};
use crate::garden::{Garden, LONGEST_SIDE, Part, ToolKind};
use crate::world::cues::Cues;
use crate::world::{CueKind, Laws, Walker, World};

/// Copies the fields that have kept their name and meaning. One whose size changes will not compile.
macro_rules! carry {
    ($old:expr => $new:expr; $($field:ident)+) => {{ $($new.$field = must_cast($old.$field);)+ }};
}

/// Fills `state`, and tells whether `old` was in range.
pub fn convert(old: &old::State, state: &mut State) -> bool {
    if old.garden.width.max(old.garden.height) > LONGEST_SIDE {
        return false;
    }
    bytemuck::write_zeroes(state);
    carry!(old => state; input_hash frame adopted);
    carry!(old => state.previous_input; keys pads cheats);
    carry!(old => state.keepsakes; options last_name);
    for (table, ranking) in Table::ALL.into_iter().zip(old.rankings) {
        state.keepsakes.rankings[table] = must_cast(ranking);
    }
    rules(&old.rules, &mut state.rules);
    menu(&old.menu, &mut state.menu);
    run(&old.run, &mut state.run);
    cues(old, &mut state.world.cues);
    // Version 1 kept a tool in the place of its kind. Now those at work close ranks.
    let at_work = (0..4).filter(|&kind| (1..10).contains(&old.play.tools[kind].activity));
    let at_work: arrayvec::ArrayVec<_, 4> = at_work.collect();
    soundtrack(&old.soundtrack, &at_work, &mut state.soundtrack);
    for (gardener, new) in old.play.gardeners.iter().zip(&mut state.run.bots) {
        bot(&gardener.bot, &at_work, new);
    }
    figures(old, &at_work, &mut state.world);
    world(old, state);
    true
}

fn rules(old: &old::Rules, new: &mut Rules) {
    carry!(old => new; levels_fingerprint map_fingerprint level_count emblem);
    new.terms = terms(&old.terms);
    for (old, new) in old.levels.iter().zip(&mut new.levels) {
        carry!(old => new; seed soil tool_speed clock_seconds width height tools drawing);
    }
}

fn terms(old: &old::Terms) -> Terms {
    let mut new = Terms::zeroed();
    carry!(old => new; points_per_soil points_per_bell points_per_tool rain rebuild gardener_speed
        tool_speed rusty_percent lives flat_tool_points);
    new
}

fn menu(old: &old::Menu, new: &mut Menu) {
    carry!(old => new; age idle held repeat name party screen previous cursor question table
        lower_case drawing sequel);
    contest(old.contest, &mut new.contest);
    // The Estate now heads these two lists.
    if matches!(new.screen.get(), Screen::Modes | Screen::Lobby) {
        new.cursor = new.cursor.saturating_add(1);
    }
}

fn contest(old: old::Contest, new: &mut Contest) {
    carry!(old => new; wins skill five_rounds empty_places ended_early);
}

fn run(old: &old::Run, new: &mut Run) {
    carry!(old => new; id seed garden_number album mode drawing outcome together cheated
        chosen_cheats frontend_cheats cheat_panel);
    new.recorder.status.set(Recording::Broken);
    contest(old.contest, &mut new.contest);
    hints(old.hints, &mut new.hints);
}

fn hints(old: old::Hints, new: &mut Hints) {
    use Hint::{Blossom, Bramble, Burrow, Butterfly, Rain, Sow, Streak};
    let [mower, rake, barrow, shears] = ToolKind::FIRST_FOUR.map(Part::Tool).map(Hint::About);
    let listed = [
        Sow, mower, rake, barrow, shears, Rain, Bramble, Blossom, Streak, Burrow, Butterfly,
    ];
    for (place, hint) in listed.into_iter().enumerate() {
        new.due |= hint.bit() * u64::from(old.due >> place & 1);
        new.given |= hint.bit() * u64::from(old.given >> place & 1);
    }
    new.show(
        listed
            .get(usize::from(old.showing.wrapping_sub(1)))
            .copied(),
    );
    carry!(old => new; age);
}

fn cues(old: &old::State, new: &mut Cues) {
    use CueKind::{Caught, MowerBumped, ToolBroken};
    new.next = old.next_cue;
    for (old, new) in old.cues.iter().zip(&mut new.ring) {
        carry!(old => new; points age spot kind who detail);
        // Tools were counted from 0.
        match new.kind.get() {
            Some(Caught) => new.detail = new.detail.wrapping_add(1),
            Some(kind) if (ToolBroken.index()..=MowerBumped.index()).contains(&kind.index()) => {
                new.who = new.who.wrapping_add(1);
            }
            _ => {}
        }
    }
}

fn soundtrack(old: &old::Soundtrack, at_work: &[usize], new: &mut Soundtrack) {
    use ToolSound::{Charging, Rusty, Squeezing, Winding, Working};
    const LISTED: [ToolSound; 8] = [
        Working, Working, Working, Working, Charging, Winding, Rusty, Squeezing,
    ];
    carry!(old => new; position theme fade fullness unpaused frames_since_pause rain ear);
    for (&kind, new) in at_work.iter().zip(&mut new.tools) {
        let old = old.tools[kind];
        carry!(old => new; presence nearness place);
        new.sound
            .set(LISTED.get(usize::from(old.sound.wrapping_sub(1))).copied());
        new.kind = ToolKind::FIRST_FOUR[kind].id();
    }
}

fn bot(old: &old::Bot, at_work: &[usize], new: &mut Bot) {
    carry!(old => new; dice planned_at until_glance skill held plants_no_brambles ignores_streak resolve);
    for (slot, &kind) in at_work.iter().enumerate() {
        carry!(old.seen[kind] => new.seen[slot]; spot heading look);
        carry!(old.noticed[kind] => new.noticed[slot]; spot heading look);
    }
}

fn walker(old: old::Walker, new: &mut Walker) {
    carry!(old => new; spot offset heading);
}

fn figures(old: &old::State, at_work: &[usize], world: &mut World) {
    let play = &old.play;
    for (old, new) in play.gardeners.iter().zip(&mut world.gardeners) {
        carry!(old => new; score start came_from flowers condition_age safe idle glance role
            condition wish second_wish seeds);
        carry!(old.streak => new.streak; steps sown trodden);
        walker(old.walker, &mut new.walker);
    }
    for (old, new) in play.trails.iter().zip(&mut world.trails) {
        carry!(old => new; newest length unwashed unbroken);
        for (old, new) in old.ring.iter().zip(&mut new.ring) {
            carry!(old => new; made_at spot heading sowed);
        }
    }
    for (&kind, new) in at_work.iter().zip(&mut world.tools) {
        carry!(play.tools[kind] => new; porch target timer activity_age until_winding patience
            activity intent rusty);
        walker(play.tools[kind].walker, &mut new.walker);
        (new.kind, new.shed) = (
            ToolKind::FIRST_FOUR[kind].id(),
            must_cast(old.garden.sheds[kind]),
        );
    }
    for (old, new) in play.brambles.iter().zip(&mut world.brambles.0) {
        carry!(old => new; spot left);
    }
    carry!(play.butterfly => world.butterfly; left visits);
    walker(play.butterfly.walker, &mut world.butterfly.walker);
}

/// Version 1 asked the mode and the options as it went. A World is told beforehand.
fn world(old: &old::State, state: &mut State) {
    let (run, world) = (&state.run, &mut state.world);
    carry!(old.run => world; score next_extra_life lives);
    carry!(old.play => world; clock time bonus dice phase_age rain work_left work_total bells_left
        phase season broken_in_shower);
    carry!(old.play.harvest => world.harvest; dice until_windfall kind gathered nuts_to_fall);
    world.cheats = run.lasting_cheats();
    world.has_won.set(run.outcome.get() == Outcome::Won);
    world.butterfly.species = run.butterfly();

    world.garden = Garden::blank(old.garden.width, old.garden.height);
    carry!(old.garden => world.garden; start);
    for spot in world.garden.spots() {
        world.garden.set(spot, old.garden.tile(spot));
    }

    let laws = terms(&old.run.terms).laws(Edition::First);
    let laws = match run.mode.get() {
        Mode::Rivals => rivals::laws(laws),
        _ if world.is_harvest() => harvest::laws(laws),
        _ => laws,
    };
    world.laws = Laws {
        clock: old.play.full_clock,
        tool_speed: Speed(old.play.tool_speed),
        shower: Frames(old.play.shower),
        ..state.keepsakes.options.pace().applied_to(laws)
    };
}
