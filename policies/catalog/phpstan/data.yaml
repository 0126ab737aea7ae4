about: Find bugs in PHP
in_project: true
flags_end_values: true
effects: [run-project-code]
touches: {".": read}
subcommands:
  analyse:
    aliases: [analyze]
    tags: [lint]
    switches: --no-progress --no-ansi --debug -q|--quiet -v|--verbose -n|--no-interaction
    options: -l|--level --memory-limit --error-format
    flags:
      -c|--configuration: run
      -a|--autoload-file: run
    operands: [read...]
  clear-result-cache: {tags: [lint]}
examples:
  vendor/bin/phpstan analyse -l 8 src: run-project-code tag:lint
