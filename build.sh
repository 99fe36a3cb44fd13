#!/usr/bin/env bash
# Builds, serves and tests Three Credits. `./build.sh --help` lists the commands.
set -euo pipefail

[[ "$0" == */* ]] && cd "${0%/*}"

for python in python3 python python3.14 python3.13 python3.12 python3.11; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" -m web.bootstrap "$@"
  fi
done

echo "Three Credits needs Python 3.11 or newer, and there is none on PATH." >&2
echo "Get it from https://www.python.org/downloads/ or, on Debian or Ubuntu:" >&2
echo "  sudo apt install python3 python3-venv" >&2
exit 1
