about: Wait for processes to end
syntax: cmdlet
switches: -Any -PassThru
options: -Id|-PID|-ProcessId -Name|-ProcessName -Timeout|-TimeoutSec -InputObject
positional: -Id -Timeout
examples:
  Wait-Process -Name node -Timeout 5: reads
