//! Gardens whose slow work waits, so that a file past a limit is refused without it.

use super::problem::{Fault, Warnings};
use crate::game::Drawing;

type Outcome = Result<Drawing, Fault>;

/// A maze that has been measured, and has yet to be laid out, furnished and walked through.
pub struct Draft {
    work: Box<dyn FnOnce(&mut Warnings) -> Outcome>,
    is_past_limit: bool,
}

impl Draft {
    pub fn new(work: impl FnOnce(&mut Warnings) -> Outcome + 'static) -> Self {
        Self {
            work: Box::new(work),
            is_past_limit: false,
        }
    }

    pub fn refused(fault: Fault) -> Self {
        Self {
            is_past_limit: fault.is_past_limit(),
            work: Box::new(|_| Err(fault)),
        }
    }

    /// With `work` done round its own, which that must call for.
    pub fn wrapped(self, work: impl FnOnce(Self, &mut Warnings) -> Outcome + 'static) -> Self {
        Self {
            is_past_limit: self.is_past_limit,
            work: Box::new(|warnings| work(self, warnings)),
        }
    }

    /// With a name, unless it has one.
    pub fn named(self, name: String) -> Self {
        self.wrapped(|draft, warnings| {
            let mut drawing = draft.finish(warnings)?;
            if drawing.name.is_empty() {
                drawing.name = name;
            }
            Ok(drawing)
        })
    }

    pub fn map_fault(self, change: impl FnOnce(Fault) -> Fault + 'static) -> Self {
        self.wrapped(|draft, warnings| draft.finish(warnings).map_err(change))
    }

    pub fn finish(self, warnings: &mut Warnings) -> Outcome {
        (self.work)(warnings)
    }
}

/// The gardens, or the fault of each that has one. If any are past a limit, only theirs are told.
pub fn finish_all(
    mut drafts: Vec<Draft>,
    warnings: &mut Warnings,
) -> Result<Vec<Drawing>, Vec<Fault>> {
    if drafts.iter().any(|draft| draft.is_past_limit) {
        drafts.retain(|draft| draft.is_past_limit);
    }
    let (mut drawings, mut faults) = (Vec::new(), Vec::new());
    for draft in drafts {
        match draft.finish(warnings) {
            Ok(drawing) => drawings.push(drawing),
            Err(fault) => faults.push(fault),
        }
    }
    if faults.is_empty() {
        Ok(drawings)
    } else {
        Err(faults)
    }
}
