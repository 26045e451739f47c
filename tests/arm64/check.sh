#!/usr/bin/env bash
# Cross-compiles the core for arm64, and checks it under qemu against the build in .venv.
# Needs Debian, with gcc-aarch64-linux-gnu, libc6-dev-arm64-cross, mmdebstrap and qemu-user.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=$PWD/build/arm64
root=$folder/root
rm -rf "$folder"
mkdir -p "$folder"

# This only unpacks Debian's Python for arm64. It runs nothing, and changes nothing on this machine.
release=$(. /etc/os-release && echo "$VERSION_CODENAME")
mmdebstrap --quiet --variant=extract --mode=chrootless --architectures=arm64 \
  --include=python3,libpython3-dev "$release" "$root"
.venv/bin/pip install --quiet --target "$folder/packages" pytest

# These headers come before those of the Python that runs the build. The second folder has the
# pyconfig.h for arm64, and comes last so that the compiler's own C headers are used.
headers=$(echo "$root"/usr/include/python3.*)
CC=aarch64-linux-gnu-gcc LDSHARED='aarch64-linux-gnu-gcc -shared' SETUPTOOLS_EXT_SUFFIX=.so \
  CPPFLAGS="-I $headers -idirafter $root/usr/include" \
  .venv/bin/python setup.py --quiet build --build-lib "$folder/packages" --build-temp "$folder/objects"

arm64_python() { PYTHONPATH=$folder/packages qemu-aarch64 -L "$root" "$root/usr/bin/python3" "$@"; }
# The project's conftest.py needs the service, so it is left out, and so are the options that it adds.
PYTEST_ADDOPTS='' arm64_python -m pytest --quiet --noconftest -p no:cacheprovider tests/core/test_golden.py
arm64_python -m tests.arm64.seeded_results >"$folder/arm64.txt"
.venv/bin/python -m tests.arm64.seeded_results >"$folder/native.txt"
diff "$folder/native.txt" "$folder/arm64.txt"
echo "All $(wc -l <"$folder/arm64.txt") seeded results are the same on arm64 and on $(uname -m)."
