"""The examples in the README and docs/ run, and print what they show."""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.playing import every_game
from tests.servers import BIN, answers, free_port, listens, running, wait_until

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXTRAS = {"gymnasium": "gymnasium", "pettingzoo": "pettingzoo", "openspiel": "pyspiel"}


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def trains_a_bot(page):
    return "learned:bot" in page.read_text("utf-8")


def pages_with(language):
    pages = [page for page in PAGES if blocks(page.read_text("utf-8"), language)]
    cases = [
        pytest.param(page, id=page.name, marks=[pytest.mark.slow] if trains_a_bot(page) else [])
        for page in pages
    ]
    return pytest.mark.parametrize("page", cases)


def read(page, server):
    return page.read_text("utf-8").replace("http://127.0.0.1:8000", server.url)


def save_scripts(text, folder):
    for script in blocks(text, "python"):
        (folder / re.match(r"# (\w+\.py)", script)[1]).write_text(script)


def script_and_output(transcript):
    """A command starts with `$`, and goes on while a single quote is open."""
    script, output = "", ""
    for line in transcript.splitlines(keepends=True):
        if script.count("'") % 2 or line.startswith("$ "):
            script += line.removeprefix("$ ")
        else:
            output += line
    return script, output


@pages_with("console")
def test_shell_examples(page, server, tmp_path):
    text = read(page, server)
    if "$ curl" in text and not shutil.which("curl"):
        pytest.skip("curl is not installed")
    save_scripts(text, tmp_path)
    env = os.environ | {"PATH": f"{BIN}:{os.environ['PATH']}"}
    for script, shown in map(script_and_output, blocks(text, "console")):
        printed = subprocess.check_output(["sh", "-ec", script], cwd=tmp_path, env=env, text=True)
        # The pages break long lines.
        shown, printed = "".join(shown.split()), "".join(printed.split())
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed
        # These beat `greedy`. The digits of a trained bot depend on the machine's arithmetic.
        for bot in re.findall(r"(?:learned|two_plies|sampler):bot", script):
            assert float(re.findall(rf"{bot}[\d.]+%([\d.]+)%", printed)[0]) > 50


@pages_with("pycon")
def test_python_examples(page, server):
    text = "\n".join(blocks(read(page, server), "pycon"))
    for extra, module in EXTRAS.items():
        if f"hanakado_bots.{extra}" in text:
            pytest.importorskip(module, reason=f"the extra `{extra}` is not installed")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples) == (0, len(examples.examples))


def test_the_bot_behind_a_url_even_where_there_is_a_proxy(tmp_path, monkeypatch):
    port = free_port()
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")
    save_scripts((ROOT / "docs/bots.md").read_text("utf-8").replace("9000", str(port)), tmp_path)
    match = ["arena", "nekonoko", f"http://127.0.0.1:{port}", "random", "--games=4", "--json"]
    with subprocess.Popen([sys.executable, tmp_path / "webbot.py"]) as bot:
        try:
            wait_until(lambda: listens(port), "the bot")
            report = json.loads(subprocess.check_output([BIN / "hanakado", *match]))
        finally:
            bot.kill()
    assert report["bots"][0]["forfeits"] == []


@every_game
def test_the_rules_pages_give_each_default_and_its_source(game):
    text = (ROOT / f"docs/{game.FACTS.short_name}.md").read_text("utf-8").partition("## Options")[2]
    for name, option in game.describe()["rules"].items():
        default, source = re.search(rf"^\| `{name}` \|(.*?)\|(.*?)\|", text, re.MULTILINE).groups()
        by_players = isinstance(option["default"], dict)
        values = option["default"].values() if by_players else [option["default"]]
        assert re.findall("`(.*?)`", default) == list(map(json.dumps, values))
        assert source == f" `{option['source']}` "


@every_game
def test_the_api_page_has_each_reason_in_its_order(game):
    listed = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/api.md").read_text("utf-8"), re.MULTILINE)
    assert [name for name in listed if name in game.FACTS.reasons] == list(game.FACTS.reasons)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    for file, anchor in links:
        target = page.parent / (file or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_readmes_first_screen_has_the_three_uses_and_its_server_starts():
    first_screen = "".join(PAGES[0].read_text("utf-8").splitlines(keepends=True)[:60])
    assert ("/legal-moves " in first_screen, "/score " in first_screen) == (True, True)
    [command] = re.findall(r"^\.venv/bin/(gunicorn .*)", first_screen, re.MULTILINE)
    program, *arguments = command.replace("0.0.0.0:8000", "127.0.0.1:0").split()
    with running([BIN / program, *arguments]) as server:
        assert answers(f"{server.url}/v1/games")
