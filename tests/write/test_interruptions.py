"""A command that is stopped at the worst moment leaves whole files, and no process."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import edit, run, snapshot

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")
# Runs the command, and sends itself a signal just after so many files have been moved.
SIGNALLING = """
import os, signal, sys
from printkit.cli import main
# A shell starts its background jobs with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
replace, left = os.replace, int(sys.argv[1])
def counted(*paths):
    global left
    replace(*paths)
    left -= 1
    if not left:
        os.kill(os.getpid(), int(sys.argv[2]))
os.replace = counted
main(sys.argv[3:])
"""


def stopped(moves, number, *words, stdin=b""):
    command = [sys.executable, "-c", SIGNALLING, str(moves), str(int(number)), *words]
    return subprocess.run(command, input=stdin, capture_output=True, timeout=120).returncode


@pytest.fixture
def outdated(here):
    """The files of the next build, while `build` has those of the last."""
    Path("t.csv").write_text("name,count\nImp,27\n")
    run("build", "t.csv")
    edit("t.csv", "Imp", "Elf")
    run("build", "t.csv", "-o", "fresh")
    return snapshot("fresh")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_waits_until_all_files_are_swapped(outdated, name):
    assert stopped(4, signal.Signals[name], "build", "t.csv") != 0
    assert snapshot("build") == outdated


def test_after_a_kill_no_file_is_missing_and_the_next_build_goes_on(outdated):
    assert stopped(3, signal.SIGKILL, "build", "t.csv") == -signal.SIGKILL
    assert outdated.keys() <= snapshot("build").keys()
    run("build", "t.csv")
    assert snapshot("build") == outdated


def test_a_kill_during_update_leaves_the_page(here):
    run("new", "g", "--template", "cards")
    right = Path("g/docs/rules.md").read_bytes()
    edit("g/docs/rules.md", "deck: 30", "deck: 31")
    Path("g/docs/rules.md").chmod(0o600)
    assert stopped(1, signal.SIGKILL, "verify", "g", "--update") == -signal.SIGKILL
    assert Path("g/docs/rules.md").read_bytes() == right and Path("g/docs/rules.md").stat().st_mode & 0o777 == 0o600


def test_a_kill_during_save_leaves_a_saved_game(here):
    run("play", "monster-pups", stdin="1\nsave a.json\n")
    words = ("play", "monster-pups", "--resume", "a.json")
    assert stopped(1, signal.SIGKILL, *words, stdin=b"1\nsave a.json\n") == -signal.SIGKILL
    run(*words)


def until(test):
    for _ in range(1200):
        if test():
            return True
        time.sleep(0.05)
    return False


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
@pytest.mark.parametrize("command", ["build --format png", "simulate g --games 1000000 --jobs 2"])
def test_workers_end_with_their_command(here, command, name):
    run("new", "g")
    # Each worker loads the rules, and each build stages its files.
    edit("g/rules.py", "class ", "import os; open(f'loaded-{os.getpid()}', 'w').close()\n\nclass ")
    words = [sys.executable, "-c", "import os; os.cpu_count = lambda: 2; import printkit.cli; printkit.cli.main()"]
    child = subprocess.Popen([*words, *command.split()], stderr=subprocess.PIPE, start_new_session=True)
    try:
        assert until(lambda: len([*Path().glob("loaded-*")]) == 3 or [*Path().glob("build/*/.printkit-*/0")])
        child.send_signal(signal.Signals[name])
        # The pipe closes when the last process that has it is gone.
        assert b"Traceback" not in child.communicate(timeout=60)[1] and child.returncode == -signal.Signals[name]
        assert not [*Path().glob("build/*/.printkit-*/")]
    finally:
        if not child.stderr.closed:
            os.killpg(child.pid, signal.SIGKILL)


def test_a_worker_that_is_stopped_halfway_through_its_reply_hangs_nothing(here):
    Path("half.py").write_text("""
import os, time
from multiprocessing.connection import Connection
from printkit.process.workers import worker_pool

def send_half(connection, data):
    os.write(connection.fileno(), (1000).to_bytes(4) + b"half")
    open("sent", "w").close()
    time.sleep(600)

def prepare():
    Connection._send_bytes = send_half

if __name__ == "__main__":
    with worker_pool(1, prepare) as pool:
        pool.submit(int)
        while not os.path.exists("sent"):
            time.sleep(0.02)
        time.sleep(0.2)
        raise SystemExit(3)
""")
    assert subprocess.run([sys.executable, "half.py"], capture_output=True, timeout=30).returncode == 3
