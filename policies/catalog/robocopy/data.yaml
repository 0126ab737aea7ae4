about: Copy and mirror directories on Windows
objections:
  irreversible: ['... /mir|/purge|//mir|//purge !/l|//l']
examples:
  robocopy docs backup //MIR: irreversible uncatalogued
  robocopy docs backup //MIR //L: uncatalogued
  robocopy docs backup //E: uncatalogued
