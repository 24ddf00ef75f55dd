//! A file's findings as one line of JSON. `docs/formats.md` promises these keys.

use serde::Serialize;

use super::replay::{Played, ReplayReport};
use super::{Findings, summary};
use crate::content::{Content, Problem};
use crate::game::{Drawing, share};
use crate::garden::{Cover, Garden, Part, Tile};
use crate::save::score_list::Listed;

#[derive(Serialize)]
struct FileReport<'a> {
    file: &'a str,
    ok: bool,
    errors: Vec<Remark<'a>>,
    warnings: Vec<Remark<'a>>,
    gardens: Vec<GardenReport>,
    scores: Vec<Listed<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<ReplayReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<PackReport<'a>>,
}

#[derive(Serialize)]
struct PackReport<'a> {
    name: &'a str,
    author: &'a str,
}

#[derive(Serialize)]
struct Remark<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    message: &'a str,
}

#[derive(Serialize)]
struct GardenReport {
    name: String,
    width: u8,
    height: u8,
    soil: u16,
    tools: Vec<String>,
    things: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

impl Findings {
    /// # Panics
    /// Never: a report is plain data.
    #[must_use]
    pub fn json(&self) -> String {
        let lists = self.scores.iter().flatten();
        let entries = lists.flat_map(|list| list.ranking.entries());
        let legs = self.played.iter().flat_map(|played| &played.replay.legs);
        let pack = (self.content.as_ref()).filter(|it| it.rules.pack_size() > 0);
        let report = FileReport {
            pack: pack.map(|content| PackReport {
                name: &content.drawings.pack.name,
                author: &content.drawings.pack.author,
            }),
            file: &self.file,
            ok: self.errors.is_empty(),
            errors: self.errors.iter().map(remark).collect(),
            warnings: self.warnings().map(remark).collect(),
            gardens: self
                .content
                .iter()
                .flat_map(gardens)
                .chain(legs.map(|leg| garden(leg.name.clone(), &leg.course.garden)))
                .collect(),
            replay: self.played.as_ref().map(Played::report),
            scores: entries.map(Listed::from).collect(),
        };
        serde_json::to_string(&report).expect("a report is plain data")
    }
}

fn remark(problem: &Problem) -> Remark<'_> {
    Remark {
        file: &problem.file,
        line: problem.line,
        column: problem.column,
        message: &problem.cause,
    }
}

fn gardens(content: &Content) -> Vec<GardenReport> {
    let loaded = content.drawings.loaded();
    let level = |index: usize| {
        let of_tour = || content.drawings.of_level(&content.rules, index as u16 + 1);
        let drawing = loaded.get(index).or_else(of_tour);
        let name = drawing.map(|drawing| drawing.name.clone());
        let name = name.filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| format!("Garden {}", index + 1));
        garden(name, &content.own_garden(index)).with_code(drawing)
    };
    (0..content.own_gardens()).map(level).collect()
}

fn garden(name: String, garden: &Garden) -> GardenReport {
    let things = [
        ("bell", garden.count(Cover::Bell) > 0),
        ("gate", garden.find(Tile::GATE).next().is_some()),
        ("burrow", summary::burrow_pairs(garden) > 0),
    ];
    let things = things.into_iter().filter(|&(_, is_there)| is_there);
    let later = garden.parts().filter(|part| !matches!(part, Part::Tool(_)));
    let tools = summary::tools(garden);
    GardenReport {
        name,
        width: garden.width(),
        height: garden.height(),
        soil: garden.soil(),
        tools: tools.iter().map(|tool| tool.to_lowercase()).collect(),
        things: things
            .map(|(thing, _)| thing.into())
            .chain(later.map(Part::key))
            .collect(),
        code: None,
    }
}

impl GardenReport {
    /// No sign draws a shut shed, so no code holds one.
    fn with_code(self, drawing: Option<&Drawing>) -> Self {
        let is_shut = |tile: Tile| matches!(tile.tenant(), Some((_, false)));
        let drawing = drawing.filter(|it| it.garden.find_where(is_shut).next().is_none());
        Self {
            code: drawing.map(share::encode),
            ..self
        }
    }
}
