about: Run several commands at once
aliases: [conc]
objections:
  switches: -k|--kill-others --kill-others-on-fail -r|--raw -g|--group --no-color --timings
  options: -n|--names -c|--prefix-colors -p|--prefix -m|--max-processes -s|--success --restart-tries --restart-after --kill-signal
  operands: [text...]
  runs: lines
examples:
  concurrently -k 'tsc -w' vite: uncatalogued
