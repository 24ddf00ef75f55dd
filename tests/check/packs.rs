//! A pack that is one text.

use serde_json::{Value, json};

use crate::Folder;

const LANES: &str = "hedgebloom pack 1\nname: Lanes\nauthor: Ada\n\
    garden: Short\nmap:\nWWWWWW\nWP--BW\nWWWWWW\n\
    garden: Long\nmap:\nWWWWWWWW\nWP----BW\nWWWWWWWW\n";

#[test]
fn a_packs_gardens_are_listed_drawn_and_rated() {
    let folder = Folder::with(&[("lanes.hedge", LANES)]);
    let report: Value = serde_json::from_str(&folder.check("lanes.hedge --json").out).unwrap();
    assert_eq!(report["pack"], json!({"name": "Lanes", "author": "Ada"}));
    let gardens = report["gardens"].as_array().unwrap().iter();
    let gardens: Vec<_> = gardens.map(|it| json!([it["name"], it["soil"]])).collect();
    assert_eq!(gardens, [json!(["Short", 2]), json!(["Long", 4])]);

    let out = folder.check("lanes.hedge --rate --preview lanes.png").out;
    assert!(
        out.contains("Short, in 10 tries") && out.contains("Long, in 10 tries"),
        "{out}"
    );
    assert_eq!(out.matches("    bountiful: ").count(), 2);
    folder.check("lanes.hedge --preview long.png --level 2");
    assert!(folder.picture("lanes.png").0 > 2 * folder.picture("long.png").0);
}

#[test]
fn every_broken_garden_is_named() {
    let folder = Folder::with(&[("lanes.hedge", &LANES.replace("WP", "W-"))]);
    let outcome = folder.check("lanes.hedge");
    assert_eq!(outcome.status, Some(1));
    for garden in ["garden 1", "garden 2"] {
        assert!(
            outcome
                .err
                .contains(&format!("{garden}: the map has no start")),
            "{outcome:?}"
        );
    }
}
