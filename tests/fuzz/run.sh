#!/bin/sh
# Usage: tests/fuzz/run.sh [SECONDS] [TARGET...]
# Fuzzes each target in turn, and stops at the first panic, hang or runaway allocation.
# The input that caused it is left in tests/fuzz/artifacts.
set -eu
cd "$(dirname "$0")/../.."

seconds=${1:-600}
[ $# -eq 0 ] || shift
[ $# -gt 0 ] || set -- config map pack replay code editor score_file state sram

# Coverage needs unstable compiler flags. Only safe code is fuzzed, so no sanitizer is needed.
export RUSTC_BOOTSTRAP=1

# Fuzz the versions of the dependencies that the game ships with.
cp Cargo.lock tests/fuzz/Cargo.lock

# For files of one name in several folders.
seed_with() {
    for file; do cp "$file" "$corpus/$(echo "$file" | tr / -)"; done
}

for target; do
    corpus=tests/fuzz/corpus/$target
    mkdir -p "$corpus"
    longest=8192 untraced=
    case $target in
    # Each three bytes are an edit, and a state with hundreds is always refused. Tracing
    # comparisons finds words in a text, but here it only slows the hashes and the picture.
    state | sram) longest=200 untraced=--no-trace-compares ;;
    config) cp config.jsonc assets/gardens/*.jsonc tests/check/seeds/*.jsonc tests/check/seeds/mazes/*.tmj "$corpus" ;;
    map) cp assets/gardens/*.txt tests/check/seeds/*.txt tests/check/seeds/mazes/* "$corpus" ;;
    pack) sed '/^hedgebloom pack/d' assets/gardens/towpath.hedge >"$corpus/towpath" ;;
    replay) seed_with tests/check/seeds/walk.hedge tests/recorded/rivals.hedge tests/solutions/*/01-swift.hedge ;;
    code) seed_with assets/estate/*/01.hedge ;;
    score_file) cp tests/check/seeds/*.json "$corpus" ;;
    esac
    cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none --debug-assertions --codegen-units 16 ${untraced:+"$untraced"} \
        "$target" "$corpus" -- -max_total_time="$seconds" -max_len=$longest -len_control=0 \
        -timeout=10 -rss_limit_mb=512 -malloc_limit_mb=16 \
        -dict=tests/fuzz/words.dict -print_final_stats=1
done
