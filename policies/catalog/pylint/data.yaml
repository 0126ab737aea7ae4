about: Lint Python
environment: [PYTHONUNBUFFERED, PYTHONDONTWRITEBYTECODE, PYTHONHASHSEED, PYTHONUTF8, PYTHONIOENCODING, PYTHONFAULTHANDLER, PYTHONDEVMODE]
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: -E|--errors-only -v|--verbose --exit-zero --list-msgs
options: -d|--disable -e|--enable -j|--jobs -r|--reports -s|--score --recursive --ignore --fail-under --max-line-length -f|--output-format
flags:
  # Even these load the project's code.
  --version: {}
  -h|--help: {}
  --rcfile: run
  --output: write
  --init-hook: code
  --load-plugins: code
operands: [maybe-path...]
when:
  - {value_not: {--output-format: '^(text|parseable|colorized|json2?|github)$'}, unknown: hidden-code}
examples:
  pylint -E src: run-project-code tag:lint
  pylint --init-hook 'import x' src: run-project-code hidden-code
