about: Run one of Xcode's tools
objections:
  syntax: posix
  options: --sdk --toolchain
  operands: [command]
  when: [{with: --find, operands: [rest]}]
  switches: -f|--find
examples:
  xcrun simctl erase all: irreversible uncatalogued
  xcrun simctl list: uncatalogued
