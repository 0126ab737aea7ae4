about: Windows PowerShell 5.1
aliases: [powershell.exe]
syntax: windows
switches: -NoProfile|-nop -NonInteractive|-noni -NoLogo|-nol -MTA -STA -Help|-?
options: -ExecutionPolicy|-ep|-ex -InputFormat|-inp|-if -OutputFormat|-o|-of -WindowStyle|-w
flags:
  -Command|-c: powershell...
  -EncodedCommand|-e|-ec|-enc: encoded
  -File|-f: [run, rest]
  -NoExit|-noe: {stdin: code, unknown: hidden-code}
  -Version|-v: {value: text, unknown: uncatalogued}
  -ConfigurationName|-config: code
  -PSConsoleFile: code
operands: [powershell...]
when:
  - {without: -Command -EncodedCommand -File -Help, max_operands: 0, stdin: code, effects: [run-code]}
  - {value: {-File: '^-$'}, stdin: code, effects: [run-code]}
examples:
  # Started from another system, it reads paths in a way that regate does not follow there.
  powershell -NoProfile git push -f: remote-write irreversible unresolved
  powershell -File run.ps1: run-project-code
