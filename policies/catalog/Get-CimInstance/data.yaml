about: Query the management objects of Windows
syntax: cmdlet
aliases: [gcim]
pipeline: text
switches: -KeyOnly -Shallow
options: -ClassName -Filter -Property -OperationTimeoutSec|-OT
flags:
  -Namespace: {value: text, unknown: uncatalogued}
  -Query: {value: text, unknown: uncatalogued}
  -ComputerName|-CN|-ServerName: {value: host, effects: [remote-read], unknown: uncatalogued}
  -CimSession: {value: host, effects: [remote-read], unknown: uncatalogued}
positional: -ClassName
when:
  # Other classes list files and variables, or repair installed programs.
  - {value_not: {-ClassName: '^(?i)Win32_(OperatingSystem|ComputerSystem|Processor|PhysicalMemory|LogicalDisk|VideoController|BIOS|Process|Service)$'}, unknown: uncatalogued}
  - {without: -ClassName, unknown: uncatalogued}
examples:
  Get-CimInstance Win32_OperatingSystem: reads
  Get-CimInstance Win32_Product: uncatalogued
