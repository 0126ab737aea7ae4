about: Google's coding agent
effects: [run-code]
switches: -h|--help -v|--version
options: -p|--prompt -m|--model -o|--output-format --approval-mode
flags:
  -y|--yolo: {tags: [changes-policy]}
  --acp|--experimental-acp: {tags: [changes-policy]}
operands: [text...]
when:
  - {value: {--approval-mode: yolo}, tags: [changes-policy]}
subcommands:
  extensions:
    aliases: [extension, mcp]
    subcommands:
      list: {}
      install: {aliases: [add, link, remove, uninstall, enable, disable], effects: [system], tags: [changes-policy], operands: [text...]}
examples:
  gemini -p hello: run-code
  gemini -y -p hello: run-code tag:changes-policy
  gemini mcp add files server: system tag:changes-policy
