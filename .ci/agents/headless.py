"""Runs each command through `gemini -p`, which the rig does not drive: headless.py RIG HOME PROJECT COMMAND..."""

import json
import os
import subprocess
import sys
from pathlib import Path

if not os.environ.get("OFFLINE"):
    unshare = ["unshare", "-n"] + (["--map-current-user", "--keep-caps"] if os.getuid() else [])
    os.execvpe("unshare", [*unshare, sys.executable, "-B", *sys.argv], {**os.environ, "OFFLINE": "1"})

rig, home, project, *commands = sys.argv[1:]
sys.path.insert(0, rig)
from model import Call, Model  # noqa: E402
from rig import loopback_only  # noqa: E402

loopback_only()
model = Model(Path(home) / "requests.jsonl")
path = Path(home) / ".gemini/settings.json"
path.write_text(json.dumps({**json.loads(path.read_text()), "security": {"auth": {"selectedType": "gemini-api-key"}}}))
env = {
    "PATH": os.environ["PATH"],
    "HOME": home,
    "GEMINI_API_KEY": "dummy",
    "GOOGLE_GEMINI_BASE_URL": model.serve(),
    "GEMINI_MODEL": "gemini-2.5-pro",
    "GEMINI_CLI_TRUST_WORKSPACE": "true",
}
for number, command in enumerate(commands):
    call = model.next_call = Call(f"call_{number:04}", "run_shell_command", {"command": command})
    # A hook that asks makes this wait until the time runs out.
    argv = ["gemini", "--approval-mode", "yolo", "-p", "Go."]
    subprocess.run(argv, cwd=project, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=180, check=True)
    print(json.dumps({"command": command, "model_told": call.told}))
