about: A Python project manager. It loads the plugins that a project asks for
flags_end_values: true
target: pip
environment: [PYTHONUNBUFFERED, PYTHONDONTWRITEBYTECODE, PYTHONHASHSEED, PYTHONUTF8, PYTHONIOENCODING, PYTHONFAULTHANDLER, PYTHONDEVMODE]
effects: [run-project-code]
touches: {".": read}
flags:
  # Even these load the project's code.
  -V|--version: {}
shared:
  switches: -q|--quiet -v|--verbose -n|--no-interaction --ansi --no-ansi --no-plugins --no-cache
  flags:
    # Even these load the project's code.
    -h|--help: {}
    -C|--directory: directory
    -P|--project: read
sets:
  groups: {switches: --dry-run --sync --no-root --all-extras --all-groups --lock -D|--dev, options: --with --without --only -E|--extras -G|--group}
subcommands:
  run: {syntax: posix, tags: [runner], operands: [command]}
  show: {tags: [lint], switches: -t|--tree --why -T|--top-level -a|--all, options: --with --without --only, flags: {-o|--outdated: {effects: [remote-read]}, -l|--latest: {effects: [remote-read]}}, operands: [name]}
  check: {tags: [lint], switches: --lock --strict}
  build: {effects: [write, run-project-code], tags: [build], options: -f|--format, flags: {-o|--output: write}}
  version: {tags: [lint], switches: -s|--short, operands: [name], when: [{min_operands: 1, effects: [write], clears: [lint]}]}
  env: {subcommands: {info: {tags: [lint], switches: -p|--path -e|--executable}, list: {tags: [lint], switches: --full-path}, use: {effects: [install], operands: [code]}}}
  install: {use: [groups], effects: [write, install], tags: [declared]}
  sync: {use: [groups], effects: [write, install], tags: [declared]}
  lock: {effects: [write, install], switches: --no-update --regenerate, tags: [declared]}
  add: {use: [groups], effects: [write, install], flags: {--source: registry}, operands: [package...]}
  update: {use: [groups], effects: [write, install], operands: [package...]}
  remove: {use: [groups], effects: [write, install], operands: [package...]}
  publish: {effects: [run-project-code, remote-write], switches: --build --dry-run --skip-existing, flags: {-r|--repository: registry}}
examples:
  poetry run pytest: run-project-code tag:runner
  poetry add -G dev pytest: write install
  poetry publish --build: run-project-code remote-write
