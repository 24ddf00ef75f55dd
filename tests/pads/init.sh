#!/guest/busybox sh
# shellcheck shell=sh
# The emulated machine's first process: borrows the host's programs, starts udev and runs the test.
set -eu
/guest/busybox --install -s /guest
export PATH=/usr/bin:/guest TERM=dumb
trap 'poweroff -f' EXIT

set --
{
  read -r target
  read -r libraries
  while read -r word; do set -- "$@" "$word"; done
} </guest/job

mkdir -p /proc /sys /dev /etc /tmp /var/lib/xkb /run/udev/rules.d "$target"
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
mkdir /dev/shm
depmod
modprobe -a virtio_pci 9pnet_virtio 9p evdev joydev uinput

share() { /guest/mount -t 9p -o "trans=virtio,msize=512000,$3" "$1" "$2"; }
share usr /usr ro,cache=loose
share etc /etc ro,cache=loose
share target "$target" ro,cache=loose
share shots "$target/tmp" rw
# With no cache, the window manager would spend up to a minute reading them all.
[ ! -d /usr/share/fonts ] || /guest/mount -t tmpfs tmpfs /usr/share/fonts

cp /guest/*.rules /run/udev/rules.d
LD_LIBRARY_PATH=$libraries /guest/systemd-udevd --daemon --resolve-names=never
"$@"
