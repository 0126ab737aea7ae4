about: A coding agent
effects: [run-code]
switches: -h|--help -v|--version
shared:
  options: -m|--model --agent
  flags:
    --pure: {tags: [changes-policy]}
    --auto: {tags: [changes-policy]}
subcommands:
  run: {operands: [text...]}
  plugin: {effects: [install], tags: [changes-policy], operands: [text...]}
examples:
  opencode run hello: run-code
  opencode run --pure hello: run-code tag:changes-policy
