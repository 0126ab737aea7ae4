about: Control Apple's simulators
objections:
  irreversible: [erase, delete !unavailable]
examples:
  simctl erase all: irreversible uncatalogued
  simctl delete unavailable: uncatalogued
