about: Deploy infrastructure written as programs
credentials: {config set --secret: "2"}
own_help: true
effects: [run-project-code, remote-write]
shared:
  switches: -h|--help --non-interactive -j|--json -y|--yes
  options: -s|--stack --color
  flags:
    -C|--cwd: directory
    --show-secrets: {effects: [secret]}
subcommands:
  version: {effects: []}
  whoami: {effects: [remote-read], switches: -v|--verbose}
  preview: {effects: [run-project-code, remote-read], switches: --diff --expect-no-changes -r|--refresh, options: -t|--target -c|--config}
  up: {aliases: [update], switches: --diff -f|--skip-preview -r|--refresh, options: -t|--target -c|--config -m|--message}
  refresh: {switches: --diff -f|--skip-preview}
  import: {operands: [text...]}
  cancel: {operands: [text]}
  destroy: &destroy {aliases: [down, dn], effects: [run-project-code, remote-write, irreversible], switches: -f|--skip-preview --remove, options: -t|--target}
  # Pulumi.yaml chooses the backend that these ask.
  stack:
    effects: [run-project-code, remote-read]
    subcommands:
      ls: {switches: -a|--all}
      output: {operands: [text]}
      history: {}
      export: {flags: {--file: write}}
      select: {effects: [run-project-code, system], switches: -c|--create, operands: [text]}
      init: {effects: [run-project-code, remote-write], operands: [text]}
      rm: {effects: [run-project-code, remote-write, irreversible], switches: -f|--force, operands: [text]}
  config:
    effects: [run-project-code, remote-read]
    subcommands:
      get: {switches: --path, operands: [text], when: [{operand: '(?i)password|secret|token|key$', effects: [secret]}]}
      set: {effects: [write, run-project-code], switches: --secret --plaintext --path, operands: [text, text]}
      rm: {effects: [write, run-project-code], switches: --path, operands: [text]}
  state:
    subcommands:
      delete: {effects: [run-project-code, remote-write, irreversible], switches: --force --target-dependents, operands: [text]}
objections:
  irreversible: [up|update -y|--yes|-f|--skip-preview]
examples:
  pulumi preview --diff: run-project-code remote-read
  pulumi up -y: run-project-code remote-write irreversible
  pulumi stack output --show-secrets: run-project-code remote-read secret
  pulumi destroy -s prod -y: run-project-code remote-write irreversible
