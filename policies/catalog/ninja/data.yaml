about: Run a Ninja build
effects: [write, run-project-code]
tags: [task]
touches: {".": write}
switches: --version -h|--help -v|--verbose -n --quiet
options: -j -k -l
flags:
  -C: directory
  -f: run
  -t: {value: rest, unknown: uncatalogued}
operands: [task...]
when:
  - {max_operands: 0, tags: [build], clears: [task]}
examples:
  ninja -C src -j8: write run-project-code tag:build
  ninja test: write run-project-code tag:task
