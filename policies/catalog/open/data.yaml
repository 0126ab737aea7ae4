about: Open files and URLs in their applications (macOS)
stdin: none
effects: [run-code]
switches: -e -t -f -F|--fresh -g|--background -h|--header -j|--hide -n|--new -R|--reveal -W|--wait-apps
options: -a -b -s --env --arch
flags:
  -u|--url: url
  --stdin: read
  --stdout: write
  --stderr: write
operands: [stat...]
when:
  - {operand: '^[a-zA-Z][\w+.-]*://', operands: [url...]}
examples:
  open docs/guide.md: run-code stat:docs/guide.md
  open -a Safari https://example.com: run-code
