about: Format Swift
tags: [format]
switches: --version -h|--help --verbose --quiet --lenient
options: --swiftversion --rules --disable --enable --exclude --indent
flags:
  --lint|--dryrun: {operands: [read...], effects: [write]}
  --config: read
  --output: write
operands: [edit...]
examples:
  swiftformat src: write tag:format
