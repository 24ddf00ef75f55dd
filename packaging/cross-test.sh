#!/usr/bin/env bash
# Unpacks dist/packages outside the checkout, and checks that every core plays the same game as x86-64's.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/tools.sh"
# shellcheck source=packaging/cross-tools.sh
. "$ROOT/packaging/cross-tools.sh"

[ "$(uname -sm)" = "Linux x86_64" ] || fail "the cross test runs on x86-64 Linux."
need_packages unzip:unzip readelf:binutils qemu-aarch64:qemu-user wine:wine '/usr/lib/wine/wine64:wine64' \
  /usr/aarch64-linux-gnu/lib/libc.so.6:libc6-arm64-cross /usr/arm-linux-gnueabihf/lib/libc.so.6:libc6-armhf-cross
need retroarch headless
need_zig

work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' DISPLAY=
trap '[ ! -d "$WINEPREFIX" ] || wineserver -w; rm -rf "$work"' EXIT
passed() { echo "ok: $*"; }

cd "$ROOT/dist/packages"
sha256sum --quiet -c SHA256SUMS
prefix=hedgebloom-$(manifest version)-
for zip in "$prefix"*.zip; do
  name=${zip#"$prefix"}
  unzip -q "$zip" -d "$work/${name%.zip}"
done
cd "$work"

while IFS= read -r file; do
  newest=$(readelf -V "$file" | grep -o 'GLIBC_[0-9.]*' | cut -d _ -f 2 | sort -V | tail -n 1)
  is_at_least "$OLDEST_GLIBC" "$newest" || fail "$file needs glibc $newest"
done < <(find . -type f \( -name '*.so' -o -name hedgebloom-check -o -name hedgebloom-desktop \))
passed "no Linux binary needs a glibc after $OLDEST_GLIBC"

large=$(find . -name 'hedgebloom_libretro.*' -size +4095k)
[ -z "$large" ] || fail "these cores are 4 MiB or more: $large"
passed "every core is under 4 MiB"

# The x86-64 core has other loops for a processor without AVX2.
cp -R linux-x86_64 linux-sse2
SYSTEMS=(linux-x86_64 linux-sse2 linux-aarch64 linux-armv7 windows-x86_64)
ZIG_TARGETS=(x86_64-linux-gnu x86_64-linux-gnu aarch64-linux-gnu arm-linux-gnueabihf x86_64-windows-gnu)
for i in "${!SYSTEMS[@]}"; do
  python3 -m ziglang cc -O2 -s -Wall -Wextra -Werror -target "${ZIG_TARGETS[i]}" \
    "$ROOT/packaging/replay.c" -o "${SYSTEMS[i]}/replay.exe"
done

export WINEPATH=$work
python3 -m ziglang cc -O2 -s -shared -target x86_64-windows-gnu "$ROOT/packaging/wine-prng.c" \
  -ladvapi32 -o bcryptprimitives.dll

# on SYSTEM PROGRAM ARGUMENT...
on() {
  case $1 in
  linux-x86_64) "${@:2}" ;;
  linux-sse2) qemu-x86_64 -cpu qemu64 "${@:2}" ;;
  linux-aarch64) qemu-aarch64 -L /usr/aarch64-linux-gnu "${@:2}" ;;
  linux-armv7) qemu-arm -cpu cortex-a7 -L /usr/arm-linux-gnueabihf "${@:2}" ;;
  windows-x86_64) wine "${@:2}" | tr -d '\r' ;;
  esac
}

# replay SYSTEM CONTENT save|load FILE
replay() { on "$1" "$1/replay.exe" "$1"/hedgebloom/hedgebloom_libretro.[sd]* "$1/hedgebloom/$2" "${@:3}"; }

gardens=(linux-x86_64/hedgebloom/gardens/*.txt)
echo 'packet 7' >packet.hedge
# A state holds the date, so these differ if midnight UTC comes between two systems.
for content in Hedgebloom.hedge "gardens/${gardens[0]##*/}" ../../packet.hedge; do
  for system in "${SYSTEMS[@]}"; do
    replay "$system" "$content" save "$system/half-time" >"$system/game"
    diff linux-x86_64/game "$system/game" || fail "$system plays $content differently"
    cmp linux-x86_64/half-time "$system/half-time"
    passed "$system plays $content: $(tail -n 1 "$system/game")"
  done
  # All the states are the same bytes, so passing them round once covers every pair.
  saver=${SYSTEMS[-1]}
  for system in "${SYSTEMS[@]}"; do
    replay "$system" "$content" load "$saver/half-time" >"$system/second-half"
    tail -n $(($(wc -l <"$saver/game") / 2)) "$saver/game" | diff - "$system/second-half" ||
      fail "$system goes on differently from the state of $saver"
    passed "$system goes on from the state of $saver"
    saver=$system
  done
done

bash "$ROOT/packaging/cross-browsers.sh" web linux-x86_64/hedgebloom/hedgebloom_libretro.so linux-x86_64/hedgebloom/Hedgebloom.hedge

cp "$ROOT/tests/recorded/packet.hedge" race.hedge
score=$(linux-x86_64/hedgebloom/hedgebloom-check race.hedge | grep -o 'score [0-9]*')
for system in "${SYSTEMS[@]}"; do
  replay "$system" ../../race.hedge watch >"$system/watched"
  grep -q "^$score " "$system/watched" || fail "$system does not play the replay to the checker's $score"
  diff linux-x86_64/watched "$system/watched" || fail "$system shows the replay differently"
  passed "$system plays a replay: $(cat "$system/watched")"
done

for system in linux-x86_64 windows-x86_64; do
  on $system $system/hedgebloom/hedgebloom-check* "${gardens[0]}" >/dev/null
  on $system desktop-$system/hedgebloom/hedgebloom-desktop* --version | grep -F "$(manifest version)" >/dev/null
  passed "$system starts the checker and the desktop game"
done

export HOME=$work/home XDG_CONFIG_HOME=$work/home/.config
export DBUS_FATAL_WARNINGS=0 DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:
sh linux-x86_64/hedgebloom/install.sh >/dev/null
cat "$ROOT"/packaging/retroarch/{offline,unattended}.cfg >unattended.cfg
sh "$ROOT/packaging/loopback.sh" xvfb-run -a retroarch --appendconfig unattended.cfg \
  -L "$(find "$HOME" -name hedgebloom_libretro.so)" --max-frames=120 --max-frames-ss --max-frames-ss-path=title.png
[ -s title.png ] || fail "RetroArch drew no picture with the installed core"
passed "the installed package runs in RetroArch"
