about: Use OpenShift
objections:
  subcommands:
    exec: {remote: true, operands: [trailing...]}
    rsh: {syntax: posix, remote: true, options: -c|--container -n|--namespace, operands: [text, command]}
  unless: --dry-run
  irreversible: [delete, adm drain, adm prune --confirm, replace --force, apply --prune|--force]
  secret: [whoami -t|--show-token, create token, get secret* -o=y*|-o=j*|-oy*|-oj*|--output=y*|--output=j*, extract secret* --to=-]
examples:
  oc delete project shop: irreversible uncatalogued
  oc -n web delete pvc data: irreversible uncatalogued
  oc whoami -t: secret uncatalogued
  oc delete pod a --dry-run=client: uncatalogued
  oc get pods: uncatalogued
