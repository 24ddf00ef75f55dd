#!/usr/bin/env bash
# licences.sh TARGET [CARGO FLAGS]: prints the licence texts of all that is linked into a build.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/tools.sh"
cd "$ROOT"
target=$1
shift

heading() { printf '\n%s\n%s\n\n' "================================================================" "$*"; }
# For code under the MIT licence whose package carries no copy of it.
mit_terms() { printf 'Copyright (c) %s\n' "$1" && tail -n +4 LICENSE; }

echo "Hedgebloom is built with the work below. Its own licence is in the file LICENSE."
echo "Each crate is used unchanged. Its source is published in Rust's package registry, under this name and version."

cargo fetch -q --locked --target "$target"
cargo tree --locked --target "$target" "$@" --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
  sed -e '/^hedgebloom /d' -e 's/ (\*)$//' | LC_ALL=C sort -u |
  while read -r name version licence; do
    heading "$name $version ($licence)"
    sources=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${version#v}")
    texts=$(find "${sources[0]}" -maxdepth 2 -type f \
      \( -ipath '*/licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) ! -name '*.rs' | LC_ALL=C sort)
    if [ -n "$texts" ]; then
      while IFS= read -r text; do cat "$text" && echo; done <<<"$texts"
    elif [[ $licence == *MIT* ]]; then
      mit_terms "the authors of $name"
    else
      fail "$name $version is under '$licence' and carries no licence text"
    fi
  done

if [[ $* == *desktop* ]]; then
  # A crate that only the build uses carries SDL's source, so the list above lacks it.
  version=$(cargo pkgid sdl3-src | sed 's/.*@//')
  sources=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"sdl3-src-$version"/SDL)
  heading "SDL $version (Zlib), and the parts of it that others wrote"
  cat "${sources[0]}"/{LICENSE.txt,src/hidapi/LICENSE-bsd.txt,src/video/yuv2rgb/LICENSE}
fi

heading "The Rust standard library (MIT OR Apache-2.0)"
mit_terms "The Rust Project Contributors"

[[ $target != wasm32-* ]] || exit 0
zig=$(python3 -c 'import ziglang; print(ziglang.__path__[0])')
heading "Zig's compiler runtime (MIT)"
cat "$zig/LICENSE"
heading "LLVM's libunwind (Apache-2.0 WITH LLVM-exception)"
cat "$zig/lib/libunwind/LICENSE.TXT"
if [[ $target == *-windows-* ]]; then
  heading "The mingw-w64 runtime"
  cat "$zig/lib/libc/mingw/COPYING"
fi
