"""Does the main job by keyboard, and follows it as a screen reader does: through libatspi, from another process.

Usage, on a display and a session bus of its own: screen_reader.py SADNA PROJECT
The model must ask to write b.txt, and then reply with the paragraphs "One.", "Two." and "Finished."
"""

import importlib
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

importlib.import_module("gi").require_version("Atspi", "2.0")
Atspi = importlib.import_module("gi.repository.Atspi")
GLib = importlib.import_module("gi.repository.GLib")

PATIENCE_S = 60
CONTROLS = {"push button", "button", "check box", "text", "list", "list item", "table", "table cell"}

focused: list[str] = []
announced: list[str] = []


def hear(event: Any) -> None:
    if not event.detail1:
        return
    if event.type.endswith("focused"):
        focused.append(event.source.get_name())
    elif event.source.get_role() == Atspi.Role.NOTIFICATION:
        announced.append(event.source.get_name())


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.\nFocused: {focused[-5:]}\nAnnounced: {announced}")
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.02)


def has_state(node: Any, state: str) -> bool:
    node.clear_cache()
    return bool(node.get_state_set().contains(getattr(Atspi.StateType, state)))


def shown_below(node: Any) -> Iterator[Any]:
    node.clear_cache()
    for child in map(node.get_child_at_index, range(node.get_child_count())):
        if child and (child.get_role_name() == "application" or has_state(child, "SHOWING")):
            yield child
            if child.get_role_name() != "menu bar":
                yield from shown_below(child)


def find(role: str, start: str) -> Any:
    nodes = shown_below(Atspi.get_desktop(0))
    return next((node for node in nodes if node.get_role_name() == role and node.get_name().startswith(start)), None)


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True, timeout=PATIENCE_S)


def press(key: str) -> None:
    """The key must move the focus."""
    before = len(focused)
    xdotool("key", key)
    wait_for(f"a focus event after {key}", lambda: len(focused) > before)


def press_until(key: str, name: str) -> None:
    before = len(focused)
    for _ in range(60):
        press(key)
        if any(heard.startswith(name) for heard in focused[before:]):
            return
    sys.exit(f"{key} never reaches “{name}”: {focused[before:]}")


def check_names() -> None:
    for node in shown_below(Atspi.get_desktop(0)):
        if node.get_role_name() in CONTROLS and not node.get_name():
            sys.exit(f"A {node.get_role_name()} in “{node.get_parent().get_name()}” has no name.")
        if "<p" in node.get_description():
            sys.exit(f"“{node.get_name()}” would be read with markup: {node.get_description()}")


def do_the_job() -> None:
    xdotool("search", "--sync", "--onlyvisible", "--name", " Sadna$", "windowfocus", "--sync")
    wait_for("the prompt to have the focus", lambda: "Message to the agent" in focused)
    wait_for("the project to open", lambda: find("label", "What should the agent do"))
    xdotool("type", "Write it")
    xdotool("key", "Return")
    wait_for("the approval to be announced", lambda: any("b.txt" in text for text in announced))
    check_names()
    press_until("shift+Tab", "Deny")
    press_until("shift+Tab", "Allow in this conversation")
    press("shift+Tab")
    xdotool("key", "Return")
    wait_for("the end to be announced", lambda: "The agent has finished." in announced)

    wait_for("the reply's row", lambda: find("list item", "Finished."))
    press_until("ctrl+shift+l", "Conversation")
    wait_for("the last row to have the focus", lambda: focused[-1] == "Finished.")
    for paragraph in ("Two.", "One."):
        press("Up")
        assert focused[-1] == paragraph, focused
    press_until("Up", "Wrote")
    row = find("list item", "Wrote")
    assert row.get_description() == "Done" and has_state(row, "FOCUSED") and has_state(row, "COLLAPSED")
    Atspi.Action.do_action(row, 0)
    wait_for("the row to unfold", lambda: has_state(row, "EXPANDED"))

    press_until("Tab", "Timeline")
    press_until("Up", "Model")  # from the step that was chosen in the chat
    press_until("Down", "Write, b.txt, Done")
    assert has_state(find("table cell", "Write, b.txt"), "SELECTED")
    check_names()


def main() -> None:
    listener = Atspi.EventListener.new(hear)
    for state in ("focused", "showing"):
        listener.register(f"object:state-changed:{state}")
    with subprocess.Popen(sys.argv[1:]) as window:
        try:
            do_the_job()
        finally:
            window.terminate()


if __name__ == "__main__":
    main()
