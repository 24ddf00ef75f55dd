//! The kinds of game. A mode builds Courses and reads Reports; it knows no screen.

mod endless;
pub mod estate;
pub mod harvest;
pub mod my_garden;
pub mod packet;
mod race;
pub mod rivals;
pub mod tour;

use bytemuck::Zeroable;

use super::options::Options;
use super::rules::Edition;
use super::run::{Outcome, Run};
use super::shed::Shed;
use super::{Drawing, Drawings, Rules};
use crate::base::dice::stir;
use crate::bots::{Bot, Skill};
use crate::world::{
    Course, CueKind, Finish, GARDENERS, Laws, Party, Phase, Press, Report, Role, World,
};
use rivals::Contest;

stored_enum! {
    /// Together is no mode of its own: it is any but Rivals with company.
    pub enum Mode { Tour, Endless, MyGarden, Rivals, Estate, Packet, Shed, Race }
}

/// What is chosen before a run.
#[derive(Clone, Copy)]
pub struct Lineup {
    /// Not 0.
    pub id: u64,
    pub mode: Mode,
    pub garden_number: u16,
    /// My garden's place, as `Drawings::at_place` takes it.
    pub drawing: u8,
    pub packet: u32,
    pub contest: Contest,
    pub roles: [Role; GARDENERS],
    /// How well the bots among `roles` play.
    pub skill: Skill,
}

/// Runs one run: it hands the World its gardens, and judges what comes of them.
pub struct Referee<'a> {
    pub run: &'a mut Run,
    pub world: &'a mut World,
    pub rules: &'a Rules,
    pub options: Options,
    pub drawings: &'a Drawings,
    pub shed: &'a Shed,
}

/// What follows a garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Next {
    /// Another garden, or the scene that ends the run.
    PlayOn,
    /// A round of Rivals is over, and the next waits to be asked for.
    Standings,
}

impl<'a> Referee<'a> {
    pub fn start(&mut self, lineup: &Lineup) {
        let run = &mut *self.run;
        *run = Run::zeroed();
        (run.id, run.seed) = (lineup.id, lineup.id);
        (run.garden_number, run.drawing) = (lineup.garden_number, lineup.drawing);
        run.mode.set(lineup.mode);
        if let Some(index) = run.pack_index() {
            // A level that is generated must be the same on every try, to have records.
            (run.garden_number, run.seed) = (index as u16 + 1, 0);
        }
        let is_level = run.pack_index().is_some() && self.rules.level_at(run.drawing).is_some();
        if is_level || matches!(lineup.mode, Mode::Tour | Mode::Endless) {
            run.edition.set(self.options.edition(self.rules));
        }
        let drawing = run.drawing(self.rules, self.drawings);
        let header = drawing.and_then(|drawing| drawing.header.as_ref());
        if let Some(header) = header.filter(|_| lineup.mode == Mode::Estate) {
            run.edition.set(header.edition);
        }
        if lineup.mode == Mode::Packet {
            run.packet.number = lineup.packet;
            run.edition.set(Edition::Second);
        }
        let laws = self.rules.terms.laws(run.edition.get());
        let players = lineup.roles.iter().filter(|&&role| role == Role::Player);
        run.together.set(players.count() > 1);

        let configured = match lineup.mode {
            Mode::MyGarden | Mode::Estate if !is_level => my_garden::LIVES,
            _ => self.rules.terms.lives,
        };
        let mut party = Party::new(lineup.roles, self.options.lives().count(configured).max(1));
        match lineup.mode {
            Mode::Tour | Mode::MyGarden | Mode::Estate => {}
            Mode::Endless => endless::prepare(run, &mut party, &self.options, &laws),
            Mode::Rivals => rivals::prepare(run, &mut party, lineup.contest),
            Mode::Shed | Mode::Packet => party.lives = my_garden::LIVES,
            Mode::Race => race::prepare(&mut party, self.drawings.replay_under(self.rules)),
        }
        run.bots = std::array::from_fn(|who| Bot::new(lineup.skill, stir(run.id, who as u64)));
        self.enter(false, &party);
    }

    /// The run's edition, as the config amends it.
    fn laws(&self) -> Laws {
        self.rules.terms.laws(self.run.edition.get())
    }

    /// The garden that the run has come to, or the harvest round after it.
    pub fn course(&self, is_harvest: bool) -> Course {
        let (run, pace) = (&*self.run, self.options.pace());
        match run.mode.get() {
            _ if is_harvest => self.seeded(harvest::course),
            Mode::Tour => self.seeded(tour::course),
            Mode::Endless => self.seeded(endless::course),
            Mode::MyGarden => self.seeded(my_garden::course),
            Mode::Rivals => self.seeded(rivals::course),
            Mode::Estate => self.seeded(estate::course),
            Mode::Packet => packet::course(run.packet.number, run.garden_number, pace),
            Mode::Shed => self.shed_course(),
            Mode::Race => race::course(self),
        }
    }

    // These are out of line, or a Course of each would lie on a small stack under all the others.
    #[inline(never)]
    fn shed_course(&self) -> Course {
        self.shed.slot(self.run.drawing).course()
    }

    /// What `lay_out` gives, at the chosen pace and with this run's dice.
    #[inline(never)]
    fn seeded(&self, lay_out: fn(&Referee) -> Course) -> Course {
        let mut course = lay_out(self);
        course.laws = self.options.pace().applied_to(course.laws);
        // A garden with a header plays the same on every try.
        if self.run.mode.get() == Mode::Tour || self.drawing().is_none_or(|it| it.header.is_none())
        {
            course.seed = stir(self.run.id, self.run.garden_number.into());
            course.butterfly = self.run.butterfly();
        }
        course
    }

    fn drawing(&self) -> Option<&'a Drawing> {
        self.run.drawing(self.rules, self.drawings)
    }

    /// What a replay calls that garden.
    pub fn garden_name(&self) -> String {
        let name = match self.run.mode.get() {
            Mode::Packet => return packet::name(self.run.packet.number, self.run.garden_number),
            Mode::Race => race::legs_left(self).first().map(|leg| &leg.name),
            _ => self.drawing().map(|drawing| &drawing.name),
        };
        name.cloned().unwrap_or_default()
    }

    // Out of line, or its callers would each have a Course on a small stack.
    #[inline(never)]
    fn enter(&mut self, is_harvest: bool, party: &Party) {
        self.world.begin(&self.course(is_harvest), party);
        match self.run.mode.get() {
            Mode::Tour => tour::plan_lesson(self),
            Mode::Packet => packet::plan_lesson(self),
            _ => {}
        }
    }

    pub fn enter_next_garden(&mut self) {
        self.run.garden_number = self.run.garden_number.saturating_add(1);
        self.enter(false, &self.world.party());
    }

    /// Plays one frame, with the bots at their own pads.
    pub fn step(&mut self, pads: &[Press; GARDENERS]) -> (Report, Next) {
        let Self { run, world, .. } = self;
        if matches!(run.mode.get(), Mode::Tour | Mode::Packet) && world.is_playing() {
            run.hints.advance(world);
        }
        let report = world.step(|world, who| match world.gardeners[who].role.get() {
            Role::Bot => run.bots[who].press(world, who),
            _ => pads[who],
        });
        run.learn_from(&report);
        if let Some(finish) = report.finish {
            self.judge(finish);
        }
        let next = if report.moves_on {
            self.move_on()
        } else {
            Next::PlayOn
        };
        (report, next)
    }

    fn judge(&mut self, finish: Finish) {
        if self.run.mode.get() == Mode::Packet {
            self.run.packet.note(self.run.garden_number, self.world);
        }
        match finish {
            Finish::Lost => self.end(Outcome::Lost),
            _ if self.run.mode.get() == Mode::Rivals => rivals::judge_round(self.run, self.world),
            // A win goes straight to the ending, so that its score is safe as soon as can be.
            _ if self.is_last_garden() => self.end(Outcome::Won),
            Finish::Done | Finish::TimeUp => {}
        }
    }

    /// Leaves a garden that was finished or skipped.
    fn move_on(&mut self) -> Next {
        match self.run.mode.get() {
            _ if self.is_last_garden() => self.end(Outcome::Won),
            Mode::Rivals => return Next::Standings,
            Mode::Endless if harvest::is_due(self) => self.enter(true, &self.world.party()),
            _ => self.enter_next_garden(),
        }
        Next::PlayOn
    }

    pub fn skip_garden(&mut self) -> Next {
        if self.run.mode.get() == Mode::Rivals && self.world.phase.get() != Phase::Cleared {
            let finish = self.world.finish();
            self.judge(finish);
        }
        self.move_on()
    }

    /// Begins the scene that ends the run.
    pub fn end(&mut self, outcome: Outcome) {
        self.run.outcome.set(outcome);
        self.world.end(outcome == Outcome::Won);
        match outcome {
            Outcome::Won => _ = self.world.cues.announce(CueKind::Victory),
            Outcome::Lost => _ = self.world.cues.announce(CueKind::GameOver),
            Outcome::Restarted | Outcome::Left | Outcome::Quit => {}
        }
    }

    pub fn is_last_garden(&self) -> bool {
        match self.run.mode.get() {
            Mode::Tour => usize::from(self.run.garden_number) >= self.rules.tour().len(),
            Mode::MyGarden | Mode::Estate | Mode::Shed => true,
            Mode::Packet => self.run.garden_number >= packet::GARDENS,
            Mode::Race => race::legs_left(self).len() <= 1,
            Mode::Endless | Mode::Rivals => false,
        }
    }
}
