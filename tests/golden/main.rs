//! The main screens, pixel for pixel.
//!
//! After a change that is meant to show, `HEDGEBLOOM_BLESS=1 cargo test --test golden` writes the
//! pictures again. Look at them before you commit them.

use std::path::Path;

use hedgebloom::workshop::gallery::{Camera, Picture, shots};

const MAIN_SCREENS: [&str; 25] = [
    "title",
    "modes",
    "estate-midway",
    "card",
    "parts-small",
    "ghost-ahead",
    "packet-today",
    "shed-canvas",
    "picker",
    "options",
    "how-to-mower",
    "garden-start",
    "rain",
    "season-autumn",
    "tiny-garden",
    "together",
    "rivals",
    "cleared",
    "pause",
    "game-over",
    "victory",
    "name-entry",
    "rankings",
    "rivals-setup",
    "options-czech",
];

#[test]
fn the_main_screens_look_as_they_did() {
    let goldens = Path::new(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/golden/pictures"
    ));
    let blesses = std::env::var_os("HEDGEBLOOM_BLESS").is_some_and(|value| value == "1");
    let (mut camera, shots) = (Camera::default(), shots());
    let mut changes = Vec::new();
    for name in MAIN_SCREENS {
        let (_, take) = shots.iter().find(|(shot, _)| shot == name).expect(name);
        let (picture, file) = (camera.shoot(take), format!("{name}.png"));
        let change = match Picture::load(&goldens.join(&file)) {
            Ok(golden) if golden == picture => continue,
            Ok(golden) => {
                let pairs = golden.pixels.iter().zip(&picture.pixels);
                format!(
                    "{} pixels differ",
                    pairs.filter(|(was, is)| was != is).count()
                )
            }
            Err(error) => error.to_string(),
        };
        if blesses {
            picture.save(&goldens.join(&file)).unwrap();
        } else {
            let drawn = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&file);
            picture.save(&drawn).unwrap();
            changes.push(format!("{name}: {change}; it is now {}", drawn.display()));
        }
    }
    assert!(
        changes.is_empty(),
        "{}\nIf that is meant, run: HEDGEBLOOM_BLESS=1 cargo test --test golden",
        changes.join("\n")
    );
}
