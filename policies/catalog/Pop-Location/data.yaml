about: Go back to the last location pushed
syntax: cmdlet
aliases: [popd]
switches: -PassThru
options: -StackName
examples:
  pushd src; popd; gc README.md: reads read:README.md
