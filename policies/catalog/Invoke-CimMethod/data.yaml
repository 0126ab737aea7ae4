about: Call a method of a management object
syntax: cmdlet
effects: [system]
options: -ClassName -Arguments -MethodName -InputObject -Namespace -ComputerName
positional: -ClassName -Arguments -MethodName
examples:
  Invoke-CimMethod Win32_Process -MethodName Create: system
