about: Show and change the network's configuration (macOS)
switches: --dns --proxy --nwi
options: --get
flags:
  --set: {value: text, effects: [system], operands: [text]}
when:
  - {without: --dns --proxy --nwi --get, effects: [system]}
examples:
  scutil --dns: reads
  scutil --get ComputerName: reads
  scutil --set HostName build1: system
