#!/usr/bin/env bash
# cross-browsers.sh SITE CORE CONTENT: holds the browser game, in three browsers, to a core of this machine's.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/tools.sh"
site=$1 core=$2 content=$3

need node chromium headless
WEBKIT='/usr/lib/*/webkit2gtk-4.*/MiniBrowser'
need_packages cc:gcc firefox-esr:firefox-esr "$WEBKIT:webkit2gtk-driver"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/site" "$work/home" "$work/firefox"
cp "$site"/{game.js,hedgebloom.wasm} "$ROOT"/web/cross/{player,recording}.js "$work/site"
cp "$content" "$work/site/content"
echo '<!doctype html><script type="module" src="player.js"></script>' >"$work/site/index.html"

# Each browser plays the whole game, and then its second half from the core's state.
cc -O2 "$ROOT/packaging/replay.c" -ldl -o "$work/replay"
for way in save load; do "$work/replay" "$core" "$content" $way "$work/site/half-time"; done >"$work/core"

export HOME=$work/home DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:
unset "${!XDG_@}"

# check NAME COMMAND...
check() {
  sh "$ROOT/packaging/loopback.sh" node "$ROOT/web/cross/run.js" "$work/site" "${content##*/}" "${@:2}" >"$work/browser"
  diff "$work/core" "$work/browser" || fail "$1 plays ${content##*/} differently"
  echo "ok: $1 plays ${content##*/}, and goes on from the core's state: $(tail -n 1 "$work/browser")"
}

chromium=("${CHROMIUM:-chromium}" --headless --disable-gpu --disable-quic --no-first-run --disable-sync
  --disable-background-networking --disable-component-update --user-data-dir="$work/chromium")
# It will not start as root otherwise.
[ "$(id -u)" != 0 ] || chromium+=(--no-sandbox)
check Chromium "${chromium[@]}"
check Firefox firefox-esr --headless --no-remote --profile "$work/firefox"
check WebKit xvfb-run -a "$(compgen -G "$WEBKIT" | tail -n 1)"
