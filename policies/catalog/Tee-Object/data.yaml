about: Pass objects on, and keep a copy in a file or a variable
syntax: cmdlet
windows_aliases: [tee]
tags: [files]
returns: input
switches: -Append
options: -InputObject -Encoding
flags:
  -FilePath|-Path: write
  -LiteralPath|-PSPath|-LP: write
  -Variable: code
positional: -FilePath
examples:
  gci | Tee-Object out.txt: write write:out.txt
  gci | Tee-Object -Variable f: hidden-code
