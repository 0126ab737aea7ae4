about: Make, list or unpack archives
credentials: {"": -p}
aliases: [7za, 7zz]
shared: {switches: -y -r -slt -ba -bd}
subcommands:
  l: {aliases: [t], recursive: true, incidental: {searches: true}, operands: [read, text...], when: [{operand: '^@', unknown: uncatalogued}]}
  x: {aliases: [e], effects: [write], flags: {-o: {value: write, optional: true}}, operands: [read, text...], when: [{without: -o, touches: {".": write}}]}
  a: {aliases: [u], effects: [write], recursive: true, options: "-t? -m?", operands: [write, read...]}
  d: {effects: [write], operands: [write, text...]}
examples:
  '7z l src': reads read:src
  '7z l dist.7z': reads read:dist.7z
  '7z x dist.7z -odocs': write write:docs
