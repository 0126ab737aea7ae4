about: Plan and apply infrastructure as code
aliases: [tofu]
syntax: single-dash
own_help: true
target: terraform
environment: [TF_IN_AUTOMATION, TF_INPUT, TF_LOG, TF_WORKSPACE, TF_VAR_*, CHECKPOINT_DISABLE]
switches: -version|-v
flags:
  -chdir: directory
shared:
  switches: --help|-h -no-color
# Providers are programs kept in the project's .terraform, and a backend's settings there can name a program too.
effects: []
sets:
  state:
    switches: -ignore-remote-version
    options: -lock? -lock-timeout
    flags: {-state: stat, -state-out: write, -backup: write}
  run:
    switches: -compact-warnings -json -refresh-only
    options: -input? -refresh? -parallelism -replace -target -exclude -var
    flags: {-var-file: stat}
subcommands:
  version: {switches: -json}
  fmt:
    tags: [format]
    switches: -check -diff -recursive
    options: -list? -write?
    operands: [edit...]
    default_operand: .
    when:
      - {with: -check, operands: [read...]}
  validate: {effects: [run-project-code], tags: [lint], switches: -json -no-tests, flags: {-test-directory: read}, touches: {".": read}}
  init:
    changes: [terraform]
    effects: [write, run-project-code, remote-read, install]
    switches: -force-copy -json -migrate-state -reconfigure -upgrade -ignore-remote-version
    options: -backend? -backend-config -get? -input? -lock? -lock-timeout -lockfile -from-module
    flags: {-plugin-dir: code, -test-directory: read}
  get: {effects: [write, install], switches: -update}
  plan:
    effects: [run-project-code, remote-read]
    use: [state, run]
    switches: -destroy -detailed-exitcode
    flags: {-out: write, -generate-config-out: write}
  apply:
    effects: [run-project-code, remote-write]
    use: [state, run]
    flags:
      -destroy: {effects: [irreversible], value: text, optional: true}
      -auto-approve: {value: text, optional: true}
    operands: [read]
  destroy: {effects: [run-project-code, remote-write, irreversible], use: [state, run], options: "-auto-approve?"}
  refresh: &change {effects: [run-project-code, remote-write], use: [state, run], operands: [text...]}
  import: *change
  taint: {<<: *change, switches: -allow-missing}
  untaint: {<<: *change, switches: -allow-missing}
  test: {effects: [run-project-code, remote-write], switches: -json -verbose, options: -filter -var, flags: {-var-file: stat, -test-directory: read}}
  force-unlock: {effects: [run-project-code, remote-write], switches: -force, operands: [text]}
  console: {effects: [run-project-code, remote-read], use: [state, run], switches: -plan}
  graph: {effects: [run-project-code], switches: -draw-cycles, options: -type, flags: {-plan: read}}
  show:
    effects: [run-project-code, remote-read]
    switches: -json
    operands: [read]
    when:
      - {with: -json, max_operands: 0, effects: [secret]}
  output:
    effects: [run-project-code, remote-read]
    switches: -json -raw
    flags: {-state: read, -show-sensitive: {effects: [secret]}}
    operands: [text]
    when:
      - {with: -json, max_operands: 0, effects: [secret]}
      - {operand: '(?i)(password|secret|token|private_key|access_key|kubeconfig|credentials?)$', effects: [secret]}
  state:
    effects: [run-project-code, remote-write]
    subcommands:
      list: {effects: [run-project-code, remote-read], use: [state], options: -id, operands: [text...]}
      show: {effects: [run-project-code, remote-read], use: [state], operands: [text]}
      pull: {effects: [run-project-code, remote-read, secret]}
      mv: {use: [state], switches: -dry-run, operands: [text, text]}
      replace-provider: {use: [state], switches: -auto-approve, operands: [text, text]}
      rm:
        use: [state]
        switches: -dry-run
        operands: [text...]
        when:
          - {without: -dry-run, effects: [irreversible]}
      push: {effects: [run-project-code, remote-write, irreversible], use: [state], switches: -force, operands: [stat]}
  workspace:
    effects: [run-project-code, remote-write]
    subcommands:
      show: {effects: []}
      list: {effects: [run-project-code, remote-read]}
      select: {changes: [terraform], selects: text, options: "-or-create?", operands: [text]}
      new: {changes: [terraform], selects: text, use: [state], operands: [text]}
      delete: {effects: [run-project-code, remote-write, irreversible], use: [state], switches: -force, operands: [text]}
  providers:
    effects: [run-project-code]
    subcommands:
      schema: {switches: -json}
      lock: {effects: [write, install], options: -platform, flags: {-fs-mirror: read, -net-mirror: url}, operands: [text...]}
      mirror: {effects: [install], options: -platform, operands: [write]}
  login: {effects: [remote-write, system], operands: [host]}
  logout: {effects: [system], operands: [text]}
objections:
  syntax: single-dash
  irreversible: [apply -auto-approve !-refresh-only]
examples:
  terraform destroy -help: reads
  terraform version: reads
  terraform fmt -check -recursive: reads
  terraform fmt: write tag:format
  terraform -chdir=src validate: run-project-code tag:lint
  terraform plan -var-file=prod.tfvars -lock=false: run-project-code remote-read
  terraform plan -destroy -out=tfplan: write run-project-code remote-read
  terraform apply -auto-approve: run-project-code remote-write irreversible
  terraform apply --destroy: run-project-code remote-write irreversible
  terraform destroy -auto-approve: run-project-code remote-write irreversible
  tofu state rm aws_instance.web: run-project-code remote-write irreversible
  terraform state pull: run-project-code remote-read secret
  terraform output -raw vpc_id: run-project-code remote-read
  terraform output -raw db_password: run-project-code remote-read secret
