about: Open a file or URL in its application
aliases: [wslview]
stdin: none
effects: [run-code]
switches: --help --version
operands: [stat]
when:
  - {operand: '^[a-zA-Z][\w+.-]*://', operands: [url]}
examples:
  xdg-open docs/guide.md: run-code stat:docs/guide.md
  xdg-open https://example.com: run-code
