about: Print environment variables
stdin: none
switches: --help --version -0|--null
operands: [variable...]
when:
  - {max_operands: 0, effects: [secret]}
examples:
  printenv: secret
  printenv HOME: reads
  printenv GITHUB_TOKEN: secret
