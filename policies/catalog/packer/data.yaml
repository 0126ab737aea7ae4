about: Build machine images
syntax: single-dash
switches: -version
shared:
  switches: --help|-h
subcommands:
  version: {}
  fmt: {tags: [format], switches: -check -diff -recursive, operands: [edit...], when: [{with: -check, operands: [read...]}]}
  init: {effects: [install], switches: -upgrade -force, operands: [read]}
  validate: &run {effects: [run-project-code], switches: -syntax-only -force, options: -var -only -except -on-error, flags: {-var-file: stat}, operands: [read]}
  inspect: *run
  build: {<<: *run, effects: [run-project-code, remote-write]}
incidental: {writes: [/tmp/packer-log*]}
examples:
  packer fmt -check .: reads
  packer build -var a=b .: run-project-code remote-write
