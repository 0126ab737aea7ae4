about: Put input on the clipboard
aliases: [wl-copy]
syntax: single-dash
effects: [system]
options: -pboard
examples:
  pbcopy < README.md: system
