about: Process JSON
aliases: [gojq]
dash_values: --arg --argjson
literal_paths: true
switches: >-
  -h|--help -V|--version -n|--null-input -R|--raw-input -s|--slurp -c|--compact-output -r|--raw-output --raw-output0
  -j|--join-output -a|--ascii-output -S|--sort-keys -C|--color-output -M|--monochrome-output --tab --unbuffered --stream
  --stream-errors --seq -e|--exit-status -b|--binary --args --jsonargs
options: --indent
flags:
  --arg: {value: [text, text]}
  --argjson: {value: [text, text]}
  --slurpfile: {value: [text, read]}
  --rawfile: {value: [text, read]}
  -f|--from-file: {operands: [code, read...]}
  -L|--library-path: code
operands: [jq, read...]
examples:
  jq -r '.items[] | .name' data.json: reads read:data.json
  jq --arg v 1 '.v = $v' data.json: reads
  jq -n --rawfile x .env '$x': reads read:.env
  jq -n env: secret
  jq -f filter.jq data.json: hidden-code
