about: Run terminals in a server that outlives them
syntax: posix
switches: -2 -u -V
options: -L
flags:
  -S: stat
  -f: code
  -c: script
effects: [run-code]
when:
  - {with: -V, clears: [run-code]}
sets:
  chained:
    when:
      # With no command of its own, what follows is tmux's next one.
      - {first_operand: '^;$', operands: [text...], runs: keys, unknown: hidden-code}
  single:
    when:
      # A word that ends in ";" starts another tmux command, and #(...) in a format runs a shell.
      - {operand: ';$|#\(', unknown: hidden-code}
      - {value: {-F: ';$|#\('}, unknown: hidden-code}
      - {value: {-t: ';$|#\('}, unknown: hidden-code}
      # A format can compute a command, and any other name in it is a variable of the server's environment.
      - {value_not: {"*": '^([^#]|#[SIWPTDF]|#\{(session|window|pane)_[a-z_]+\})*$'}, unknown: uncatalogued}
subcommands:
  list-sessions: {aliases: [ls], effects: [], use: [single], options: -F -t}
  list-windows: {aliases: [lsw], effects: [], use: [single], switches: -a, options: -F -t}
  list-panes: {aliases: [lsp], effects: [], use: [single], switches: -a -s, options: -F -t}
  has-session: {aliases: [has], effects: [], use: [single], options: -F -t}
  # Another terminal may show anything.
  capture-pane: {aliases: [capturep], effects: [], use: [single], switches: -p -e -J -q, options: -F -t -S -E, unknown: uncatalogued}
  show-environment: {aliases: [showenv], effects: [secret], switches: -g -s, options: -t, operands: [text]}
  new-session: {aliases: [new], use: [chained], switches: -A -d -P, options: -s -n -x -y -e -F, flags: {-c: directory}, operands: [shell...]}
  new-window: {aliases: [neww], use: [chained], switches: -a -d -P, options: -t -n -e -F, flags: {-c: directory}, operands: [shell...]}
  split-window: {aliases: [splitw], use: [chained], switches: -d -h -v -P, options: -t -l -e -F, flags: {-c: directory}, operands: [shell...]}
  run-shell: {aliases: [run], switches: -b, options: -t, operands: [shell...]}
  send-keys: {aliases: [send], runs: keys, switches: -l -R, options: -t -N, operands: [text...]}
  kill-*: {effects: [system], switches: -a, options: -t}
incidental: {writes: [/tmp/tmux-*]}
examples:
  tmux ls: reads
  tmux ls -F '#(id)': hidden-code
  tmux new-session -d -s dev 'rm app.log': delete run-code unresolved
  tmux send-keys -t dev make Enter: run-code
  tmux kill-session -t dev: system
