"""Compiles the core. Everything else about the package is in pyproject.toml."""

import os
import runpy
import sys
from pathlib import Path
from types import ModuleType

from Cython.Build import cythonize
from setuptools import Extension, setup

CORES = os.cpu_count() or 1
# The build that the fuzzer runs: C array bounds, ASan, UBSan and coverage. It needs clang.
CHECKED = os.environ.get("HANAKADO_CHECKED_BUILD") == "1"
SANITIZERS = [
    "-fsanitize=address,undefined,bounds,fuzzer-no-link",
    "-fno-sanitize=pointer-overflow",  # Cython's argument parsing adds 0 to a null pointer
    "-fno-sanitize-recover=all",
]

DECLARED = Path("build/declared")


def declare_facts() -> None:
    """Writes each game's `_facts.pxd`: its options, reasons and words, as C sees them."""
    package = sys.modules["hanakado"] = ModuleType("hanakado")  # the real one is not built yet
    package.__path__ = ["core/hanakado"]
    for facts in Path("core").glob("hanakado/*/_facts.py"):
        text = runpy.run_path(str(facts))["FACTS"]._as_pxd()
        pxd = DECLARED / facts.relative_to("core").with_suffix(".pxd")
        if not pxd.exists() or pxd.read_text() != text:  # or everything would be built again
            pxd.parent.mkdir(parents=True, exist_ok=True)
            pxd.write_text(text)


declare_facts()
FLAGS = ["-O1", "-g", "-fno-wrapv", *SANITIZERS] if CHECKED else ["-O3", "-g0"]
modules = [
    Extension("*", [f"{top}/**/*.pyx"], extra_compile_args=FLAGS) for top in ("core", "service")
]

setup(
    ext_modules=cythonize(
        modules,
        include_path=["core", str(DECLARED)],
        build_dir="build/cython",
        # Cython's bounds checks stay on: they guard Python sequences, which no hot path has.
        compiler_directives={
            "language_level": 3,
            "cdivision": True,
            "binding": False,  # plain method descriptors, which Python calls faster
            "embedsignature": True,
            "embedsignature.format": "clinic",
        },
    ),
    options={"build_ext": {"parallel": str(CORES)}},
)
