about: The Swift toolchain. Package.swift is code
switches: --version|-version
shared:
  switches: -h|--help
operands: [run, rest]
when:
  - {max_operands: 0, without: --version --help, stdin: code, effects: [run-code]}
  - {first_operand: '^-$', stdin: code, effects: [run-code]}
sets:
  package:
    switches: -v|--verbose -q|--quiet --skip-update --enable-code-coverage --build-tests --show-bin-path
    options: -c|--configuration -j|--jobs --target --product --arch --sanitize
    flags:
      --package-path: directory
      --scratch-path|--build-path: write
      --disable-sandbox: {unknown: uncatalogued}
      -Xswiftc: code
      -Xcc: code
      -Xlinker: code
subcommands:
  build: {use: [package], effects: [write, run-project-code], tags: [build], touches: {".": write}}
  test: {use: [package], effects: [write, run-project-code], tags: [test], touches: {".": write}, switches: --parallel --no-parallel --skip-build -l|--list-tests, options: --filter --skip, flags: {--xunit-output: write}}
  run: {use: [package], effects: [write, run-project-code], operands: [rest], tags: [launch]}
  package:
    use: [package]
    effects: [write, run-project-code]
    touches: {".": write}
    subcommands:
      describe: {aliases: [dump-package, show-dependencies], tags: [lint], options: --type --format}
      clean: {tags: [build]}
      resolve: {effects: [write, install], operands: [package...], when: [{max_operands: 0, tags: [declared]}]}
      update: {effects: [write, install], operands: [package...]}
      init: {options: --type --name}
examples:
  swift --version: reads
  swift test --filter ParserTests: write run-project-code tag:test
  swift package update: write install
