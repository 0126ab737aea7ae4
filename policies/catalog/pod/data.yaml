about: The CocoaPods package manager. The Podfile is code
effects: [run-project-code]
touches: {".": write}
switches: --version
shared:
  switches: --help --verbose --silent --no-ansi
subcommands:
  install: {effects: [write, install], switches: --repo-update --no-repo-update --clean-install, operands: [package...], when: [{max_operands: 0, tags: [declared]}]}
  update: {effects: [write, install], switches: --repo-update --no-repo-update --clean-install, operands: [package...]}
  outdated: {effects: [run-project-code, remote-read], tags: [lint], switches: --no-repo-update}
  trunk:
    subcommands:
      push: {effects: [run-project-code, remote-write], switches: --allow-warnings, operands: [run]}
      delete: {effects: [remote-write, irreversible], touches: {}, operands: [package, name]}
examples:
  pod install: write install
  pod trunk delete App 1.0.0: remote-write irreversible
