#!/usr/bin/env python3
"""Judge the build, test and lint tasks of installed npm and Debian packages. Nothing is run.

Usage: scripts-survey.py REGATE NPM_PREFIX [MOST_PACKAGES]

It fails if such a task draws an ask, or if any shell script makes regate fail.
"""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROUTINE = re.compile(r"(^|[^a-z])(build|tests?|lint)([^a-z]|$)")
# A package's own directory, which stands for its project.
ROOT = re.compile(r".*/node_modules/(@[^/]+/)?[^/]+|/usr/(share/doc|share|lib)/[^/]+")


def is_shell_script(file: Path) -> bool:
    if file.is_symlink() or not file.is_file() or not os.access(file, os.R_OK):
        return False
    with file.open("rb") as opened:
        return bool(re.match(rb"#!\s*\S*/(env +)?(ba|da)?sh\b", opened.read(40))) or file.suffix == ".sh"


def tasks_in(file: Path):
    """Yield a directory, a command, and whether that is a routine task."""
    if file.name == "package.json" and file.is_file():
        try:
            scripts = json.loads(file.read_bytes())["scripts"]
        except (ValueError, KeyError, TypeError):
            return
        yield from ((file.parent, f"npm run {shlex.quote(name)}", True) for name in scripts if ROUTINE.search(name))
    elif file.name == "Makefile" and file.is_file():
        goals = re.findall(r"^(build|test|lint):", file.read_text(errors="replace"), re.MULTILINE)
        yield from ((file.parent, f"make {goal}", True) for goal in goals)
    elif is_shell_script(file):
        yield file.parent, f"bash {shlex.quote(file.name)}", bool(ROUTINE.search(file.name))


def packages(prefix: Path) -> dict:
    """Return the files of each package."""
    files = defaultdict(list)
    for file in sorted(prefix.rglob("*")):
        if name := re.match(r".*/node_modules/((@[^/]+/)?[^/.][^/]*)/", str(file)):
            files["npm " + name[1]].append(file)
    for listing in sorted(Path("/var/lib/dpkg/info").glob("*.list")):
        files["Debian " + listing.stem] = [Path(line) for line in listing.read_text(errors="replace").splitlines()]
    return files


def judge(regate: str, home: str, directory: Path, command: str) -> str:
    """Return the hook's objection, or nothing."""
    payload = {"hook_event_name": "PreToolUse", "session_id": "survey", "permission_mode": "auto", "cwd": str(directory),
               "tool_name": "Bash", "tool_input": {"command": command}}
    root = ROOT.match(str(directory))
    done = subprocess.run([regate, "hook"], input=json.dumps(payload), text=True, capture_output=True, check=True,
                          env={"HOME": home, "CLAUDE_PROJECT_DIR": root[0] if root else str(directory)})
    answer = json.loads(done.stdout or "{}").get("hookSpecificOutput", {})
    return answer["permissionDecisionReason"] if answer.get("permissionDecision") in ("ask", "deny") else ""


def main() -> int:
    regate, prefix, most = os.path.abspath(sys.argv[1]), Path(sys.argv[2]).resolve(), int((sys.argv[3:] or [0])[0])
    found = {name: [task for file in files for task in tasks_in(file)] for name, files in packages(prefix).items()}
    routine = [name for name, tasks in found.items() if any(is_routine for _, _, is_routine in tasks)]
    tasks = [(name, *task) for name in (routine[:most] if most else found) for task in found[name]]
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(os.cpu_count()) as pool:
        Path(home, "package.json").write_text('{"scripts": {"test": "git reset --hard"}}')
        if not judge(regate, home, Path(home), "npm run test"):
            sys.exit("regate reads no script, so the survey would show nothing.")
        reasons = list(pool.map(lambda task: judge(regate, home, task[1], task[2]), tasks))

    counts = Counter()
    for (name, _, command, is_routine), reason in zip(tasks, reasons):
        kind = "routine tasks" if is_routine else "other shell scripts"
        counts[kind] += 1
        if reason:
            wrong = not re.search(r"\bIn \S", reason) or is_routine
            counts["wrong" if wrong else kind + " that ask"] += 1
            print("WRONG" if wrong else "asks", f"{name}: {command}: {reason.splitlines()[0]}")
    sources = Counter(name.split()[0] for name in {task[0] for task in tasks})
    print(f"Packages: {dict(sources)}; {len(routine)} have routine tasks. {dict(counts)}")
    return int(counts["wrong"] > 0 or len(routine) < 200)


if __name__ == "__main__":
    sys.exit(main())
