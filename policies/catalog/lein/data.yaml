about: The Leiningen build tool for Clojure
effects: [write, run-project-code]
touches: {".": write}
subcommands:
  test: {tags: [test], operands: [maybe-path...]}
  compile: {aliases: [check, jar, uberjar, clean], tags: [build]}
  run: {operands: [rest]}
  repl: {effects: [run-project-code, run-code], stdin: code}
  install: {aliases: [deps], effects: [write, run-project-code, install], operands: [name]}
  deploy: {aliases: [release], effects: [run-project-code, remote-write], operands: [name...]}
examples:
  lein test: write run-project-code tag:test
  lein deploy clojars: write run-project-code remote-write
