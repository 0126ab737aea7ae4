about: Migrate SQLAlchemy databases
effects: [run-project-code, remote-read]
touches: {".": read}
switches: --version -h|--help
options: -n|--name
flags:
  -c|--config: run
subcommands:
  check: {aliases: [current, heads, history, branches], tags: [lint], switches: -v|--verbose}
  revision: {effects: [write, run-project-code, remote-read], switches: --autogenerate, options: -m|--message --rev-id}
  upgrade: {aliases: [downgrade, stamp], effects: [run-project-code, remote-write], switches: --sql, operands: [name]}
packages: [alembic, alembic.config]
objections:
  unless: --sql
  irreversible: [downgrade base|*@base]
examples:
  alembic downgrade base: run-project-code remote-write irreversible
  alembic history: run-project-code remote-read tag:lint
  alembic upgrade head: run-project-code remote-write
