"""Starts and stops real servers, for tests and benchmarks."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import requests

BIN = Path(sys.executable).parent
GUNICORN = [BIN / "gunicorn", "-c", "python:hanakado_service.gunicorn_config", "--bind=127.0.0.1:0"]
LAUNCHERS = ("hanakado", "gunicorn")  # These are the two commands that start the service.
# This is gunicorn without the project's configuration.
STOCK_GUNICORN = [BIN / "gunicorn", "--bind=127.0.0.1:0", "--no-control-socket"]

_SETTING = re.compile(r"HANAKADO_|(PORT|WEB_CONCURRENCY)$")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.02)
    return result


def answers(url):
    with suppress(requests.ConnectionError):
        return requests.get(url, timeout=30).status_code < 500
    return False


class Server:
    """A process group whose output goes to a file, so that it can never block on a full pipe."""

    def __init__(self, command, folder, env, cwd):
        self._output = Path(folder) / "output"
        clean = {k: v for k, v in os.environ.items() if not _SETTING.match(k)}
        with self._output.open("ab") as output:
            self.process = subprocess.Popen(
                [str(word) for word in command],
                stdout=output,
                stderr=output,
                env=clean | env,
                cwd=cwd or folder,
                start_new_session=True,
            )

    def output(self):
        return self._output.read_text()

    def log(self):
        return [json.loads(line) for line in self.output().splitlines() if line.startswith("{")]

    def wait_until_serving(self, url):
        def address():
            assert self.process.poll() is None, self.output()
            return url or next(iter(re.findall(r"at:? (http://[^\s\"]+)", self.output())), None)

        self.url = wait_until(address, "an address")
        self.port = int(self.url.rpartition(":")[2])
        wait_until(lambda: address() and answers(f"{self.url}/healthz"), "an answer")

    def worker_pids(self):
        booted = re.findall(r"Booting worker with pid: (\d+)", self.output())
        return [int(pid) for pid in booted]

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self):
        self.process.send_signal(signal.SIGINT)  # at once, and it still cleans up after itself
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        self.kill()


@contextmanager
def running(command, env=None, url=None, cwd=None):
    """Runs a server that prints its address, or else is known to come up at `url`."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(command, folder, env or {}, cwd)
        try:
            server.wait_until_serving(url)
            yield server
        finally:
            server.stop()


def hanakado_serve(*flags, env=None, bin_folder=BIN):
    return running([bin_folder / "hanakado", "serve", "--port", "0", *flags], env)


def command_and_variables(launcher, **settings):
    """Returns how to start the service with one of the `LAUNCHERS`, by default with one worker."""
    settings = {"workers": 1} | settings
    if launcher == "hanakado":
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]
        return [BIN / "hanakado", "serve", "--port=0", *flags], {}
    flags = [
        f"--{name.replace('_', '-')}={settings.pop(name)}"
        for name in ("workers", "keep_alive", "graceful_timeout", "log_level")
        if name in settings
    ]
    return [*GUNICORN, *flags], {f"HANAKADO_{k.upper()}": str(v) for k, v in settings.items()}


def serving(launcher, prefix=(), env=None, **settings):
    """Runs the service. `prefix` is a command that runs the launcher, such as a shell."""
    command, variables = command_and_variables(launcher, **settings)
    return running([*prefix, *command], variables | (env or {}))


@contextmanager
def serving_with_its_log_unread(launcher):
    command, _ = command_and_variables(launcher)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            url = process.stdout.readline().split()[-1].decode()
            yield SimpleNamespace(url=url, port=int(url.rpartition(":")[2]), log=process.stderr)
        finally:
            process.stderr.close()
            process.send_signal(signal.SIGINT)


def with_small_shared_memory(kilobytes):
    """Returns a prefix that gives a command a /dev/shm of its own, or None if it cannot."""
    return with_own_mounts(f"mount -t tmpfs -o size={kilobytes}k none /dev/shm")


def with_own_mounts(commands):
    """Returns a prefix that runs shell commands whose mounts only its command sees, or None."""
    script = f'{commands} && exec "$@"'
    prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"]
    if shutil.which("unshare") and subprocess.run([*prefix, "true"]).returncode == 0:
        return prefix
    return None


def fill_shared_memory(server):
    """Fills the /dev/shm of a server that was started `with_small_shared_memory`."""
    its_own = Path(f"/proc/{server.process.pid}/root/dev/shm")
    assert its_own.stat().st_dev != Path("/dev/shm").stat().st_dev
    (its_own / "filler").write_bytes(bytes(shutil.disk_usage(its_own).free))


def replace_workers(server):
    """Sends SIGHUP, and waits until the old workers have exited."""
    old_pids = server.worker_pids()
    server.process.send_signal(signal.SIGHUP)
    wait_until(lambda: not any(Path(f"/proc/{pid}").exists() for pid in old_pids), "new workers")
