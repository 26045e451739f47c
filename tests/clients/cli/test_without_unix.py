"""The command starts in a Python that lacks the names which only Unix has, as on Windows."""

import subprocess
import sys

# The standard library is imported first, because on this platform it does need those names.
WITHOUT_UNIX = """
import concurrent.futures.process, multiprocessing.connection, os, signal, socket, subprocess, sys

for name in ("fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"):
    sys.modules[name] = None
on_windows = {"SIGABRT", "SIGFPE", "SIGILL", "SIGINT", "SIGSEGV", "SIGTERM", "SIG_DFL", "SIG_IGN"}
unix_only = {
    signal: [name for name in vars(signal) if name.startswith("SIG") and name not in on_windows]
    + ["alarm", "pthread_sigmask", "setitimer"],
    os: ["fork", "getuid", "killpg", "register_at_fork", "sched_getaffinity", "setsid", "sysconf"],
    socket: ["AF_UNIX", "TCP_QUICKACK"],
}
for module, names in unix_only.items():
    for name in names:
        vars(module).pop(name, None)

from hanakado_cli import main

main()
"""


def test_a_game_can_be_started():
    command = [sys.executable, "-c", WITHOUT_UNIX, "play", "nekonoko"]
    done = subprocess.run(command, input="q\n", capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Your move" in done.stdout
