#!/usr/bin/env bash
# short-game.sh FOLDER RETROARCH...: plays for a few seconds by remote control, and prints a screenshot's path.
set -euo pipefail
home=$1
shift

command_port=$((20000 + $$ % 5000 * 2))
pad_port=$((command_port + 1))
printf 'network_cmd_port = "%s"\nnetwork_remote_base_port = "%s"\n' $command_port $pad_port >>"$home/retroarch.cfg"
"$@" -v >"$home/retroarch.log" 2>&1 &
retroarch=$!
trap 'kill $retroarch 2>/dev/null || true' EXIT
exec 3<>"/dev/udp/127.0.0.1/$command_port" 4>"/dev/udp/127.0.0.1/$pad_port"

keep_waiting() {
  if ! kill -0 $retroarch 2>/dev/null || [ $SECONDS -gt 180 ]; then
    echo "error: the game did not play. RetroArch's log is $home/retroarch.log" >&2
    exit 1
  fi
  sleep 0.05
}

# Reads system RAM into frame, score and screen.
look() {
  local ram
  until { printf 'READ_CORE_RAM 0 16' >&3 && read -ra ram < <(timeout 2 dd bs=256 count=1 status=none <&3) &&
    [ ${#ram[@]} = 18 ]; } 2>/dev/null; do
    keep_waiting
  done
  frame=$((16#${ram[5]}${ram[4]}${ram[3]}${ram[2]}))
  score=$((16#${ram[13]}${ram[12]}${ram[11]}${ram[10]}))
  screen=$((16#${ram[16]}))
}

# pad BUTTON PRESSED, as the 20 bytes that RetroArch's network pad reads.
pad() { printf '\0\0\0\0\1\0\0\0\0\0\0\0%b\0\0\0%b\0\0\0' "\\x$1" "\\x$2" >&4; }

# hold BUTTON FRAMES
hold() {
  local until=$((frame + $2))
  pad "$1" 1
  while look && [ $frame -lt $until ]; do keep_waiting; done
  pad "$1" 0
}

readonly UP=4 DOWN=5 LEFT=6 RIGHT=7 A=8 PLAY=2
look
while [ $screen != $PLAY ]; do hold $A 8; done
for button in $LEFT $UP $RIGHT $DOWN $RIGHT $UP $LEFT $UP $RIGHT $DOWN; do hold "$button" 36; done

printf SCREENSHOT >&3
until shot=$(compgen -G "$home/screenshots/*.png") && tail -c 8 "$shot" | grep -qa IEND; do keep_waiting; done
printf QUIT >&3
wait $retroarch
mv "$shot" "$home/screenshot.png"
echo "Played $frame frames and scored $score. The screenshot is:"
echo "$home/screenshot.png"
