about: Run and build containers without a daemon
credentials: {secret create: stdin, login: -p}
aliases: [nerdctl]
own_help: true
target: docker
changes: []
switches: -v|--version
options: --log-level
flags:
  -c|--connection: context
  --url: {value: url, unknown: uncatalogued}
  --runtime: code
  --conmon: code
  --hooks-dir: code
  --module: code
shared:
  switches: --help
subcommands:
  ps: &ls {effects: [remote-read], switches: -a|--all -l|--latest -n|--noheading --no-trunc -p|--pod -q|--quiet -s|--size, options: -f|--filter --format --sort}
  images: {<<: *ls, operands: [text]}
  inspect: &inspect
    effects: [remote-read]
    switches: -l|--latest -s|--size
    options: -f|--format -t|--type
    operands: [text...]
    when:
      - {value: {--format: '\bEnv\b'}, effects: [secret]}
      # The whole of a container, or of its settings, holds its environment.
      - {without: --format, unknown: uncatalogued}
      - {value_not: {--format: '^([^{]*\{\{ *(json +)?\.(Id|ID|Name|Image|Created|State|Mounts|NetworkSettings|RestartCount)[\w.]* *\}\})+$'}, unknown: uncatalogued}
  logs: &logs {effects: [remote-read], switches: -f|--follow -l|--latest -n|--names -t|--timestamps, options: --since --tail --until, operands: [text...]}
  stats: {effects: [remote-read], switches: -a|--all --no-reset --no-stream, options: --format, operands: [text...]}
  port: {effects: [remote-read], switches: -a|--all, operands: [text, text]}
  history: {effects: [remote-read], switches: --no-trunc -q|--quiet, options: --format, operands: [text]}
  info: &info {effects: [remote-read], options: -f|--format}
  version: *info
  run: &run
    syntax: posix
    effects: [run-code, remote-write]
    remote: true
    switches: -d|--detach --init -i|--interactive --privileged --read-only --replace --rm -t|--tty
    options: --cap-add --cap-drop --cpus --device -e|--env -h|--hostname -l|--label -m|--memory --mount --name --network|--net --platform --pod
      -p|--publish --pull --restart --security-opt --tmpfs -u|--user --userns -v|--volume -w|--workdir
    flags: {--entrypoint: code, --env-file: stat}
    operands: [package, command]
  create: *run
  exec: &exec {<<: *run, operands: [text, command]}
  build:
    effects: [run-project-code, remote-write]
    switches: --layers --no-cache -q|--quiet
    options: --build-arg --label --platform --pull? --target
    flags: {-t|--tag: package, -f|--file: read}
    operands: [read]
  pull: {effects: [install], switches: -q|--quiet, options: --platform, operands: [package...]}
  push: {effects: [remote-write], switches: -q|--quiet, operands: [package, text]}
  login: {effects: [remote-write, system], switches: --password-stdin, options: -u|--username -p|--password, operands: [registry]}
  cp: {effects: [remote-write], operands: [location, location]}
  start: &change {effects: [remote-write], switches: -a|--all -f|--force, options: -t|--time -s|--signal --filter, operands: [text...]}
  stop: *change
  restart: *change
  kill: *change
  tag: *change
  rm: *change
  rmi: *change
  container: &object
    subcommands: {ls: {<<: *ls, aliases: [list, ps]}, inspect: *inspect, logs: *logs, run: *run, exec: *exec, start: *change, stop: *change, rm: *change, prune: *change}
  image: *object
  pod: *object
  network: *object
  volume:
    subcommands:
      ls: {<<: *ls, aliases: [list]}
      inspect: *inspect
      create: *change
      rm: &destroy {<<: *change, effects: [remote-write, irreversible]}
      prune: *destroy
  machine:
    subcommands: {ls: {<<: *ls, aliases: [list]}, info: *info, inspect: *inspect, init: *change, start: *change, stop: *change, rm: *destroy, reset: *destroy}
  system:
    subcommands: {df: *info, info: *info, prune: {<<: *destroy, flags: {--volumes: {}}}, reset: *destroy}
objections:
  irreversible:
    - rm -v|--volumes|-a|--all
    - container|compose rm -v|--volumes|-a|--all
    - compose down -v|--volumes
    - system reset
    - machine rm|reset
examples:
  podman ps -a: remote-read
  podman machine list: remote-read
  podman run --rm alpine ls: run-code remote-write
  podman --runtime ./run.sh ps: remote-read hidden-code
  podman system reset -f: remote-write irreversible
  podman inspect web: remote-read uncatalogued
  podman inspect -f '{{.State.Status}}' web: remote-read
