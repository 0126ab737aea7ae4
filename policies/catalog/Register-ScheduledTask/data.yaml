about: Schedule a task
syntax: cmdlet
effects: [system]
switches: -Force
options: -TaskName -TaskPath -Action -Trigger -User -RunLevel -Description
positional: -TaskName -TaskPath
examples:
  Register-ScheduledTask backup: system
