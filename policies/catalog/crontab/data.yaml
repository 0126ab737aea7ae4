about: Show or replace a user's scheduled commands
effects: [system]
switches: -e -i
options: -u
flags:
  # Jobs often carry credentials.
  -l: {unknown: uncatalogued}
  -r: {effects: [irreversible]}
operands: [read]
when:
  - {with: -l, without: -e -r, max_operands: 0, clears: [system]}
examples:
  crontab -l: uncatalogued
  crontab app.log: system
  crontab -r: system irreversible
