about: Describe the hardware and software (macOS)
syntax: single-dash
stdin: none
switches: -json -xml -listDataTypes
options: -detailLevel -timeout
operands: [text...]
examples:
  system_profiler SPHardwareDataType -json: reads
