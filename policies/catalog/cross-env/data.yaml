about: Run a command with environment variables
syntax: posix
effects: [run-project-code]
tags: [runner]
operands: [assignment..., command]
examples:
  cross-env NODE_ENV=test jest: run-project-code tag:runner
