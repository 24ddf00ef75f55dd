#!/usr/bin/env bash
# with.sh GROUP... -- COMMAND...: runs a command once the groups of tools in tools.sh are there.
set -euo pipefail
# shellcheck source=packaging/tools.sh
. "$(dirname "$0")/tools.sh"

while [ "$1" != -- ]; do
  need "$1"
  shift
done
shift
say "$*"
exec "$@"
