"""The base classes, and what a compiled game's build rests on."""

import inspect
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import hanakado
from hanakado import nekonoko
from hanakado._rules.contract import Contract
from tests.playing import released_games
from tools.write_facts import as_pxd

ROOT = Path(__file__).parents[2]


def test_a_subclass_that_is_no_game_raises_an_error_that_says_what_it_lacks():
    class Empty(hanakado.State):
        pass

    class Declared(hanakado.State):
        _FACTS = nekonoko.FACTS

    class Careless(hanakado.State):
        def _rulebook(self):
            return None

    for game in (hanakado.State, Empty):
        with pytest.raises(TypeError, match="no _FACTS"):
            game.from_dict({})
    with pytest.raises(NotImplementedError, match="Declared lacks the required hook _read"):
        Declared.from_dict({"players": 2})
    with pytest.raises(AttributeError):
        Careless.from_dict({})


def test_the_hooks_that_are_marked_as_required_are_those_without_a_default():
    class Declared(hanakado.State):
        _FACTS = nekonoko.FACTS

    hooks = {name: hook for name, hook in vars(Contract).items() if inspect.isroutine(hook)}
    required = [name for name, hook in hooks.items() if "Required." in (hook.__doc__ or "")]
    assert len(required) == 6
    for name in required:
        arguments = {"_set_up": [0], "_read": [{}], "_legal_ids": [0], "_play": [None]}
        with pytest.raises(NotImplementedError, match=name):
            getattr(Declared.__new__(Declared), name)(*arguments.get(name, ()))


@released_games
def test_include_is_a_real_parameter(game):
    calls = [getattr(game.State, name) for name in ("apply", "step", "replay", "view", "score")]
    for call in (*calls, game.State.legal_moves, game.State.validate, game.new, game.score_sheet):
        assert {"include", "names", "language", "confirmed"} <= inspect.signature(
            call
        ).parameters.keys()


@pytest.mark.parametrize("package", [hanakado, hanakado.nekonoko, hanakado.detective])
def test_every_public_call_has_a_docstring(package):
    def is_documented(thing):
        text = thing.__doc__ or ""
        return text[:1].isupper() and text.rstrip().endswith(".")

    public = {name: getattr(package, name) for name in package.__all__}
    things = {name: thing for name, thing in public.items() if callable(thing)}
    for name, kind in list(things.items()):
        if isinstance(kind, type) and kind is not hanakado.Game:
            for member in vars(kind):
                if not member.startswith("_") and inspect.isroutine(getattr(kind, member)):
                    things[f"{name}.{member}"] = getattr(kind, member)
    assert not [name for name, thing in things.items() if not is_documented(thing)]


@released_games
def test_the_committed_declarations_are_fresh(game):
    committed = (ROOT / "core/hanakado" / game.FACTS.short_name / "_facts.pxd").read_text()
    assert committed == as_pxd(game.FACTS), "it is stale: run `make facts`"


def test_a_build_whose_struct_does_not_fit_the_options_is_not_imported(tmp_path):
    installed = Path(hanakado.__file__).parent
    facts = shutil.copytree(installed, tmp_path / "hanakado") / "nekonoko/_facts.py"
    with facts.open("a") as file:
        file.write('FACTS.options["later"] = Option("flag", False, "assumed", "")\n')
    command = [sys.executable, "-c", "import hanakado"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "run `make facts`" in done.stderr


@pytest.mark.parametrize(
    ("options", "size"),
    [({}, 1), ({"goal": hanakado.Option("table", [1, 2], "assumed", "", most=1000)}, 12)],
)
def test_the_declarations_compile_with_no_option_and_with_a_wide_one(tmp_path, options, size):
    (tmp_path / "facts.pxd").write_text(as_pxd(replace(nekonoko.FACTS, options=options)))
    (tmp_path / "game.pyx").write_text("from facts cimport Options\nSIZE = sizeof(Options)\n")
    build = [sys.executable, "-m", "Cython.Build.Cythonize", "--inplace", "game.pyx"]
    subprocess.run(build, cwd=tmp_path, check=True, capture_output=True)
    command = [sys.executable, "-c", "import game; print(game.SIZE)"]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == f"{size}\n"


def test_an_option_too_large_for_its_struct_cannot_be_declared():
    with pytest.raises(ValueError, match="most"):
        hanakado.Option("points", 0, "assumed", "", most=2**32)
