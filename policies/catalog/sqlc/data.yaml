about: Generate code from SQL. A project's configuration can name plugins
effects: [run-project-code]
touches: {".": read}
shared:
  switches: -h|--help --no-remote
  flags:
    -f|--file: run
subcommands:
  generate: {effects: [write, run-project-code], tags: [build], touches: {".": write}}
  compile: {aliases: [diff, vet], tags: [lint]}
  version: {effects: [], touches: {}}
  push: {effects: [remote-write], options: -t|--tag}
examples:
  sqlc generate: write run-project-code tag:build
