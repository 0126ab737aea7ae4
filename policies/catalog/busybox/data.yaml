about: Many utilities in one program, with flags of their own
aliases: [toybox]
syntax: posix
unknown: uncatalogued
switches: --help --list
operands: [command]
examples:
  busybox rm app.log: delete uncatalogued
