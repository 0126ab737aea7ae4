about: Manage secrets in Doppler, and run commands with them
credentials: {secrets set: "*= 2", "": -t}
own_help: true
switches: -v|--version
shared:
  switches: -h|--help --json --silent --no-check-version --no-read-env --no-timeout
  options: -p|--project -c|--config --scope --timeout --attempts
  flags:
    -t|--token: {value: text, unknown: uncatalogued}
    --api-host: url
    --config-dir: code
subcommands:
  run:
    # The secrets become the command's environment, and the project's owner chooses their names.
    effects: [run-code, remote-read]
    switches: --no-fallback --fallback-only --fallback-readonly --no-cache --forward-signals --watch --no-exit-on-write-failure
    options: --preserve-env? --only-secrets --name-transformer --mount-format --mount-max-reads
    flags: {--command: script, --fallback: write, --mount: write, --mount-template: read}
    operands: [command]
  secrets:
    effects: [remote-read, secret]
    switches: --raw --visibility --type
    flags:
      --only-names: {clears: [secret], beside: --project --config --json --silent}
    subcommands:
      get: {switches: --plain --raw --copy --no-exit-on-missing-secret, operands: [text...]}
      download: {switches: --no-file, options: --format --name-transformer --passphrase, operands: [write]}
      substitute: {flags: {--output: write}, operands: [read]}
      set: {effects: [remote-write], switches: --raw --no-interactive, options: --visibility --type, operands: [text...]}
      upload: {effects: [remote-write], switches: --raw, operands: [read]}
      delete: &delete {effects: [remote-write, irreversible], switches: -y|--yes --raw, operands: [text...]}
  projects: &resource
    effects: [remote-read]
    options: -n|--number --page -e|--environment
    subcommands:
      get: {operands: [text]}
      create: {effects: [remote-write], options: --name --description -e|--environment, operands: [text...]}
      update: {effects: [remote-write], switches: -y|--yes, options: --name --description, operands: [text]}
      delete: *delete
  environments: *resource
  configs:
    effects: [remote-read]
    options: -n|--number --page -e|--environment
    subcommands:
      get: {operands: [text]}
      create: {effects: [remote-write], options: --name -e|--environment, operands: [text]}
      clone: {effects: [remote-write], options: --name, operands: [text]}
      delete: *delete
      tokens:
        subcommands:
          create: {effects: [remote-write, secret], switches: --plain --copy, options: --name --access --max-age, operands: [text]}
          revoke: *delete
  me: {aliases: [whoami], effects: [remote-read]}
  activity: {effects: [remote-read], options: -n|--number --page}
  configure:
    effects: [secret]
    switches: --all
    subcommands:
      get:
        effects: []
        switches: --plain
        operands: [text...]
        when:
          - {operand: token, effects: [secret]}
          - {operand_not: '^(project|config|api-host|dashboard-host)$', unknown: uncatalogued}
      set: {effects: [system], operands: [text...]}
      unset: {effects: [system], operands: [text...]}
  setup: {effects: [remote-read, system], switches: --no-interactive --no-save-token}
  login: {effects: [remote-write, system], switches: -y|--yes --no-copy --overwrite}
  logout: {effects: [remote-write, system], switches: -y|--yes}
examples:
  doppler projects: remote-read
  doppler configs --json: remote-read
  doppler secrets --only-names: remote-read
  doppler secrets: remote-read secret
  doppler secrets get DATABASE_URL --plain: remote-read secret
  doppler secrets delete OLD -y: remote-write irreversible
  doppler run --project web --config ci -- ls: run-code remote-read
  doppler configure get token --plain: secret uncatalogued
  doppler setup --no-interactive: remote-read system
