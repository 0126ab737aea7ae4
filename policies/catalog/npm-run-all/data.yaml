about: Run several of a package's scripts
aliases: [run-s, run-p, npm-run-all2]
objections:
  switches: -s|--sequential|--serial -p|--parallel -c|--continue-on-error -l|--print-label -n|--print-name -r|--race --silent --aggregate-output
  options: --max-parallel --npm-path
  operands: [task...]
  runs: package.json
examples:
  run-s clean build: uncatalogued
