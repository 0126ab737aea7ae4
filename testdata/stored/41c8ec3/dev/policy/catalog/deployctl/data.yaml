# An in-house tool. With an entry, regate approves its queries, asks before it
# destroys something, and gives your rules its flags in one spelling.
about: Deploy our services
shared:
  switches: -v|--verbose
  options: -e|--environment
subcommands:
  status:
    effects: [remote-read]
    operands: [name...]
  release:
    effects: [remote-write]
    flags:
      -f|--file: read
    operands: [name]
  destroy:
    effects: [remote-write, irreversible]
    operands: [name]
# Each example is a test: the command, and its effects.
examples:
  deployctl status web: remote-read
  deployctl release -e staging -f data.json web: remote-write read:data.json
  deployctl destroy web: remote-write irreversible
