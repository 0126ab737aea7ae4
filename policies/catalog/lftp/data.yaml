about: Transfer and mirror files
objections:
  flags: {-e|-c: source}
  destroys: '(?m)(^|;)\s*(rm\s+-\w*r|mrm\s|mirror\s+(([^-;\s]\S*|-[a-zA-Z]+|--[^dj]\S*)\s+)*(--delete\S*|-[a-zA-Z]*e[a-zA-Z]*)(\s+([^-;\s]\S*|-[a-zA-Z]+|--[^dj]\S*))*\s*(;|$))'
examples:
  lftp -e 'mirror -R --delete docs www; quit' box1: run-code irreversible uncatalogued
  lftp -e 'mirror -R --delete --dry-run docs www' box1: run-code uncatalogued
