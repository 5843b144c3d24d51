"""One run of one contestant through one workload: its figures, if it really did the work."""

import json
import os
import select
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from contestants import Contestant
from isolation import PATH, end_descendants, memory_of_descendants
from model import Turn, scripted_model
from wire import Reply
from workloads import Step, Workload

Figures = dict[str, float]

LONGEST_RUN_SECONDS = 180


class Void(Exception):
    """The work was not done, so the times mean nothing."""


def write_files(files: dict[Path, str]) -> None:
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def launch(contestant: Contestant, project: Path, home: Path) -> subprocess.Popen[bytes]:
    environment = {"PATH": PATH, "SHELL": "/bin/bash", "LANG": "C.UTF-8", "ANTHROPIC_API_KEY": "dummy",
                   "HOME": str(home), "TMPDIR": str(home / "tmp"), "CLAUDE_CODE_TMPDIR": str(home / "tmp")}
    with (home / "output").open("wb") as output, (home / "errors").open("wb") as errors:
        try:
            return subprocess.Popen([*contestant.command, "Do the task."], cwd=project, start_new_session=True,
                                    env=environment | contestant.environment,
                                    stdin=subprocess.DEVNULL, stdout=output, stderr=errors)
        except OSError as error:
            raise Void(f"it cannot be started: {error}") from error


def wait_for(process: subprocess.Popen[bytes], weighs: bool) -> int:
    """Gives the most memory that was seen in use."""
    deadline = time.monotonic() + LONGEST_RUN_SECONDS
    peak = 0
    with open(os.pidfd_open(process.pid), "rb") as ended:
        while not select.select([ended], [], [], 0.002 if weighs else 1)[0]:
            if weighs:
                peak = max(peak, memory_of_descendants())
            if time.monotonic() > deadline:
                process.kill()
    process.wait()
    return peak


def check_result(step: Step, result: str | None) -> None:
    if result is None or any(part not in result for part in step.shows):
        raise Void(f"{step.tool} {step.input} gave {result!r:.300}")


def check_work(contestant: Contestant, work: Workload, script: list[Reply], turns: list[Turn], home: Path) -> None:
    for step, reply, following in zip(work.steps, script, turns[1:]):
        check_result(step, contestant.wire.result(json.loads(following.request), reply))
    for path, text in work.after.items():
        if path.read_text() != text:
            raise Void(f"{path} was not edited as asked")
    if "".join(work.answer).encode() not in (home / "output").read_bytes():
        raise Void("it did not print the answer")


def step_figures(steps: Iterable[Step], seconds: Iterable[float]) -> Figures:
    by_tool: dict[str, list[float]] = {}
    for step, taken in zip(steps, seconds):
        by_tool.setdefault(step.tool, []).append(taken * 1000)
    return {name: value for tool, times in by_tool.items()
            for name, value in [(tool, median(times)), (f"first {tool}", times[0])]}


def run_heat(contestant: Contestant, work: Workload, home: Path) -> Figures:
    write_files(work.before | {home / name: text for name, text in {"tmp/.keep": "", **contestant.home}.items()})
    script = [Reply(f"{number:024}", contestant.call(step)) for number, step in enumerate(work.steps)]
    script.append(Reply("last", work.answer))
    os.sync()  # or the contestant's first sync would pay for what the race has written
    with scripted_model(contestant.wire, script) as turns:
        started = time.monotonic()
        process = launch(contestant, work.project, home)
        peak = wait_for(process, work.weighs)
        ended = time.monotonic()
        end_descendants()
    if process.returncode != 0 or len(turns) != len(script):
        said = (home / "errors").read_bytes() or (home / "output").read_bytes()
        raise Void(f"it ended with status {process.returncode} after {len(turns)} of {len(script)} turns: "
                   + said[-300:].decode(errors="replace").strip())
    check_work(contestant, work, script, turns, home)
    return {"start": (turns[0].asked - started) * 1000, "finish": (ended - turns[-1].answered) * 1000,
            "memory": peak / 2**20, "request": len(turns[0].request),
            **step_figures(work.steps, (after.asked - before.answered for before, after in zip(turns, turns[1:])))}


def run_ripgrep(work: Workload) -> Figures:
    """The workload's Grep steps, with no agent around them."""
    steps = [step for step in work.steps if step.tool == "Grep"]
    seconds = []
    for step in steps:
        started = time.monotonic()
        found = subprocess.run(["rg", "--files-with-matches", step.input["pattern"]], cwd=work.project,
                               stdin=subprocess.DEVNULL, capture_output=True, text=True)
        seconds.append(time.monotonic() - started)
        check_result(step, found.stdout)
    return step_figures(steps, seconds)
