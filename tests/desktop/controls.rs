//! A key of the player's own choosing, and the mouse.

use crate::player::Player;
use crate::wait_for;

#[test]
fn a_rebound_key_is_remembered_and_leads_to_the_shed_where_the_mouse_paints() {
    let player = Player::new();
    let game = player.start(None);
    // The last setting is the controls, whose first is Up.
    game.press("F1 Up Return Return");
    let key = wait_for("the key", || {
        game.press("g");
        player.setting("key_up")
    });
    assert_eq!(key, "G");
    game.close();

    let game = player.start(None);
    game.press("Return g Return Return Return");
    let garden = || String::from_utf8(player.data("shed/garden-01.hedge")?).ok();
    let hedges = |text: String| text.matches('W').count();
    let blank = hedges(wait_for("a blank garden", garden));
    game.xdotool("mousemove --window WINDOW 200 160 mousedown 1");
    game.xdotool("mousemove --window WINDOW 440 160 mouseup 1");
    let drawn = wait_for("a hedge", || garden().map(hedges).filter(|&it| it > blank));
    assert!(drawn > blank + 6, "{drawn} hedges, from {blank}");
}
