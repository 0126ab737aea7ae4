about: Show and change power management (macOS)
syntax: single-dash
stdin: none
switches: -g -a -b -c -u
operands: [text...]
when:
  - {without: -g, effects: [system]}
  - {with: -a -b -c -u, effects: [system]}
  - {operand_not: '^(batt|ps|assertions|log|therm|sched|custom|live|cap)$', effects: [system]}
examples:
  pmset -g batt: reads
  pmset sleepnow: system
