about: Read and write preferences (macOS)
syntax: single-dash
switches: -currentHost
shared:
  switches: -g|-globalDomain
subcommands:
  read: &read
    operands: [maybe-path, text]
    when:
      # Applications keep tokens among their preferences.
      - {max_operands: 1, without: -g, unknown: uncatalogued}
      - {operand: '(?i)token|secret|passw|api.?key|licen[cs]e', unknown: uncatalogued}
  read-type: {operands: [maybe-path, text]}
  domains: {}
  write: {effects: [system], switches: -bool|-boolean -int|-integer -float -string -array -array-add -dict -dict-add -data -date, operands: [text...]}
  delete: {effects: [system], operands: [text...]}
  import: {effects: [system], operands: [text, read]}
examples:
  defaults read com.apple.dock autohide: reads
  defaults read -g AppleLocale: reads
  defaults read: uncatalogued
  defaults write com.apple.dock autohide -bool true: system
