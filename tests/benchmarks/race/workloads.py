"""The work that every contestant is given, with the projects that it is done in and what must come of it."""

import re
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from isolation import PATH

HEADERS = Path("/usr/include")
SEARCHES = {  # a pattern for Grep, and one for Glob
    "pthread_mutex_timedlock": "pthread*.h",
    "epoll_pwait": "*poll.h",
    "O_TMPFILE": "fcntl*.h",
    "posix_spawn_file_[a-z]+_init": "spawn*.h",
    "inotify_add_watch": "*notify.h",
}


@dataclass(frozen=True)
class Step:
    """A tool call, with Sadna's names for the tool and its input."""

    tool: str
    input: dict[str, str]
    shows: list[str]  # its result must contain each


@dataclass(frozen=True)
class Workload:
    project: Path
    steps: list[Step] = field(default_factory=list)
    answer: list[str] = field(default_factory=lambda: ["All finished."])  # the deltas of the last reply
    before: dict[Path, str] = field(default_factory=dict)  # the files that it edits
    after: dict[Path, str] = field(default_factory=dict)
    weighs: bool = False  # watching memory takes time, so a run that is timed does without


def repository(project: Path, files: int, lines: int) -> list[Path]:
    paths = [project / f"part{number // 50:03}" / f"unit{number:04}.c" for number in range(files)]
    for number, path in enumerate(paths):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"int field_{number:04}_{line:03} = look_up({line:03}, 64);\n"
                                for line in range(lines)))
    for arguments in (["init"], ["add", "."], ["commit", "--message=Start"]):
        subprocess.run(["git", "-c", "user.name=Race", "-c", "user.email=race@example.com", *arguments],
                       cwd=project, env={"PATH": PATH}, capture_output=True, check=True)
    return paths


def small_repository(project: Path) -> list[Path]:
    return repository(project, files=100, lines=105)


def start(project: Path) -> Workload:
    small_repository(project)
    return Workload(project)


def memory(project: Path) -> Workload:
    small_repository(project)
    return Workload(project, weighs=True)


def read(project: Path) -> Workload:
    return Workload(project, [Step("Read", {"file_path": str(path)}, path.read_text().splitlines())
                              for path in small_repository(project)])


def edit(project: Path) -> Workload:
    work = Workload(project)
    for path in repository(project, files=5000, lines=25)[::167]:
        text = path.read_text()
        old, new = text.splitlines()[12], "int edited = 1;"
        work.steps.append(Step("Read", {"file_path": str(path)}, [old]))
        work.steps.append(Step("Edit", {"file_path": str(path), "old_string": old, "new_string": new}, []))
        work.before[path] = text
        work.after[path] = text.replace(old, new)
    return work


def command(project: Path) -> Workload:
    small_repository(project)
    return Workload(project, [Step("Bash", {"command": f"echo line-{number}", "description": "Print a line"},
                                   [f"line-{number}"]) for number in range(30)])


def search(project: Path) -> Workload:
    """In a copy of this machine's C headers."""
    for header in HEADERS.rglob("*"):
        if header.is_file() and not header.is_symlink():
            copy = project / header.relative_to(HEADERS)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(header, copy)
    contents = {path.relative_to(project): path.read_bytes() for path in project.rglob("*") if path.is_file()}
    work = Workload(project)
    for pattern, name in SEARCHES.items():
        expression = re.compile(pattern.encode())
        work.steps.append(Step("Grep", {"pattern": pattern},
                               [str(path) for path, content in contents.items() if expression.search(content)]))
        work.steps.append(Step("Glob", {"pattern": f"**/{name}"}, [str(path) for path in contents if path.match(name)]))
    return work


def stream(project: Path) -> Workload:
    small_repository(project)
    return Workload(project, answer=[f"w{number % 1000} " for number in range(49_999)] + ["end"])


WORKLOADS: dict[str, Callable[[Path], Workload]] = {
    make.__name__: make for make in (start, read, edit, command, search, stream, memory)}
