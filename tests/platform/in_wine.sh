#!/usr/bin/env bash
# usage: in_wine.sh TESTS.exe
set -euo pipefail
# shellcheck source=tests/platform/scratch.sh
source "$(dirname "$0")/scratch.sh"

start_wine
wine "$1" --gtest_brief=1
