about: Show who signed a file
syntax: cmdlet
pipeline: none
flags:
  -FilePath: read
  -LiteralPath|-PSPath: read
positional: -FilePath
examples:
  Get-AuthenticodeSignature app.exe: reads read:app.exe
