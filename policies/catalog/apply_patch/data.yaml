about: Apply a patch in the format of Codex, which names the files that change
aliases: [applypatch]
effects: [write]
stdin: envelope
operands: [text]
examples:
  "apply_patch '*** Add File: new.txt'": write write:new.txt
  "echo '*** Delete File: README.md' | apply_patch": write delete delete:README.md
