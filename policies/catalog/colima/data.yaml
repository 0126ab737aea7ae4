about: Run a container engine in a virtual machine
shared:
  switches: -h|--help -v|--verbose
  options: -p|--profile
subcommands:
  status: {switches: -e|--extended -j|--json, operands: [text]}
  list: {aliases: [ls], switches: -j|--json}
  version: {}
  start: {effects: [system], changes: [docker, kubernetes], switches: -k|--kubernetes, options: -c|--cpu|--cpus -m|--memory -d|--disk -a|--arch -r|--runtime -t|--vm-type, operands: [text]}
  stop: &stop {effects: [system], changes: [docker, kubernetes], switches: -f|--force, operands: [text]}
  restart: *stop
  delete: {<<: *stop, effects: [system, irreversible]}
  ssh: {effects: [run-code], remote: true, operands: [command]}
examples:
  colima status: reads
  colima delete -f: system irreversible
