"""How each agent is installed, pointed at the scripted model, and asked for a step."""

import json
import re
import shlex
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from model import URL
from wire import MESSAGES, RESPONSES, Call, Wire
from workloads import WORKLOADS, Step

PACKAGES = {
    "claude": "@anthropic-ai/claude-agent-sdk@0.3.358",
    "codex": "@openai/codex@0.177.4",
    "opencode": "opencode-ai@1.19.5",
}
SADNA = "sadna"
MODEL = "claude-sonnet-4-6"
MOST_TURNS = 200


@dataclass(frozen=True)
class Contestant:
    name: str
    command: list[str]  # the prompt is added
    environment: dict[str, str] = field(default_factory=dict)
    home: dict[str, str] = field(default_factory=dict)  # files in its home folder
    wire: Wire = MESSAGES
    call: Callable[[Step], Call] = lambda step: Call(step.tool, step.input)
    workloads: tuple[str, ...] = tuple(WORKLOADS)
    has_sandbox: bool = False
    has_all_tools: bool = True


def install_peers(folder: Path) -> None:
    for name, package in PACKAGES.items():
        subprocess.run(["npm", "install", "--ignore-scripts", "--no-audit", "--prefix", folder / name, package],
                       check=True)


def sadna(program: Path) -> Contestant:
    return Contestant(SADNA, [str(program), "run", "--model", MODEL, "--max-turns", str(MOST_TURNS),
                              "--permission-mode", "accept-edits", "--output-format", "json"],
                      {"ANTHROPIC_BASE_URL": URL}, has_sandbox=True)


def claude_code(modules: Path) -> list[Contestant]:
    sdk = modules / "@anthropic-ai/claude-agent-sdk"
    tools = ["Bash", "Grep", "Glob"]
    plain = Contestant(
        "claude",
        [f"{sdk}-linux-x64/claude", "--print", "--allowedTools", ",".join(tools), "--model", MODEL,
         "--max-turns", str(MOST_TURNS), "--permission-mode", "acceptEdits", "--output-format", "json"],
        {"ANTHROPIC_BASE_URL": URL, "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "DISABLE_TELEMETRY": "1",
         "DISABLE_AUTOUPDATER": "1"})
    options = {"model": MODEL, "maxTurns": MOST_TURNS, "permissionMode": "acceptEdits", "allowedTools": tools}
    program = f"""
        import {{ query }} from {json.dumps((sdk / "sdk.mjs").as_uri())};
        for await (const message of query({{ prompt: process.argv[1], options: {json.dumps(options)} }}))
            if (message.type === "result") console.log(message.result);"""
    return [
        plain,
        replace(plain, name="claude-sdk", command=["node", "--input-type=module", "--eval", program]),
        replace(plain, name="claude-bare", command=[*plain.command, "--bare"], has_all_tools=False,
                workloads=tuple(name for name in WORKLOADS if name != "search")),
        replace(plain, name="claude-sandbox", workloads=("command",), has_sandbox=True, home={
            ".claude/settings.json": json.dumps({"sandbox": {"enabled": True, "failIfUnavailable": True}})}),
    ]


def codex_call(step: Step) -> Call:
    """Codex edits by patch, and does all else in its shell."""
    if step.tool == "Edit":
        patch = ["*** Begin Patch", f"*** Update File: {step.input['file_path']}", "@@",
                 f"-{step.input['old_string']}", f"+{step.input['new_string']}", "*** End Patch", ""]
        return Call("apply_patch", "\n".join(patch))
    if step.tool == "Bash":
        return Call("exec_command", {"cmd": step.input["command"]})
    program = {"Read": ["cat"], "Grep": ["rg", "--files-with-matches"], "Glob": ["rg", "--files", "--glob"]}[step.tool]
    return Call("exec_command", {"cmd": shlex.join([*program, *step.input.values()])})


def codex(modules: Path) -> Contestant:
    settings: dict[str, str | bool] = {
        "model_provider": "race",
        "model_providers.race.name": "race",
        "model_providers.race.base_url": f"{URL}/v1",
        "model_providers.race.env_key": "ANTHROPIC_API_KEY",
        "model_providers.race.wire_api": "responses",
        "web_search": "disabled",
        "otel.metrics_exporter": "none",
        "check_for_update_on_startup": False,
        "analytics.enabled": False,
        "feedback.enabled": False,
        "features.plugins": False,
        "features.apps": False,
    }
    return Contestant(
        "codex",
        [str(modules / "@openai/codex-linux-x64/vendor/x86_64-unknown-linux-musl/bin/codex"), "exec", "--json",
         "--model", "gpt-5.5", "--sandbox", "workspace-write", "--skip-git-repo-check"],
        home={".codex/config.toml": "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())},
        wire=RESPONSES, call=codex_call, has_sandbox=True)


def opencode_call(step: Step) -> Call:
    return Call(step.tool.lower(),
                {re.sub("_(.)", lambda match: match[1].upper(), key): value for key, value in step.input.items()})


def opencode(modules: Path) -> Contestant:
    settings = {"autoupdate": False, "share": "disabled", "enabled_providers": ["anthropic"],
                "provider": {"anthropic": {"options": {"baseURL": f"{URL}/v1"}}}}
    switched_off = ["AUTOUPDATE", "CLAUDE_CODE", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "MODELS_FETCH"]
    # It would otherwise try to install its plugin package at each start.
    installed = {".config/opencode/node_modules/.keep": "",
                 ".config/opencode/package-lock.json":
                     json.dumps({"packages": {"": {"dependencies": {"@opencode-ai/plugin": "*"}}}})}
    return Contestant(
        "opencode",
        [str(modules / "opencode-linux-x64/bin/opencode"), "run", "--model", f"anthropic/{MODEL}", "--format", "json"],
        {"OPENCODE_CONFIG_CONTENT": json.dumps(settings), **{f"OPENCODE_DISABLE_{name}": "1" for name in switched_off}},
        installed, call=opencode_call)


def peers(folder: Path) -> list[Contestant]:
    modules = {name: folder / name / "node_modules" for name in PACKAGES}
    return [*claude_code(modules["claude"]), codex(modules["codex"]), opencode(modules["opencode"])]
