"""The targets, and the Markdown tables that hold the figures against them."""

from dataclasses import dataclass
from fractions import Fraction
from statistics import median

from contestants import SADNA, Contestant
from heat import Figures

RIPGREP = "ripgrep"

Results = dict[str, dict[str, list[Figures]]]  # by workload, then by contestant


@dataclass(frozen=True)
class Row:
    title: str
    workload: str
    figure: str
    target: str | None  # the most that Sadna may take, as a part of what the best rival takes
    unit: str = "ms"
    rivals: str = "peers"  # or "sandboxed", "complete" or "ripgrep"


ROWS = [
    Row("Start to first request", "start", "start", "1/4"),
    Row("Read turn, over 100 turns", "read", "Read", "1/5"),
    Row("Edit turn, 5,000-file repository", "edit", "Edit", "1/3"),
    Row("Sandboxed command turn", "command", "Bash", "1/5", rivals="sandboxed"),
    Row("The first command", "command", "first Bash", None, rivals="sandboxed"),
    Row("Glob turn", "search", "Glob", "1/2"),
    Row("The first Glob", "search", "first Glob", None),
    Row("Grep turn", "search", "Grep", "1"),
    Row("Grep turn, against bare ripgrep", "search", "Grep", "1.1", rivals=RIPGREP),
    Row("Reply of 50,000 deltas, to exit", "stream", "finish", "1/3"),
    Row("Peak memory, one turn", "memory", "memory", "1/4", "MiB"),
    Row("First request, all tools", "start", "request", "1/2", "bytes", rivals="complete"),
]


def medians(row: Row, results: Results) -> dict[str, float]:
    return {name: median(figures[row.figure] for figures in heats)
            for name, heats in results[row.workload].items() if row.figure in heats[0]}


def amount(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def print_table(header: list[str], lines: list[list[str]]) -> None:
    for cells in [header, ["---"] * len(header), *lines]:
        print("|", " | ".join(cells), "|")
    print()


def print_results(results: Results, contestants: list[Contestant]) -> bool:
    """Gives whether every target that could be judged was met."""
    peers = [contestant for contestant in contestants if contestant.name != SADNA]
    rivals = {"peers": [peer.name for peer in peers],
              "sandboxed": [peer.name for peer in peers if peer.has_sandbox],
              "complete": [peer.name for peer in peers if peer.has_all_tools],
              RIPGREP: [RIPGREP]}
    names = [contestant.name for contestant in contestants]
    figures, verdicts = [], []
    for row in (row for row in ROWS if row.workload in results):
        values = medians(row, results)
        if row.rivals != RIPGREP:
            cells = [amount(values[name]) if name in values else "" for name in names]
            figures.append([f"{row.title}, {row.unit}", *cells])
        best = min((name for name in rivals[row.rivals] if name in values), key=values.__getitem__, default=None)
        if best and SADNA in values:
            ratio = values[SADNA] / values[best]
            verdict = "" if not row.target else "met" if ratio <= Fraction(row.target) else "missed"
            verdicts.append([row.title, f"{amount(values[SADNA])} {row.unit}",
                             f"{amount(values[best])} {row.unit} ({best})", f"{ratio:.3f}", row.target or "", verdict])
    print_table(["Median", *names], figures)
    if verdicts:
        print_table(["Work", "Sadna", "Best rival", "Ratio", "Target", ""], verdicts)
    return all(line[-1] != "missed" for line in verdicts)
