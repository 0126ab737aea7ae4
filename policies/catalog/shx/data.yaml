about: Run Unix commands on any system
objections:
  syntax: posix
  operands: [command]
examples:
  shx rm -rf src: delete delete:src uncatalogued unresolved
  shx ls: uncatalogued
