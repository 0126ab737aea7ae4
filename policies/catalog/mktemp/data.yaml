about: Make a temporary file or directory
aliases: [gmktemp]
literal_paths: true
stdin: none
effects: [write]
tags: [files]
switches: --help --version -d|--directory -q|--quiet -u|--dry-run -t
flags:
  --suffix: suffix
  -p: write
  --tmpdir: {value: write, optional: true}
operands: [write]
output: {kind: temp, with: --directory --quiet}
when:
  # The template is then read from that directory.
  - {with: -p --tmpdir -t, operand: /, unknown: uncatalogued}
  - {max_operands: 0, without: -p, touches: {/tmp/tmp.XXXXXXXXXX: write}}
examples:
  mktemp -d: write tag:files
  mktemp out.XXXX: write write:out.XXXX
