"""Races Sadna against other coding agents on the same scripted work, with no network but loopback.

It needs Linux on x86-64, and for the peers Node.js, npm and socat. The exit status is 1 if a run did not do its work or
a target was missed.
"""

import argparse
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from contestants import PACKAGES, Contestant, install_peers, peers, sadna
from heat import Void, run_heat, run_ripgrep
from isolation import is_isolated, isolate
from table import RIPGREP, Results, print_results
from workloads import WORKLOADS, start

CHECKOUT = Path(__file__).resolve().parents[3]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 tests/benchmarks/race", description=__doc__)
    parser.add_argument("--sadna", type=Path, default=CHECKOUT / "build/release/bin/sadna-cli", metavar="FILE",
                        help="the sadna-cli to race; by default the release preset's")
    parser.add_argument("--peers", type=Path, metavar="DIR", help="where the peers are; without it Sadna runs alone")
    parser.add_argument("--install", action="store_true", help="first install the pinned peers there, with npm")
    parser.add_argument("--only", nargs="+", choices=[entrant.name for entrant in [sadna(Path()), *peers(CHECKOUT)]])
    parser.add_argument("--work", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="of each workload; by default 3")
    arguments = parser.parse_args()
    if arguments.runs < 1:
        parser.error("--runs must be 1 or more")
    if not arguments.sadna.is_file():
        parser.error(f"there is no {arguments.sadna}: build the release preset, or give --sadna")
    if arguments.install and (not arguments.peers or arguments.peers.resolve().is_relative_to(CHECKOUT)):
        parser.error("--install needs --peers with a folder outside the checkout")
    if arguments.install and not is_isolated() and not shutil.which("npm"):
        parser.error("--install needs npm")
    if arguments.peers and not arguments.install and not all((arguments.peers / name).is_dir() for name in PACKAGES):
        parser.error(f"the peers are not in {arguments.peers}: add --install")
    return arguments


def race(contestants: list[Contestant], workloads: list[str], runs: int, folder: Path) -> tuple[Results, bool]:
    """Also gives whether every run did its work."""
    results: Results = {}
    all_done = True
    home = folder / "home"
    # A first launch sets things up once. Each later run starts from a copy of the home folder that it leaves.
    warm_up = start(folder / "warm-up")
    for contestant in contestants:
        with suppress(Void):
            run_heat(contestant, warm_up, home)
        home.rename(folder / f"home of {contestant.name}")
    for name in dict.fromkeys(workloads):
        work = WORKLOADS[name](folder / name)
        heats = results[name] = {}
        entrants = [contestant for contestant in contestants if name in contestant.workloads]
        for _ in range(runs):
            for contestant in entrants:
                print(f"{name}: {contestant.name}", file=sys.stderr)
                shutil.copytree(folder / f"home of {contestant.name}", home, symlinks=True)
                try:
                    figures = run_heat(contestant, work, home)
                    heats.setdefault(contestant.name, []).append(figures)
                except Void as reason:
                    print(f"    void, as {reason}", file=sys.stderr)
                    all_done = False
                shutil.rmtree(home)
            if figures := run_ripgrep(work):
                heats.setdefault(RIPGREP, []).append(figures)
            entrants = entrants[1:] + entrants[:1]  # so that none always runs after the same other
    return results, all_done


def main() -> int:
    arguments = parse_arguments()
    if arguments.install and not is_isolated():
        install_peers(arguments.peers)
    isolate()
    contestants = [sadna(arguments.sadna.resolve()), *(peers(arguments.peers.resolve()) if arguments.peers else [])]
    contestants = [entrant for entrant in contestants if not arguments.only or entrant.name in arguments.only]
    with tempfile.TemporaryDirectory(prefix="race-") as folder:
        results, all_done = race(contestants, arguments.work, arguments.runs, Path(folder))
    all_met = print_results(results, contestants)
    return 0 if all_done and all_met else 1


if __name__ == "__main__":
    sys.exit(main())
