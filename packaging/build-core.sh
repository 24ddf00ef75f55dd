#!/usr/bin/env bash
# build-core.sh [PLATFORM]: builds the core into dist/. PLATFORM is a libretro name or a Rust target.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/tools.sh"
# shellcheck source=packaging/cross-tools.sh
. "$ROOT/packaging/cross-tools.sh"
cd "$ROOT"

need rust
host=$(host_target)
case ${1:-} in
'' | unix | linux) target=$host ;;
osx) [[ $host == *-apple-darwin ]] && target=$host || target=aarch64-apple-darwin ;;
win | win64 | windows*) [[ $host == *-windows-* ]] && target=$host || target=x86_64-pc-windows-gnu ;;
android | android-arm64*) target=aarch64-linux-android ;;
*-unknown-* | *-apple-* | *-pc-*) target=$1 ;;
*aarch64* | *arm64* | rpi*_64) target=aarch64-unknown-linux-gnu ;;
*armv7* | rpi[2-4]) target=armv7-unknown-linux-gnueabihf ;;
miyoo) fail "platform=miyoo means ARMv5, which is not supported. The Miyoo Mini is platform=armv7." ;;
*) fail "unknown platform '$1'. Use unix, osx, win, android, aarch64, armv7 or a Rust target." ;;
esac

# A new file, not new bytes in the old one, which a running RetroArch may have mapped.
core=dist/$(core_name "$target")
mkdir -p dist
rm -f "$core"
built=${CARGO_TARGET_DIR:-target}

if [ "$target" = "$host" ]; then
  build_library cargo rustc --locked --release
  cp "$built/release/$(library_name "$target")" "$core"
elif [[ $target == *-android || $host == *-apple-darwin && $target == *-apple-* ]]; then
  if [[ $target == *-android ]]; then
    linker=$(compgen -G "${ANDROID_NDK_HOME:-}/toolchains/llvm/prebuilt/*/bin/${target}21-clang") ||
      fail "Android needs the NDK: set ANDROID_NDK_HOME to its folder."
    export CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$linker
  fi
  rustup target add "$target"
  build_library cargo rustc --locked --release --target "$target"
  cp "$built/$target/release/$(library_name "$target")" "$core"
else
  need_cross_compiler
  cross_core "$target" dist
fi
say "Built $core"
