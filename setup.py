"""Compiles the core. Everything else about the package is in pyproject.toml."""

import os

from Cython.Build import cythonize
from setuptools import Extension, setup

# The .py files are in Cython's pure Python mode.
SOURCES = [
    "core/**/*.pyx",
    "core/hanakado/_rules/contract.py",
    "core/hanakado/_rules/storage.py",
    "core/hanakado/_state.py",
    "service/**/*.pyx",
]

# Without this, compilers fuse multiplications and additions on some processors, such as arm64.
# That rounds differently, so a seeded search would give other results there.
SAME_ROUNDING = ["-ffp-contract=off"]
# The build that the fuzzer runs checks C array bounds and undefined behaviour. It needs clang.
SANITIZERS = [
    "-fsanitize=address,undefined,bounds,fuzzer-no-link",
    "-fno-sanitize=pointer-overflow",  # Cython's argument parsing adds 0 to a null pointer.
    "-fno-sanitize-recover=all",
]
if os.environ.get("HANAKADO_CHECKED_BUILD") == "1":
    FLAGS = ["-O1", "-g", "-fno-wrapv", *SAME_ROUNDING, *SANITIZERS]
else:
    FLAGS = ["-O3", "-g0", *SAME_ROUNDING]

setup(
    ext_modules=cythonize(
        [Extension("*", [source], extra_compile_args=FLAGS) for source in SOURCES],
        include_path=["core"],
        build_dir="build/cython",
        # Cython's bounds checks stay on. They guard Python sequences, which no hot path has.
        compiler_directives={
            "language_level": 3,
            "cdivision": True,
            "auto_pickle": False,  # A class that can be pickled says how, in a stable format.
            "binding": False,  # Methods are plain descriptors, which Python calls faster.
            "embedsignature": True,
            "embedsignature.format": "clinic",
        },
    ),
    options={"build_ext": {"parallel": str(os.cpu_count() or 1)}},
)
