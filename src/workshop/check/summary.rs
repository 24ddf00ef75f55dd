//! Says in words what the loader understood.

use std::iter;

use crate::base::units::FRAMES_PER_SECOND;
use crate::base::{Direction, Frames, Speed};
use crate::content::{Content, Kind};
use crate::game::header::Header;
use crate::game::pack::Pack;
use crate::game::{Drawing, Rules};
use crate::garden::hedges::Hedge;
use crate::garden::paths::quick_route;
use crate::garden::{Cover, Emblem, Garden, Growth, Part, Tile};
use crate::save::score_list::ScoreList;

/// A heading, then indented lines.
pub fn of_content(content: &Content) -> String {
    let mut lines = match (&content.drawings.map, content.kind) {
        (_, Kind::Packet) => packet(content),
        (Some(map), _) => vec![
            format!("the map \"{}\", for My garden", map.name),
            ground(&map.garden),
            figures(map.header.as_ref(), &map.garden, content),
        ],
        (None, Kind::Blank) => vec!["blank, so it starts the built-in game".into()],
        (None, Kind::Pack) => pack(content),
        (None, _) => config(content),
    };
    if !content.warnings.is_empty() {
        lines.push("it loads, with the warnings above".into());
    }
    lines.join("\n  ") + "\n"
}

/// The scores that the game would take from a list.
pub fn of_scores(
    ScoreList {
        ranking, skipped, ..
    }: &ScoreList,
) -> String {
    let kept = counted(ranking.entries().count(), "score");
    let mut lines = vec![format!(
        "a score list: {kept} would be imported, and {skipped} skipped"
    )];
    lines.extend(ranking.entries().map(|entry| {
        let mark = if entry.cheated.get() {
            " (cheated)"
        } else {
            ""
        };
        format!("{:>10} {}{mark}", entry.score, entry.name.as_str())
    }));
    lines.join("\n  ") + "\n"
}

fn credit(content: &Content) -> String {
    let Pack { name, author, .. } = &content.drawings.pack;
    match author.as_str() {
        "" => format!("\"{name}\""),
        _ => format!("\"{name}\" by {author}"),
    }
}

fn pack(content: &Content) -> Vec<String> {
    let gardens = &content.drawings.pack.gardens;
    let count = counted(gardens.len(), "garden");
    let mut lines = vec![format!(
        "the pack {}, of {count}, for My garden",
        credit(content)
    )];
    for (number, drawing) in (1..).zip(gardens) {
        lines.extend([
            format!("garden {number}: {}", quoted_name(drawing)),
            format!("  {}", ground(&drawing.garden)),
            format!(
                "  {}",
                figures(drawing.header.as_ref(), &drawing.garden, content)
            ),
        ]);
    }
    lines
}

fn packet(content: &Content) -> Vec<String> {
    let number = content.rules.packet().unwrap_or_default();
    let line = |index| {
        format!(
            "garden {}: {}",
            index + 1,
            ground(&content.own_garden(index))
        )
    };
    let gardens = (0..content.own_gardens()).map(line);
    iter::once(format!("seed packet {number}"))
        .chain(gardens)
        .collect()
}

fn quoted_name(drawing: &Drawing) -> String {
    match drawing.name.as_str() {
        "" => "drawn".to_owned(),
        name => format!("\"{name}\""),
    }
}

fn config(content: &Content) -> Vec<String> {
    let Rules { terms, emblem, .. } = *content.rules;
    let count = content.rules.tour().len();
    let mut lines = vec![
        match content.kind {
            Kind::Mazes => format!("a pack of {}", counted(count, "level")),
            _ => format!("a config with {}", counted(count, "level")),
        },
        format!(
            "edition {}, lives {}, emblem {}, highscore_filename \"{}\"",
            content.rules.edition.get().index() + 1,
            terms.lives,
            emblem_name(emblem),
            content.highscore_path
        ),
        format!(
            "points_per_soil {}, points_per_bell {}, points_per_tool {}",
            terms.points_per_soil, terms.points_per_bell, terms.points_per_tool
        ),
        format!(
            "rain_time {}, rain_speed_factor {}, tool_respawn_delay {}",
            seconds(terms.rain),
            ratio(terms.rusty_percent.into(), 100),
            seconds(terms.rebuild)
        ),
        format!(
            "player_speed {}, tool_speed {}, tool_speed_gain {}",
            tiles_per_second(terms.gardener_speed),
            tiles_per_second(terms.tool_speed),
            ratio(terms.tool_speed_gain(), 100)
        ),
    ];
    if content.rules.pack_size() > 0 {
        lines.push(format!("the title calls it {}", credit(content)));
    }
    lines.extend((0..count).flat_map(|index| level(content, index)));
    lines
}

fn level(content: &Content, index: usize) -> Vec<String> {
    let (rules, drawn) = (&content.rules, &content.drawings.levels);
    let level = &rules.levels[index];
    let or_if_zero = |number: u32, word: &str| match number {
        0 => word.to_owned(),
        _ => number.to_string(),
    };
    let pace = format!(
        "tool_speed {}, level_max_time {}",
        tiles_per_second(level.tool_speed),
        or_if_zero(level.clock_seconds.into(), "automatic")
    );
    let number = index + 1;
    let names: Vec<_> = level.parts.iter().map(Part::key).collect();
    let parts = if names.is_empty() {
        String::new()
    } else {
        format!("parts {}, ", names.join(" "))
    };
    let Some(drawing) = usize::from(level.drawing).checked_sub(1) else {
        return vec![format!(
            "level {number}: {}x{} cells, seed {}, soil {}, tools {}, {parts}{pace}",
            level.width,
            level.height,
            or_if_zero(level.seed, "random"),
            or_if_zero(level.soil.into(), "everywhere"),
            level.tools
        )];
    };
    let garden = content.example_garden(index);
    let name = quoted_name(&drawn[drawing]);
    vec![
        format!("level {number}: {name}, {pace}"),
        format!("  {}", ground(&garden)),
        format!("  {}", figures(None, &garden, content)),
    ]
}

fn ground(garden: &Garden) -> String {
    let mut hedge = Hedge::default();
    let buds = garden.find(Tile::hedge(Growth::Budding));
    let blossoms = buds.filter(|&spot| hedge.trace(garden, spot)).count();
    format!(
        "{}x{} tiles: {} of soil, {}, {}, {}, {}",
        garden.width(),
        garden.height(),
        garden.soil(),
        counted(garden.count(Cover::Bell).into(), "bell"),
        counted(blossoms, "blossom ring"),
        counted(burrow_pairs(garden), "burrow pair"),
        counted(garden.find(Tile::GATE).count(), "gate")
    )
}

pub fn burrow_pairs(garden: &Garden) -> usize {
    let towards = |way| {
        garden
            .spots()
            .filter_map(|spot| garden.burrow(spot, way))
            .count()
    };
    towards(Direction::Left) + towards(Direction::Up)
}

/// The names of the tools at work.
pub fn tools(garden: &Garden) -> Vec<String> {
    let at_work = garden.tools().into_iter();
    at_work.map(|(tool, _)| tool.name().into()).collect()
}

fn figures(header: Option<&Header>, garden: &Garden, content: &Content) -> String {
    let speed = header.map_or(content.rules.terms.gardener_speed, |it| it.gardener_speed);
    let tools = tools(garden);
    format!(
        "start at row {}, column {}; {}; a quick route takes {} s",
        garden.start.y + 1,
        garden.start.x + 1,
        if tools.is_empty() {
            "no tools".into()
        } else {
            tools.join(", ")
        },
        quick_route(garden, speed).div_ceil(FRAMES_PER_SECOND)
    )
}

fn emblem_name(emblem: Emblem) -> String {
    match emblem {
        Emblem::LEAF => "\"leaf\"".into(),
        _ => format!(
            "\"{}\"",
            String::from_utf8_lossy(bytemuck::bytes_of(&emblem)).trim()
        ),
    }
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

fn seconds(frames: Frames) -> f64 {
    ratio(frames.0, FRAMES_PER_SECOND as u16)
}

fn tiles_per_second(speed: Speed) -> f64 {
    ratio(speed.0, Speed::TILE_PER_SECOND)
}

/// To the fewest decimal places that give the same raw value, so 4.6 is not shown as 4.59375.
fn ratio(raw: u16, unit: u16) -> f64 {
    let exact = f64::from(raw) / f64::from(unit);
    let mut roundings = [10.0, 100.0]
        .into_iter()
        .map(|scale| (exact * scale).round() / scale);
    roundings
        .find(|rounded| (rounded * f64::from(unit)).round() as u16 == raw)
        .unwrap_or(exact)
}
