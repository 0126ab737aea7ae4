about: Manage secrets in Infisical, and run commands with them
credentials: {secrets set: "*="}
switches: -v|--version
shared:
  switches: -h|--help --silent --recursive
  options: -e|--env --path --projectId
  flags: {--domain: url}
subcommands:
  run: {effects: [run-code, remote-read], switches: --watch, flags: {-c|--command: script}, operands: [command]}
  export: {effects: [remote-read, secret], options: -f|--format}
  secrets:
    effects: [remote-read, secret]
    switches: --plain
    subcommands:
      get: {switches: --plain, operands: [text...]}
      set: {effects: [remote-write], operands: [text...]}
      delete: {effects: [remote-write, irreversible], operands: [text...]}
packages: ["@infisical/cli"]
examples:
  infisical run --env dev -- ls: run-code remote-read
  infisical secrets get API_KEY: remote-read secret
