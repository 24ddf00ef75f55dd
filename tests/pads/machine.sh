#!/usr/bin/env bash
# machine.sh TEST ARGUMENT...: runs a test program of cargo's in an emulated Debian machine, which
# has /dev/uinput and udev but no network. Its pads never reach this machine's programs.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/../../packaging/tools.sh"

TARGET=$(cd "$(dirname "$1")/../.." && pwd)
PARTS=$TARGET/pad-machine
LIBRARIES=$PARTS/usr/lib/x86_64-linux-gnu:$PARTS/usr/lib/x86_64-linux-gnu/systemd:$PARTS/lib/x86_64-linux-gnu
MOST_SECONDS=1500
WORK=$(mktemp -d "$TARGET/pad-machine.XXXXXX")
trap 'rm -rf "$WORK"' EXIT

# Unpacked and not installed, so that this machine's own kernel, udev and QEMU stay as they are.
unpack_parts() {
  local kernel missing package
  { have apt-get && [ "$(dpkg --print-architecture)" = amd64 ]; } || fail "the pad test needs Debian on x86-64"
  refresh_package_lists
  kernel=$(LC_ALL=C apt-cache depends linux-image-amd64 | sed -n 's/^ *Depends: \(linux-image-.*\)/\1/p') || true
  [ -n "$kernel" ] || fail "the pad test needs Debian's kernel, and apt offers no linux-image-amd64"
  mapfile -t missing < <(apt-get -s install --no-install-recommends qemu-system-x86 udev | sed -n 's/^Inst \([^ ]*\).*/\1/p')
  say "Hedgebloom needs a kernel, udev and QEMU, and unpacks them now into $PARTS"
  (cd "$WORK" && apt-get -qq -o APT::Sandbox::User=root download "$kernel" busybox-static udev \
    qemu-system-x86 qemu-system-common qemu-system-data seabios "${missing[@]}")
  for package in "$WORK"/*.deb; do dpkg-deb -x "$package" "$WORK/parts"; done
  mv "$WORK/parts" "$PARTS"
}

# Debian 13 has under /usr what Debian 12 has at the top.
part() {
  if [ -e "$PARTS/$1" ]; then echo "$PARTS/$1"; else echo "$PARTS/usr/$1"; fi
}

pack_initramfs() {
  local root=$WORK/root
  mkdir -p "$root"/{guest,usr/lib/modules}
  ln -s usr/{bin,sbin,lib,lib64} "$root"
  cp "$(part bin/busybox)" "$root/guest"
  cp "$(part lib/udev)"/rules.d/{50-udev-default,60-input-id}.rules "$root/guest"
  ln -s "$(part bin/udevadm)" "$root/guest/systemd-udevd"
  install "$ROOT/tests/pads/init.sh" "$root/init"
  (cd "$(part lib/modules)" && find . -regextype egrep \
    -regex '.*/(virtio(_ring|_pci.*)?|9p(net(_virtio)?)?|netfs|fscache|evdev|joydev|uinput)\.ko.*' \
    -exec cp --parents -t "$root/usr/lib/modules" {} +)
  # Each on a line of its own, so that none needs quoting.
  printf '%s\n' "$TARGET" "$LIBRARIES" "$@" >"$root/guest/job"
  (cd "$root" && find . | guest/busybox cpio -o -H newc -R 0:0 2>/dev/null) >"$WORK/initramfs"
}

boot() {
  local share=local,security_model=none,multidevs=remap
  LD_LIBRARY_PATH=$LIBRARIES QEMU_MODULE_DIR=$PARTS/usr/lib/x86_64-linux-gnu/qemu \
    timeout --foreground "$MOST_SECONDS" "$PARTS/usr/bin/qemu-system-x86_64" \
    -L "$PARTS/usr/share/qemu" -L "$PARTS/usr/share/seabios" \
    -accel tcg -m 1536 -nodefaults -nic none -display none -serial stdio -no-reboot \
    -kernel "$PARTS"/boot/vmlinuz-* -initrd "$WORK/initramfs" \
    -append 'console=ttyS0 quiet loglevel=1 panic=-1 mitigations=off' \
    -virtfs "$share,mount_tag=usr,readonly=on,path=/usr" \
    -virtfs "$share,mount_tag=etc,readonly=on,path=/etc" \
    -virtfs "$share,mount_tag=target,readonly=on,path=${TARGET//,/,,}" \
    -virtfs "$share,mount_tag=shots,path=${TARGET//,/,,}/tmp" </dev/null
}

[ -d "$PARTS" ] || unpack_parts
mkdir -p "$TARGET/tmp"
pack_initramfs "$@"
boot | tee "$WORK/console" || fail "the emulated machine did not start, or ran for over $MOST_SECONDS s"
grep -q '^test result: ok\. [1-9]' "$WORK/console" || fail "the pad tests did not pass"
