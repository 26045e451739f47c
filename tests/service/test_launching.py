"""These tests start a real gunicorn with the commands and variables that operators use by habit."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests import crowd as load
from tests.crowd import Crowd, answer, metric, metrics_folder
from tests.servers import (
    BIN,
    GUNICORN,
    STOCK_GUNICORN,
    answers,
    free_port,
    listens,
    replace_workers,
    running,
    serving,
    wait_until,
    with_own_mounts,
)

APP, FACTORY = "hanakado_service:app", "hanakado_service:create_app()"
REQUESTS = "hanakado_request_duration_seconds_count"
LEGAL_MOVES = f"{load.NEKONOKO}/legal-moves"


def slow(*values, id):
    return pytest.param(*values, id=id, marks=pytest.mark.slow)


def test_the_application_has_the_usual_name():
    with running([*STOCK_GUNICORN, APP]) as server, Crowd(server) as crowd:
        assert crowd.ask(load.LIGHT).status == 200


@pytest.mark.parametrize(
    "command",
    [
        pytest.param([*GUNICORN, "--workers=1", FACTORY], id="the configuration"),
        slow([*STOCK_GUNICORN, "-k", "gevent", FACTORY], id="gevent"),
        slow([*STOCK_GUNICORN, "-k", "gevent", "--preload", FACTORY], id="preloaded"),
    ],
)
def test_an_application_that_is_named_has_its_limits(command):
    with running(command, {"HANAKADO_MAX_WAIT": "0"}) as server, Crowd(server) as crowd:
        searches = [crowd.send(load.largest_review()) for _ in range(4)]
        refusal = next(each for each in map(answer, searches) if each.status != 200)
        assert (refusal.status, refusal.getheader("Connection")) == (503, "close")
        for _ in range(20):
            crowd.send(load.UNFINISHED_UPLOAD)
        wait_until(lambda: metric(server, "hanakado_held_bytes") == 40 * load.MIB, "the uploads")
        assert crowd.ask(load.padded_request(2 * load.MIB)).status == 503
        assert crowd.ask(load.HEALTH).status == 200


@pytest.mark.parametrize(
    "flags",
    [
        pytest.param([], id="sync"),
        slow(["--preload"], id="preloaded"),
        slow(["--threads=4"], id="threads"),
        slow(["-k", "gevent"], id="gevent"),
    ],
)
def test_the_counts_are_true_without_any_set_up(flags):
    def count_after_30_more():
        with ThreadPoolExecutor(8) as pool:
            assert {each.status for each in pool.map(crowd.ask, [load.LIGHT] * 30)} == {200}
        return metric(server, REQUESTS, route=LEGAL_MOVES)

    with running([*STOCK_GUNICORN, "-w2", *flags, FACTORY]) as server, Crowd(server) as crowd:
        assert count_after_30_more() == 30
        replace_workers(server)
        assert count_after_30_more() == 60


@pytest.mark.slow
def test_a_new_server_removes_the_metrics_of_a_dead_one_and_of_no_other():
    with running([*STOCK_GUNICORN, APP]) as living:
        with running([*STOCK_GUNICORN, APP]) as dead:
            abandoned = metrics_folder(dead)
        with running([*STOCK_GUNICORN, APP]):
            assert (abandoned.exists(), metrics_folder(living).exists()) == (False, True)


@pytest.mark.slow
def test_a_metrics_folder_that_others_can_write_to_is_not_used():
    with serving("hanakado") as server, Crowd(server) as crowd:
        metrics_folder(server).chmod(0o777)
        os.kill(server.worker_pids()[0], signal.SIGKILL)
        wait_until(lambda: "is not a private folder" in server.output(), "the warning")
        assert crowd.ask(load.LIGHT).status == 200


def test_the_counts_of_refusals_start_at_zero(service):
    text = requests.get(f"{service.url}/metrics", timeout=30).text
    for cause in ("wait", "bytes", "connections", "abandoned"):
        assert f'hanakado_shed_total{{cause="{cause}"}}' in text


@pytest.mark.parametrize(
    "arguments",
    [pytest.param(GUNICORN[1:-1], id="the configuration"), slow([FACTORY], id="stock")],
)
def test_a_daemon_logs_to_its_file_also_after_it_is_rotated(tmp_path, arguments):
    def has_logged(path):
        assert answers(f"http://127.0.0.1:{port}{path}")
        return log.exists() and f'"path":"{path}"' in log.read_text()

    port, log, pid_file = free_port(), tmp_path / "err.log", tmp_path / "pid"
    flags = ["--daemon", f"--error-logfile={log}", f"--pid={pid_file}", "--no-control-socket"]
    subprocess.run([BIN / "gunicorn", f"-b127.0.0.1:{port}", "-w1", *flags, *arguments], check=True)
    master = int(wait_until(lambda: pid_file.exists() and pid_file.read_text(), "the daemon"))
    try:
        wait_until(lambda: listens(port), "the listener")
        assert has_logged("/before")
        assert "Booting worker" in log.read_text()
        log.rename(tmp_path / "old.log")
        os.kill(master, signal.SIGUSR1)
        wait_until(lambda: has_logged("/after"), "a line in the new file")
    finally:
        os.kill(master, signal.SIGINT)
    if FACTORY not in arguments:
        assert all(map(json.loads, (tmp_path / "old.log").read_text().splitlines()))


def test_port_and_web_concurrency_count_and_the_host_stays_loopback(launcher):
    command = [BIN / "hanakado", "serve"] if launcher == "hanakado" else GUNICORN[:-1]
    port = free_port()
    variables = {"PORT": str(port), "WEB_CONCURRENCY": "3", "HOME": "/nonexistent"}
    with running(command, variables) as server:
        assert f"Hanakado is serving at http://127.0.0.1:{port}\n" in server.output()
        wait_until(lambda: len(server.worker_pids()) == 3, "three workers")
        assert {line["level"] for line in server.log()} == {"info"}


@pytest.mark.parametrize(
    ("membership", "files", "workers"),
    [
        pytest.param("0::/", {"cpu.max": "150000 100000"}, 2, id="version 2"),
        slow("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "5000 10000"}, 1, id="parent"),
        slow("0::/", {"cpu.max": "max 100000"}, 4, id="no limit"),
        slow(
            "3:cpu,cpuacct:/docker/a",
            {"cpu/cpu.cfs_quota_us": "300000", "cpu/cpu.cfs_period_us": "100000"},
            3,
            id="version 1",
        ),
    ],
)
def test_a_cpu_limit_counts_on_a_larger_host(tmp_path, membership, files, workers):
    for name, text in (files | {"membership": membership}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    mounts = f"mount --bind {tmp_path} /sys/fs/cgroup"
    mounts += f" && mount --bind {tmp_path}/membership /proc/$$/cgroup"
    prefix = with_own_mounts(mounts) or pytest.skip("it cannot mount a file system")
    on_four_cores = """
import os
os.sched_getaffinity = lambda pid: range(4)
from hanakado_cli import main
main()"""
    command = [sys.executable, "-c", on_four_cores, "serve", "--port=0", "--log-level=debug"]
    with running([*prefix, *command]) as server:
        wait_until(lambda: f'"{workers} workers"' in server.output(), "the workers")


def test_the_health_check_needs_no_prefix():
    with serving("hanakado", env={"SCRIPT_NAME": "/games"}) as server:
        paths = ("/healthz", "/games/healthz", "/games/v1/games", "/v1/games")
        statuses = [requests.get(server.url + path, timeout=30).status_code for path in paths]
    assert statuses == [200, 200, 200, 404]
