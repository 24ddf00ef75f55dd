# For libretro's buildbot, whose templates run `cargo build --release --target ...` at the root
# and rename the library after CORENAME. It does not run on other GitLab instances.

.core-defs:
  variables:
    CORENAME: hedgebloom

include:
  - project: libretro-infrastructure/ci-templates
    file: /rust-linux-x64.yml
  - project: libretro-infrastructure/ci-templates
    file: /rust-windows-x64.yml

stages:
  - build-prepare
  - build-shared
  - build-static

libretro-build-linux-x64:
  extends:
    - .libretro-rust-linux-x64-default
    - .core-defs

libretro-build-windows-x64:
  extends:
    - .libretro-rust-windows-x64-default
    - .core-defs
