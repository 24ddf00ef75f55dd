#!/usr/bin/env bash
# web.sh FOLDER [PROFILE]: writes the browser game, as static files. The tests' profile is web-test.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/tools.sh"
# shellcheck source=packaging/cross-tools.sh
. "$ROOT/packaging/cross-tools.sh"
out=$(realpath -m "$1") profile=${2:-web} target=wasm32-unknown-unknown
cd "$ROOT"

need rust
need_pinned_rust
cargo fetch -q --locked --target $target
flags=$(path_remapping) features=
if [ "$profile" = web ]; then
  # A panic traps with no message. The messages would take the page over 1 MB; the tests' build has them.
  flags+=$'\x1f-Zunstable-options\x1f-Cpanic=immediate-abort\x1f-Clink-arg=--compress-relocations'
  features=optimize_for_size
fi
# The stack comes first in memory, so that its overflow is a trap and damages nothing.
RUSTC_BOOTSTRAP=1 CARGO_ENCODED_RUSTFLAGS=$flags cargo rustc --locked --profile "$profile" \
  --features web --bin hedgebloom-web --target $target --target-dir target/web \
  -Zbuild-std=std,panic_abort -Zbuild-std-features="$features" -- \
  -Clink-arg=--stack-first -Clink-arg=-zstack-size=2097152

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp web/site/* "$stage"
install -m 644 "target/web/$target/$profile/hedgebloom-web.wasm" "$stage/hedgebloom.wasm"
cp LICENSE "$stage/LICENSE.txt"
if [ "$profile" = web ]; then
  need_packages wasm-opt:binaryen
  # Inlining makes it gzip worse. The features are those that Rust already asks of a browser.
  wasm-opt -O2 --{always,flexible,one-caller}-inline-max-function-size=0 \
    --enable-{bulk-memory,sign-ext,nontrapping-float-to-int,mutable-globals,multivalue,reference-types} \
    "$stage/hedgebloom.wasm" -o "$stage/hedgebloom.wasm"
  bash packaging/licences.sh $target --features web >"$stage/THIRD-PARTY-LICENSES.txt"
fi

# A browser looks for a new version by comparing this one file, so it names the contents of all.
cd "$stage"
export LC_ALL=C
build=$(cat -- * | sha256sum | cut -c 1-16)
sed -i -e "s/@BUILD@/$build/" -e "s/@FILES@/$(echo *)/" service-worker.js

size=$(for file in *; do gzip -9 <"$file"; done | wc -c)
[ "$profile" != web ] || [ "$size" -lt 1000000 ] || fail "the browser game is $size bytes gzipped, which is over 1 MB."
mkdir -p "$out"
rm -f "$out"/*
cp -- * "$out"
say "The browser game is in $out: $((size / 1000)) kB gzipped."
