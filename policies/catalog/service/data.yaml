about: Control a System V service
effects: [system]
flags:
  --status-all: {clears: [system]}
operands: [text...]
examples:
  service nginx restart: system
  service --status-all: reads
  service web stop --status-all: uncatalogued
