about: Run a command with a virtual display
objections:
  syntax: posix
  options: -n|--server-num -s|--server-args -e|--error-file -f|--auth-file
  operands: [command]
examples:
  xvfb-run -a dropdb shop: remote-write irreversible uncatalogued
  xvfb-run -a ls: uncatalogued
