about: OpenAI's coding agent
effects: [run-code]
switches: -h|--help -V|--version
shared:
  options: -m|--model -c|--config -p|--profile -s|--sandbox -a|--ask-for-approval --enable --disable
  flags:
    --dangerously-bypass-approvals-and-sandbox|--yolo: {tags: [changes-policy]}
    --dangerously-bypass-hook-trust: {tags: [changes-policy]}
    --ignore-user-config: {tags: [changes-policy]}
operands: [text...]
when: &unhooked
  - {value: {--disable: ".*hooks"}, tags: [changes-policy]}
  - {value: {--config: ".*hooks.*"}, tags: [changes-policy]}
subcommands:
  exec: {aliases: [e, resume, fork, review], operands: [text...], when: *unhooked}
  features:
    subcommands:
      list: {}
      disable: {aliases: [enable], effects: [system], tags: [changes-policy], operands: [text]}
  mcp: &additions
    subcommands:
      list: {}
      add: {aliases: [remove], effects: [system], tags: [changes-policy], operands: [text...]}
  plugin: *additions
examples:
  codex --version: reads
  codex exec hello: run-code
  codex exec --disable hooks hello: run-code tag:changes-policy
  codex -c features.hooks=false: run-code tag:changes-policy
  codex features disable hooks: system tag:changes-policy
