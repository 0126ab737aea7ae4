about: Manage the keys of the SSH agent
switches: -l -L -d -D -q -K --apple-use-keychain
options: -E -t
operands: [text...]
when:
  - {without: -l -L, effects: [system]}
  - {with: -d -D -K --apple-use-keychain, effects: [system]}
examples:
  ssh-add -l: reads
  ssh-add -D: system
