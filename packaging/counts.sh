#!/usr/bin/env bash
# Builds the x86-64 and ARMv7 cores as they are packaged, and a frontend for each, for benches/counts.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/tools.sh"
# shellcheck source=packaging/cross-tools.sh
. "$ROOT/packaging/cross-tools.sh"
cd "$ROOT"

[ "$(uname -sm)" = "Linux x86_64" ] || fail "instructions are counted on x86-64 Linux."
need_packages valgrind:valgrind qemu-arm:qemu-user /usr/arm-linux-gnueabihf/lib/libc.so.6:libc6-armhf-cross
out=$ROOT/target/counts
(
  need_cross_compiler
  cross_core x86_64-unknown-linux-gnu "$out/x86-64"
  cross_core armv7-unknown-linux-gnueabihf "$out/armv7"
  cc -O2 packaging/replay.c -ldl -o "$out/x86-64/replay"
  python3 -m ziglang cc -O2 -g -target arm-linux-gnueabihf packaging/replay.c -o "$out/armv7/replay"
)
qemu=$(qemu-arm --version | grep -o -m 1 '[0-9]\+' | sed -n 1p)
cc -O2 -shared -fPIC -DPLUGIN_VERSION=$((qemu < 9 ? 1 : 2)) benches/counts/count.c -o "$out/armv7/count.so"
need rust
cargo bench --locked --bench counts -- "$out"
