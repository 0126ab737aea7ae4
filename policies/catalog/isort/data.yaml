about: Sort Python imports
# The project's settings can name a formatter plugin.
effects: [run-project-code]
tags: [format]
touches: {".": read}
switches: -V|--version -h|--help -c|--check-only|--check --diff -q|--quiet -v|--verbose --atomic --gitignore|--skip-gitignore
options: --profile -l|--line-length -s|--skip -p|--project
flags:
  --settings-path|--sp: read
operands: [edit...]
when:
  - {with: --check-only --diff, operands: [read...]}
examples:
  isort --check-only src: run-project-code tag:format
  isort --profile black src: run-project-code write
