#!/usr/bin/env bash
# run.sh [--debug]: starts the core in RetroArch, with settings of its own, on $HEDGEBLOOM_CONTENT if set.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/tools.sh"
cd "$ROOT"

content=${HEDGEBLOOM_CONTENT:-}
content=${content/#\~\//$HOME/}
[ -z "$content" ] || [ -f "${content%%.zip#*}" ] || [ -f "${content%%#*}" ] || fail "there is no file '$content'"

extension=so
if [ "$(uname)" = Darwin ]; then
  extension=dylib
  PATH=$PATH:/Applications/RetroArch.app/Contents/MacOS
fi
need retroarch
core=dist/hedgebloom_libretro.$extension
launcher=()
if [ "${1:-}" = --debug ]; then
  need rust debugger
  CARGO_PROFILE_DEV_DEBUG=true CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo build --locked --lib --target-dir target/gdb
  core=target/gdb/debug/libhedgebloom.$extension
  launcher=(gdb -q -ex run --args)
  export HEDGEBLOOM_DEBUG=1
fi

if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ $extension = dylib ]; then
  attended=true
  home=${XDG_DATA_HOME:-$HOME/.local/share}/hedgebloom/retroarch
  mkdir -p "$home"
  [ -f "$home/retroarch.cfg" ] || cat packaging/retroarch/{offline,player}.cfg >"$home/retroarch.cfg"
else
  attended=false
  need headless
  home=$ROOT/dist/run
  rm -rf "$home"
  mkdir -p "$home"
  cat packaging/retroarch/{offline,unattended}.cfg >"$home/retroarch.cfg"
fi

# Rewind and netplay are refused unless the core lies in the core folder with its .info.
mkdir -p "$home"/{cores,saves,states,system,screenshots,cheats}
rm -f "$home"/cores/{hedgebloom_libretro.*,core_info.cache} "$home/saves/hedgebloom/last-error.txt"
cp "$core" "$home/cores/hedgebloom_libretro.$extension"
cp info/hedgebloom_libretro.info "$home/cores/"
cp info/*.cht "$home/cheats/"
cat >"$home/folders.cfg" <<END
libretro_directory = "$home/cores"
libretro_info_path = "$home/cores"
savefile_directory = "$home/saves"
savestate_directory = "$home/states"
system_directory = "$home/system"
screenshot_directory = "$home/screenshots"
cheat_database_path = "$home/cheats"
sort_savefiles_enable = "false"
sort_savestates_enable = "false"
END

export XDG_CONFIG_HOME=$home/config
# RetroArch aborts at start where it finds no session bus.
export DBUS_FATAL_WARNINGS=0
retroarch=(retroarch -c "$home/retroarch.cfg" --appendconfig "$home/folders.cfg"
  -L "$home/cores/hedgebloom_libretro.$extension" ${content:+"$content"})

status=0
if $attended; then
  say "Arrows move, Enter confirms, Esc pauses, Tab rewinds, F1 opens RetroArch's menu. Saves: $home/saves"
  ${launcher[@]+"${launcher[@]}"} "${retroarch[@]}" || status=$?
else
  export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:
  if [ ${#launcher[@]} = 0 ]; then
    say "There is no display, so a short game is played under Xvfb."
    launcher=(bash packaging/short-game.sh "$home")
  fi
  sh packaging/loopback.sh xvfb-run -a "${launcher[@]}" "${retroarch[@]}" || status=$?
fi
# RetroArch exits on content that cannot be used without showing why.
if [ $status != 0 ] && [ -f "$home/saves/hedgebloom/last-error.txt" ]; then
  fail "$(cat "$home/saves/hedgebloom/last-error.txt")"
fi
exit $status
