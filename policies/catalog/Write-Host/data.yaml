about: Write text to the screen
syntax: cmdlet
switches: -NoNewline
options: -Object|-Msg|-Message -Separator -ForegroundColor -BackgroundColor
positional: -Object...
examples:
  Write-Host done -ForegroundColor Green: reads
