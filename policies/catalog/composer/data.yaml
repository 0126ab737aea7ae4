about: The PHP package manager. It loads the project's plugins
flags_end_values: true
environment: [APP_ENV, XDEBUG_MODE, COMPOSER_MEMORY_LIMIT, COMPOSER_NO_INTERACTION]
effects: [run-project-code]
tags: [task]
touches: {".": read}
flags:
  # Even these load the project's code.
  -V|--version: {}
shared:
  switches: -q|--quiet -v|--verbose -n|--no-interaction --no-ansi --no-plugins --no-scripts --no-cache
  flags:
    # Even these load the project's code.
    -h|--help: {}
    -d|--working-dir: directory
operands: [task]
sets:
  install:
    switches: --dev --no-dev --dry-run --prefer-dist --no-progress -o|--optimize-autoloader -W|--with-all-dependencies --ignore-platform-reqs --lock
subcommands:
  run-script: {aliases: [run], tags: [launch, task], operands: [task]}
  validate: {tags: [lint], switches: --strict --no-check-publish --no-check-all, operands: [read]}
  show: {aliases: [info, why, depends, licenses], tags: [lint], switches: -t|--tree -D|--direct -N|--name-only --locked, options: -f|--format, operands: [name...]}
  outdated: {aliases: [audit], effects: [run-project-code, remote-read], tags: [lint], switches: -D|--direct --locked --no-dev, options: -f|--format}
  dump-autoload: {aliases: [dumpautoload], effects: [write, run-project-code], tags: [build], switches: -o|--optimize -a|--classmap-authoritative --no-dev}
  install: {aliases: [i], use: [install], effects: [write, install], tags: [declared]}
  require: {aliases: [update, remove], use: [install], effects: [write, install], operands: [package...]}
  create-project: {use: [install], effects: [write, install], operands: [package, write]}
  exec: {unknown: hidden-code, operands: [name...]}
objections:
  subcommands: {exec: {syntax: posix, operands: [command]}}
examples:
  composer test: run-project-code tag:task
  composer require --dev phpunit/phpunit: write install
