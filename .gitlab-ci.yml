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
  - project: libretro-infrastructure/ci-templates
    file: /rust-apple.yml
  - project: libretro-infrastructure/ci-templates
    file: /rust-android-jni.yml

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

libretro-build-osx-x64:
  extends:
    - .libretro-rust-osx-x86_64-default
    - .core-defs

libretro-build-osx-arm64:
  extends:
    - .libretro-rust-osx-arm64-default
    - .core-defs

libretro-build-ios-arm64:
  extends:
    - .libretro-rust-ios-arm64-default
    - .core-defs

libretro-build-tvos-arm64:
  extends:
    - .libretro-rust-tvos-arm64-default
    - .core-defs

android-armeabi-v7a:
  extends:
    - .libretro-rust-android-jni-armeabi-v7a
    - .core-defs

android-arm64-v8a:
  extends:
    - .libretro-rust-android-jni-arm64-v8a
    - .core-defs

android-x86_64:
  extends:
    - .libretro-rust-android-jni-x86_64
    - .core-defs

android-x86:
  extends:
    - .libretro-rust-android-jni-x86
    - .core-defs
