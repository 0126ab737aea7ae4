about: Print the clipboard
aliases: [wl-paste]
syntax: single-dash
stdin: none
# The clipboard often holds a password, but asking every time would be needless.
unknown: uncatalogued
options: -pboard -Prefer
examples:
  pbpaste: uncatalogued
