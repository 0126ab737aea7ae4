about: Claude Code
own_help: true
effects: [run-code]
switches: >-
  -h|--help -v|--version -p|--print -c|--continue --verbose --fork-session --strict-mcp-config --include-partial-messages
  --no-session-persistence
options: >-
  --model --fallback-model --output-format --input-format --max-turns --max-budget-usd --system-prompt --append-system-prompt
  --session-id --agent --json-schema --tools --disallowedTools|--disallowed-tools --allowedTools|--allowed-tools
  --permission-mode -r|--resume? -d|--debug?
flags:
  --dangerously-skip-permissions: {tags: [changes-policy]}
  --allow-dangerously-skip-permissions: {tags: [changes-policy]}
  --settings: {value: text, tags: [changes-policy]}
  --setting-sources: {value: text, tags: [changes-policy]}
  --bare: {tags: [changes-policy]}
  --mcp-config: code
  --plugin-dir: code
  --add-dir: stat
operands: [text...]
when:
  - {value: {--permission-mode: bypassPermissions}, tags: [changes-policy]}
subcommands:
  doctor: {about: Starts each MCP server to check it}
  update: {aliases: [upgrade, install], effects: [install], switches: --force, operands: [text]}
  setup-token: {effects: [secret]}
  auth:
    subcommands:
      status: {effects: [], switches: --json --text}
      login: {aliases: [logout], effects: [system]}
  config:
    about: Newer versions lack this subcommand, and take the word for a prompt
    shared: {switches: -g|--global}
    subcommands:
      set: {aliases: [add, remove, rm], effects: [system], tags: [changes-policy], operands: [text...]}
  mcp:
    switches: -h|--help
    subcommands:
      list: {about: Starts each server to check it}
      get: {operands: [text]}
      add:
        aliases: [add-json, add-from-claude-desktop, remove, reset-project-choices]
        effects: [system]
        tags: [changes-policy]
        switches: -h|--help
        options: -s|--scope -t|--transport -e|--env -H|--header
        operands: [text...]
  plugin:
    aliases: [plugins]
    effects: []
    shared: {switches: -h|--help}
    subcommands:
      list: {switches: --json}
      validate: {operands: [read]}
      install:
        aliases: [i, uninstall, remove, enable, disable, update]
        effects: [install]
        tags: [changes-policy]
        options: -s|--scope
        operands: [text]
      marketplace:
        subcommands:
          list: {switches: --json}
          add: {aliases: [remove, rm, update], effects: [install], operands: [text]}
examples:
  claude --version: reads
  claude -p hello: run-code
  claude --dangerously-skip-permissions -p hello: run-code tag:changes-policy
  claude mcp add files server: system tag:changes-policy
  claude plugin validate .: reads
  claude doctor: run-code
