about: This program
own_help: true
switches: -h|--help --version
shared: {switches: -h|--help}
subcommands:
  version: {}
  help: {operands: [text...]}
  completion: {operands: [text]}
  check: &judge
    switches: --json
    options: --tool --mode --marks --expect --agent
    flags: {--cwd: stat, --config: read, --bundle: read}
    operands: [text...]
  parse: *judge
  catalog: {switches: --json, operands: [text...]}
  validate: {flags: {--config: read}}
  doctor: {options: --agent}
  # These print earlier commands, from any project.
  log: {touches: {"~/.local/state/regate": read}, switches: --json}
  suggest: {touches: {"~/.local/state/regate": read}, switches: --json}
  replay: {touches: {"~/.claude/projects": read}, switches: --json, operands: [read...]}
  # A payload can leave marks in any session.
  hook: {effects: [write], tags: [changes-policy], flags: {--config: read}}
  trust: &change
    effects: [system]
    tags: [changes-policy]
    switches: --project --managed --once
    options: --agent
    flags:
      --dry-run: {clears: [system, changes-policy], beside: --project --managed --agent operands}
    operands: [text...]
  untrust: *change
  allow: *change
  install: *change
  uninstall: *change
  bundle:
    subcommands:
      status: {switches: --json}
      init: {operands: [write]}
      fixtures: {operands: [edit]}
      test: {effects: [run-project-code], operands: [read]}
      build: {effects: [write], flags: {-o|--output: write, --signing-key: read}, operands: [read]}
      sign: {effects: [write], flags: {-o|--output: write, --signing-key: read}, operands: [edit]}
      push: {effects: [remote-write], operands: [read, text]}
      pull: {effects: [remote-read, system], tags: [changes-policy], operands: [text...]}
examples:
  regate check 'rm -rf /': reads
  regate trust: system tag:changes-policy
  regate uninstall: system tag:changes-policy
  regate install --dry-run: reads
  regate bundle pull: remote-read system tag:changes-policy
