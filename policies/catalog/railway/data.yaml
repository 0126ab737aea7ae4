about: Deploy to and manage Railway
switches: -V|--version
shared:
  switches: -h|--help --json
  options: -s|--service -e|--environment
subcommands:
  status: {effects: [remote-read]}
  list: {effects: [remote-read]}
  whoami: {effects: [remote-read]}
  logs: {effects: [remote-read], switches: -b|--build -d|--deployment, options: -n|--lines, operands: [text]}
  variables: {effects: [remote-read, secret], switches: -k|--kv, flags: {--set: {value: text, effects: [remote-write], clears: [secret]}}}
  run: {effects: [run-code, remote-read], operands: [command]}
  up: {effects: [remote-write], switches: -d|--detach -c|--ci, operands: [read]}
  redeploy: {effects: [remote-write], switches: -y|--yes}
  down: &destroy {effects: [remote-write, irreversible], switches: -y|--yes}
  delete: *destroy
packages: ["@railway/cli"]
objections:
  subcommands: {connect: {stdin: sql}, ssh: {remote: true, options: -s -e -p, operands: [shell...]}}
  irreversible: [volume|environment|service delete|remove|rm]
examples:
  railway status: remote-read
  railway variables --kv: remote-read secret
  railway down -y: remote-write irreversible
