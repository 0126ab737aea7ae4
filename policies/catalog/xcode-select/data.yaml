about: Choose Xcode's tools
switches: -p|--print-path -v|--version
flags:
  -s|--switch: {value: stat, effects: [system]}
  --install: {effects: [install]}
examples:
  xcode-select -p: reads
  xcode-select --install: install
