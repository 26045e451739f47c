"""Trains MaskablePPO with the example in docs/learning.md, and measures the result in the arena.

It needs the extra `ppo`, and takes a few minutes on one core.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from benchmarks.timing import report

PAGE = Path(__file__).parents[1] / "docs/learning.md"
HANAKADO = Path(sys.executable).with_name("hanakado")
GAMES = 10_000


def save_scripts(folder: Path) -> None:
    """Saves each script of the page under the file name that its first line gives."""
    scripts = re.findall(r"^```python\n# (\S+)\n(.*?)^```", PAGE.read_text("utf-8"), re.M | re.S)
    for name, code in scripts:
        (folder / name).write_text(code)


def steps_trained(model_file: Path) -> int:
    """Returns the steps that were really taken, which can be more than were asked for."""
    with ZipFile(model_file) as model:
        return int(json.loads(model.read("data"))["num_timesteps"])


def main() -> None:
    print("MaskablePPO, trained by the example in docs/learning.md")
    os.environ["OMP_NUM_THREADS"] = "1"
    with TemporaryDirectory() as name:
        folder = Path(name)
        save_scripts(folder)
        subprocess.run([sys.executable, "train_ppo.py"], cwd=folder, check=True)
        processor_time = f"{os.times().children_user:.0f} s of processor time"
        report("steps of training", f"{steps_trained(folder / 'ppo.zip'):,}", processor_time)

        match = ["nekonoko", "ppo_bot:bot", "greedy", f"--games={GAMES}", "--seed=1"]
        printed = subprocess.check_output(
            [HANAKADO, "arena", *match, "--jobs=1", "--json"], cwd=folder
        )
    learner = json.loads(printed)["bots"][0]
    low, high = learner["interval"]
    remark = f"{low:.1%} to {high:.1%}, {GAMES:,} games, {len(learner['forfeits'])} forfeits"
    report("win share against greedy", f"{learner['win_share']:.1%}", remark)


if __name__ == "__main__":
    main()
