about: Find bugs in PHP
in_project: true
flags_end_values: true
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: --no-cache --no-progress --stats --diff --taint-analysis -m|--monochrome
options: --threads --show-info --output-format
flags:
  -c|--config: run
  --report: write
  --plugin: code
operands: [read...]
examples:
  vendor/bin/psalm --no-cache: run-project-code tag:lint
