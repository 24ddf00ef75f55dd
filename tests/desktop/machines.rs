//! Sound devices that are not the usual ones.

use std::fs;

use crate::player::Player;
use crate::wait_for;

#[test]
fn a_sound_device_that_comes_late_is_played_on() {
    let player = Player::new();
    let game = player.start(None);
    wait_for("the complaint", || {
        player.terminal().contains("without sound").then_some(())
    });
    // A device that takes sound as fast as it comes, so it writes into a pipe that is read briefly.
    let heard = player.home.path().join("heard");
    let device = format!(
        "pcm.default {{ type file slave.pcm {{ type null }} file \"|tr -d '\\\\000' | head -c 1000 >{}\" }}",
        heard.display()
    );
    player.put("alsa.conf", &device);
    wait_for("sound", || {
        fs::read(&heard).ok().filter(|sound| sound.len() == 1000)
    });
    game.close();
    let terminal = player.terminal();
    assert!(
        terminal.matches("without sound").count() == 1 && !terminal.contains("ALSA lib"),
        "{terminal}"
    );
}
