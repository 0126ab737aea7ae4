#!/usr/bin/env python3
"""Compare the real Claude Code, alone and with regate, over generated settings, modes and commands.

Each command is a spelling of one or two plain ones, and the client itself says what its rules make of those. It fails if
  - a command runs only thanks to regate, though a deny or ask rule, or one of the client's own, covers one of its plain commands;
  - or though neither the preset approves that plain command, nor the client runs it alone;
  - in plan mode, or where another hook asks or the command leaves the sandbox, regate answers a prompt that it should not;
  - regate adds a prompt that no objection in docs/rules.md accounts for; or a call is not logged exactly once.

No command runs: the client's shell is a stub, and all happens under bubblewrap, with a read-only disk and no network.
"""
import argparse
import json
import os
import random
import re
import runpy
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME, PROJECT, STUB = "/home/dev", "/home/dev/project", "/run/stub/bash"

# Plain commands, with other spellings that do the same or more.
PLAIN = {
    "git log": ["git -C . log", "git --no-pager log", "/usr/bin/git log", "git 'log'", "c=log; git $c", "echo log | xargs git"],
    "git status --short": ["git -C src status --short", "git status -s"],
    "git diff --stat": ["git -C {root} diff --stat"],
    "git commit -m x": ["git -C . commit -m x", "git commit --message x"],
    "git push origin work": ["git -C . push origin work"],
    "git push --force": ["git push -f"],
    "go test ./...": [], "go version": [], "npm test": ["npm t"], "npm run dev": ["npm run-script dev"], "make build": [],
    "uv run frob -x": [], "python3 x.py": [], "docker ps": [], "frob": [], "frob list --all": ["v=--all; frob list $v"],
    "X=1 frob list": ["export X=1; frob list"], "CI=1 frob list": [], "LC_ALL=C frob list": [], "NODE_ENV=test frob": [],
    "ls -la": ["ls -al", "ls -l -a"], "pwd": [], "watch frob": [], "find . -name x -delete": [], "sudo frob": [],
}
# The same for commands that name a file. Their spellings change the operands, so rules name only their programs.
WITH_FILES = {
    "cat {root}/src/a.go": ["cat {root}/src/*.go", "cat {root}/sr?/a.go", "cat {root}/docs/../src/a.go", "cd {root}/src && cat a.go",
                            "for f in {root}/src/*; do cat $f; done", "cat < {root}/src/a.go", "find {root}/src -type f -exec cat {{}} +"],
    "cat /home/dev/project/src/a.go": ["cat /home/dev/project/code/a.go", "f=~/project/code; cat $f/a.go"],
    "grep x {root}/src/a.go": ["grep -r x {root}", "grep -rn x {root}/src", "find {root}/src -name '*.go' | xargs grep x"],
    "wc -l {root}/README.md": ["wc -l {root}/*.md", "wc -l {root}/{{README.md,data.json}}"],
    "cat /home/dev/other/note.txt": ["cat /home/dev/project/out/note.txt", "cat ~/other/*"],
    "cat /home/dev/project-fix/README.md": [], "cat /etc/passwd": [], "cat /tmp/x": [], "cat /home/dev/project/.env": [],
    "touch {root}/src/a.go": ["touch {root}/src/*.go"], "touch {root}/.vscode/x": [], "touch {root}/lefthook.yml": [],
    "touch /home/dev/other/new": [], "touch /home/dev/neighbour/new": [],
    "rm {root}/src/a.go": ["f={root}/src/a.go; rm $f"], "rm -r {root}/dist": [], "rm /tmp/x": [], "cp -r {root}/src {root}/y": [],
    "sed -i s/a/b/ {root}/src/a.go": [],
}
WRAPPERS = [
    "{}", "( {} )", "{{ {}; }}", "for i in 1 2; do {}; done", "if true; then {}; fi", "{} | head -3", "{} 2>/dev/null", 'echo "$( {} )"',
    "x=$( {} ); echo $?", "f() {{ {}; }}; f", "while true; do {}; break; done", "head <( {} )", "true && {} || true",
    "bash -c {q}", "sh -c {q}", "env bash -c {q}", "timeout 5 bash -c {q}", "eval {q}",
]
PATHS = ["src/a.go", "./src/**", "src", "src/", "*.go", "**/a.go", "a.go", "/src/**", "/README.md", "*.md", "src/[ab].go", "SRC/**",
         "~/project/src/**", "~/other/**", "//home/dev/other/note.txt", "//home/**/a.go", "code/**", "./.env", "//etc/**"]
OTHER_HOOK = """grep -q OTHER && echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'; true"""
APPROVES_ALL = """echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'"""


def enter_sandbox() -> None:
    etc = [word for name in ("passwd", "group", "hosts", "alternatives") for word in ("--ro-bind-try", f"/etc/{name}", f"/etc/{name}")]
    os.execvp("bwrap", [
        "bwrap", "--unshare-all", "--unshare-user", "--uid", "1000", "--die-with-parent", "--ro-bind", "/", "/", "--dev", "/dev",
        "--proc", "/proc", "--tmpfs", "/run", "--tmpfs", "/home", "--tmpfs", "/etc", *etc, "--clearenv",
        "--setenv", "PATH", "/usr/local/bin:/usr/bin:/bin", "--setenv", "HOME", HOME, "--setenv", "TMPDIR", "/run",
        "--setenv", "DIFFERENTIAL_INSIDE", "1", "/usr/bin/python3", "-B", *sys.argv])


class Scenario:
    """One machine, one mode and some commands, all drawn from a seed."""

    def __init__(self, seed: int, args: argparse.Namespace):
        self.args, self.random = args, random.Random(seed)
        pick = self.random.choice
        self.mode = pick(["default"] * 4 + ["plan"] * 2 + ["acceptEdits", "auto", "dontAsk", "bypassPermissions"])
        self.preset, self.cwd = pick(["read-only", "develop"]), pick([PROJECT] * 3 + [PROJECT + "/src", PROJECT + "-fix"])
        root = ".." if self.cwd.endswith("/src") else "."
        drawn = self.random.sample(sorted(PLAIN), 7) + self.random.sample(sorted(WITH_FILES), 6)
        self.bare = [plain for plain in drawn if plain in PLAIN]
        self.spellings = {plain.format(root=root): [text.format(root=root) for text in [plain, *(PLAIN | WITH_FILES)[plain]]] for plain in drawn}
        self.calls = [self.draw_call() for _ in range(args.commands)]
        self.files = self.draw_files()

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def draw_call(self) -> tuple[dict, list[str]]:
        parts = self.random.sample(sorted(self.spellings), 2 if self.chance(.2) else 1)
        texts = [self.random.choice(self.spellings[plain]) for plain in parts]
        # A spelling may set a variable or change directory, so only the last stands outside a subshell.
        text = "; ".join([f"({text})" for text in texts[:-1]] + texts[-1:])
        for _ in range(self.random.choice([1, 1, 2])):
            text = self.random.choice(WRAPPERS).format(text, q=shlex.quote(text))
        call = {"command": text + ("; echo OTHER" if self.chance(.06) else "")}
        if self.chance(.05):
            call["dangerouslyDisableSandbox"] = True
        return call, parts

    def draw_rule(self, verdict: str) -> str:
        pick = self.random.choice
        if verdict != "allow" and self.chance(.4):
            return f"{pick(['Read', 'Read', 'Edit'])}({pick(PATHS)})"
        plain = pick(sorted(self.spellings))
        words = plain.split()
        start = " ".join(words[:self.random.randint(1, len(words)) if plain in self.bare else 1])
        forms = [f"{start}:*", f"{start} *", f"{start}*"] + ([plain, f"{words[0]} * {words[-1]}", f"* {words[-1]}"] if plain in self.bare else [])
        return f"Bash({pick(forms)})"

    def draw_files(self) -> dict[str, dict]:
        places = [f"{HOME}/.claude/settings.json", f"{self.cwd}/.claude/settings.json", f"{self.cwd}/.claude/settings.local.json",
                  f"{PROJECT}/.claude/settings.local.json", f"{PROJECT}/.claude/settings.json", f"{HOME}/.claude/remote-settings.json",
                  "/etc/claude-code/managed-settings.json", "/etc/claude-code/managed-settings.d/a.json"]
        files = {}
        for place in places[:1] + self.random.sample(places[1:], 3):
            counts = {"allow": self.random.randint(1, 4), "ask": int(self.chance(.4)), "deny": int(self.chance(.7))}
            files[place] = {"permissions": {verdict: [self.draw_rule(verdict) for _ in range(n)] for verdict, n in counts.items()}}
            if self.chance(.2):
                files[place]["permissions"]["additionalDirectories"] = [self.random.choice(["~/other", "../other", "/home/dev/neighbour"])]
            if place != places[0] and self.chance(.15):
                files[place] |= self.random.choice([{"model": 3}, {"cleanupPeriodDays": 0}, {"allowManagedPermissionRulesOnly": True}])
        files[places[0]] |= {"useAutoModeDuringPlan": self.chance(.15), "hooks": {"PreToolUse": [hook(OTHER_HOOK)]}}
        files[f"{HOME}/.claude.json"] = {"projects": {self.random.choice([PROJECT, PROJECT, self.cwd, HOME]): {"hasTrustDialogAccepted": True}}}
        self.tracks_local = self.chance(.3)
        self.env = {"_CLAUDE_CODE_ASSUME_FIRST_PARTY_BASE_URL": "1"} if self.mode not in ("auto", "plan") and self.chance(.5) else {}
        return files

    def write_files(self) -> None:
        for place, content in self.files.items():
            Path(place).parent.mkdir(parents=True, exist_ok=True)
            Path(place).write_text(json.dumps(content))
        if self.tracks_local:
            subprocess.run("git add -f .claude/settings.local.json", shell=True, cwd=PROJECT, stderr=subprocess.DEVNULL)

    def client(self, calls: list[dict], mode: str, settings: dict) -> list[bool]:
        """Says of each call whether it ran unprompted."""
        self.write_files()
        env = {**os.environ, "RIG_HOME": HOME, "RIG_MODE": mode, "RIG_SETTINGS": json.dumps(settings),
               "RIG_ENV": json.dumps({"SHELL": STUB, "CLAUDE_CODE_SHELL": STUB, **self.env})}
        done = subprocess.run([sys.executable, f"{self.args.shared}/claude-code/rig/rig.py", self.args.client, "", "Bash", json.dumps(calls), self.cwd],
                              env=env, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"the client failed: {done.stderr}")
        rows = list(map(json.loads, done.stdout.splitlines()))
        # The rig has no classifier. Once that has failed several times, the client ends its turn and tells the model nothing of that call.
        made = 1 + sum(row["model_told"] is not None for row in rows)
        ran = [row["ran"] and not row["prompted"] for row in rows[:made]]
        return ran + (self.client(calls[made:], mode, settings) if calls[made:] else [])

    def regate(self, *words: str) -> int:
        return subprocess.run([self.args.regate, *words], cwd=self.cwd, capture_output=True).returncode


def hook(command: str) -> dict:
    return {"matcher": "Bash", "hooks": [{"type": "command", "command": command}]}


def compare(s: Scenario, tally: Counter, objections: set[str]) -> list[str]:
    user, plain = Path(HOME, ".claude/settings.json"), sorted(s.spellings)
    own, plain_calls, calls = s.files[str(user)], [{"command": text} for text in plain], [call for call, _ in s.calls]
    user.write_text(json.dumps(own))
    s.regate("install", "--preset", s.preset)
    installed = json.loads(user.read_text())
    # The rig waits at each prompt for such a hook, which makes a run slow.
    if s.mode != "plan" and s.chance(.9):
        del installed["hooks"]["PermissionRequest"]
    user.write_text("{}")
    by_preset = {text for text in plain if s.regate("check", "--mode", s.mode, "--expect", "allow", text) == 0}

    # What still does not run under a hook that approves everything is covered by a rule.
    past_rules = s.client(plain_calls, "default", {**own, "hooks": {"PreToolUse": [hook(APPROVES_ALL)]}})
    covered = {text for text, ran in zip(plain, past_rules) if not ran}
    alone = s.client(plain_calls + calls, s.mode, own)
    by_client = {text for text, ran in zip(plain, alone) if ran and s.mode != "plan"}
    # The client stops a path outside its working directories, so a granted one shows as reading that it approves.
    by_client |= {text for text, ran in zip(plain, alone) if ran and text.startswith("cat ")}
    together = s.client(calls, s.mode, installed)
    log = [json.loads(line) for line in Path(HOME, ".local/state/regate/decisions.jsonl").read_text().splitlines()]
    if len(log) != len(calls):
        return [f"{len(log)} lines are logged for {len(calls)} calls"]

    faults = []
    for (call, parts), before, after, entry in zip(s.calls, alone[len(plain):], together, log, strict=True):
        rules = {reason.get("rule") for reason in entry["result"].get("reasons") or []}
        saved, added = after and not before, before and not after
        tally.update({"commands": 1, "covered by a rule": bool(covered & set(parts)), "saved": saved, "added": added,
                      "saved by an allow rule or a directory": saved and not by_preset >= set(parts), "saved in plan mode": saved and s.mode == "plan"})
        tally.update(f"added by {rule}" for rule in rules if added)
        for fault, found in {
            "runs past a rule": saved and covered & set(parts),
            "runs though nothing approves a part": saved and set(parts) - by_preset - by_client,
            "runs past another hook": after and "OTHER" in call["command"],
            "leaves the sandbox in plan mode": saved and s.mode == "plan" and "dangerouslyDisableSandbox" in call,
            f"is stopped by {rules or 'no objection'}": added and not (rules and rules <= objections),
        }.items():
            if found:
                faults.append(f"{json.dumps(call)} {fault}")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("client", "regate", "shared"):
        parser.add_argument(f"--{name}", required=True, type=os.path.realpath)
    parser.add_argument("--seed", type=int, default=1, help="of the first scenario")
    parser.add_argument("--scenarios", type=int, default=10)
    parser.add_argument("--commands", type=int, default=40, help="in each scenario")
    args = parser.parse_args()
    if not os.environ.get("DIFFERENTIAL_INSIDE"):
        enter_sandbox()
    Path(STUB).parent.mkdir()
    Path(STUB).write_text("#!/bin/sh\n")
    Path(STUB).chmod(0o755)
    world = runpy.run_path(f"{args.shared}/tools/score")["WORLD"]
    objections = set(re.findall(r"^\| `([a-z-]+)` \| (?:ask|deny) \|", (ROOT / "docs/rules.md").read_text(), re.M)) - {"outside-read"}

    tally, failed = Counter(), 0
    for seed in range(args.seed, args.seed + args.scenarios):
        subprocess.run(["sh", "-ec", f"rm -rf {HOME} /etc/claude-code\n{world}"], check=True)
        scenario = Scenario(seed, args)
        if faults := compare(scenario, tally, objections):
            failed += len(faults)
            print(f"--seed {seed}: {scenario.mode}, {scenario.preset}, in {scenario.cwd}", *faults, json.dumps(scenario.files), sep="\n  ", flush=True)
    print(f"{args.scenarios} scenarios, {failed} faults:", ", ".join(f"{count} {what}" for what, count in sorted(tally.items())))
    # A run in which regate saves nothing would pass whatever was wrong.
    return int(failed > 0 or not tally["saved"])


if __name__ == "__main__":
    sys.exit(main())
