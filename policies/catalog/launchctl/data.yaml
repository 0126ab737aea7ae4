about: Control launchd (macOS)
subcommands:
  list: {operands: [text]}
  version: {}
  limit: {operands: [text...], when: [{min_operands: 2, effects: [system]}]}
  print-disabled: {operands: [text]}
  # It shows the service's environment.
  print: {operands: [text], unknown: uncatalogued}
  getenv: {operands: [variable]}
  export: {effects: [secret]}
  submit: {effects: [run-code, system], options: -l -o -e, flags: {-p: code}, operands: [command]}
  asuser: {effects: [privilege], operands: [text, command]}
  "*": {effects: [system], switches: -w -F -k -p, operands: [text...]}
examples:
  launchctl list: reads
  launchctl kickstart -k gui/501/com.example.app: system
  launchctl getenv GITHUB_TOKEN: secret
