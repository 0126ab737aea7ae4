about: Manage the Android SDK
switches: --version --list_installed
flags:
  --list: {effects: [remote-read]}
examples:
  sdkmanager --list_installed: reads
  sdkmanager platform-tools: uncatalogued
