about: Make and inspect SSH keys
credentials: {"": -N -P}
switches: -l -v -q -y -H
options: -t -b -C -N -P -E -a -m -F
flags:
  -f: edit
  -p: {}
  -R: {value: text, touches: {"~/.ssh/known_hosts": write}}
when:
  - {without: -l -y -F, effects: [write]}
  - {with: -p -H -R, effects: [write]}
  - {with: -l -y -F, without: -p -H -R, roles: {-f: stat}}
examples:
  ssh-keygen -lf key.pub: reads
  ssh-keygen -t ed25519 -f deploy: write write:deploy
