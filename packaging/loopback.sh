#!/bin/sh
# loopback.sh COMMAND...: runs a command where only the loopback network exists, if the system allows that.
# RetroArch's remote control listens on every interface, and takes orders from anyone.
PATH=$PATH:/usr/sbin:/sbin
for flags in -n -rn; do
  if unshare "$flags" ip link set lo up 2>/dev/null; then
    exec unshare "$flags" sh -c 'ip link set lo up && exec "$@"' sh "$@"
  fi
done
echo "note: no network namespace can be made here, so RetroArch runs in the machine's own." >&2
exec "$@"
