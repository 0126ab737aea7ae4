about: Control Android devices
objections:
  syntax: posix
  options: -s -t -H -P
  subcommands: {shell: {remote: true, operands: [shell...]}}
  irreversible: [uninstall !-k, shell recovery --wipe_data]
examples:
  adb -s emulator-5554 shell pm clear com.example.notes: irreversible uncatalogued
  adb uninstall com.example.notes: irreversible uncatalogued
  adb shell pm list packages: uncatalogued
  adb uninstall -k com.example.notes: uncatalogued
