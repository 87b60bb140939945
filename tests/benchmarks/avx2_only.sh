#!/bin/sh
# Run a command, and all that it starts, as on a CPU with AVX2 and nothing newer. Needs x86 Linux and cc.
#   tests/benchmarks/avx2_only.sh python tests/benchmarks/bench_library.py DATA ask watches
set -e
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cc -O2 -shared -fPIC -o "$folder/avx2_only.so" "$(dirname "$0")/avx2_only.c"
LD_PRELOAD="$folder/avx2_only.so" "$@"
