about: Type-check Python
aliases: [basedpyright]
flags_end_values: true
effects: [run-project-code]
tags: [lint]
touches: {".": read}
switches: --version -h|--help --outputjson --stats --verbose --warnings --skipunannotated --ignoreexternal --dependencies
options: --level --pythonversion --pythonplatform --verifytypes
flags:
  -p|--project: read
  --pythonpath: code
  --createstub: {value: name, effects: [write]}
  -w|--watch: {clears: [lint]}
operands: [read...]
examples:
  pyright --outputjson src: run-project-code tag:lint
  pyright --pythonpath /tmp/x: run-project-code hidden-code
