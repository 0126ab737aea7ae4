about: The Ruby interpreter
syntax: posix
switches: --version -v -h|--help -w -n -p -a -l
options: -W? -F?
flags:
  -e: source
  -i: {value: suffix, optional: true, effects: [write]}
  -c: {runs: nothing}
  -I: run
  -r: code
  -C: directory
operands: [run, rest]
runs: ruby
when:
  - {with: -e, operands: [maybe-path...]}
  - {with: -e, and_with: -i, operands: [edit...]}
  # A script's first line can require libraries, which -c still loads.
  - {with: -c, without: -e, operands: [run], tags: [lint]}
  - {max_operands: 0, without: -e -c -v --version --help, stdin: code, effects: [run-code]}
  - {first_operand: '^-$', without: -e -c, stdin: code, effects: [run-code]}
  - {min_operands: 1, without: -F -i -n -p, tags: [launch]}
examples:
  ruby -v: reads
  ruby -c src/a.rb: run-project-code tag:lint
  ruby -e 'puts 1': run-code
  ruby -pi -e 1 README.md: run-code write write:README.md
  ruby src/a.rb: run-project-code
