#!/usr/bin/env bash
# Writes every release zip, and their checksums, into dist/packages. The same sources give the same bytes.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/tools.sh"
# shellcheck source=packaging/cross-tools.sh
. "$ROOT/packaging/cross-tools.sh"
# shellcheck source=packaging/layout.sh
. "$ROOT/packaging/layout.sh"
cd "$ROOT"

need_packages zip:zip
need desktop
need_cross_compiler

version=$(manifest version)
out=$ROOT/dist/packages
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
rm -rf "$out"
mkdir -p "$out"

declare -A TARGETS=(
  [linux-x86_64]=x86_64-unknown-linux-gnu
  [linux-aarch64]=aarch64-unknown-linux-gnu
  [linux-armv7]=armv7-unknown-linux-gnueabihf
  [windows-x86_64]=x86_64-pc-windows-gnu
)

release() { archive "$stage/$1" "$out/hedgebloom-$version-$1.zip"; }

# put_licences FOLDER SYSTEM [CARGO FLAGS]. No .txt ending, which a launcher would list as a garden.
put_licences() {
  put "$1" LICENSE
  bash packaging/licences.sh "${TARGETS[$2]}" "${@:3}" >"$1/THIRD-PARTY-LICENSES"
}

# put_program FOLDER SYSTEM NAME: one that has just been built.
put_program() {
  local file=$3
  [[ $2 != windows-* ]] || file=$3.exe
  put "$1" "$CROSS_DIR/${TARGETS[$2]}/release/$file"
}

core_package() {
  local top=$stage/$1/hedgebloom
  cross_core "${TARGETS[$1]}" "$top"
  put "$top" $INFO $CHEATS
  put_games "$top"
  put_licences "$top" "$1"
  put_as "$top/README.md" docs/install.md
  [[ $1 != linux-* ]] || put "$top" packaging/install.sh
  if [[ $1 == *-x86_64 ]]; then
    cross_cargo "${TARGETS[$1]}" --bin hedgebloom-check
    put_program "$top" "$1" hedgebloom-check
  fi
  release "$1"
}

desktop_package() {
  local top=$stage/desktop-$1/hedgebloom
  cross_desktop "${TARGETS[$1]}"
  put_program "$top" "$1" hedgebloom-desktop
  put "$top" config.jsonc assets/gardens "$stage/$1"/hedgebloom/hedgebloom-check*
  put_licences "$top" "$1" --features desktop
  put_as "$top/README.md" docs/desktop.md
  # Tells the itch app which file to start.
  printf '[[actions]]\nname = "play"\npath = "%s"\n' "$(basename "$top"/hedgebloom-desktop*)" >"$top/.itch.toml"
  release "desktop-$1"
}

for system in "${!TARGETS[@]}"; do core_package "$system"; done
bash packaging/handhelds.sh "$stage" "$out/hedgebloom-$version"
desktop_package linux-x86_64
desktop_package windows-x86_64
# itch.io wants index.html at the top.
bash packaging/web.sh "$stage/web"
release web

cd "$out"
LC_ALL=C
sha256sum -- *.zip | tee SHA256SUMS
say "The packages are in $out"
