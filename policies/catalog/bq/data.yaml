about: Use BigQuery
target: gcloud
shared:
  switches: --help --headless -q|--quiet
  options: --format --location --dataset_id
  flags: {--project_id: profile, --api: url, --bigqueryrc: code, --flagfile: code}
subcommands:
  version: {}
  ls: {effects: [remote-read], switches: -a|--all -d|--datasets -j|--jobs -p|--projects, options: -n|--max_results --filter, operands: [text]}
  show: {effects: [remote-read], switches: -d|--dataset -j|--job --schema --view, operands: [text]}
  head: {effects: [remote-read], options: -n|--max_rows -c|--selected_fields, operands: [text], unknown: uncatalogued}
  query:
    effects: [remote-write]
    switches: --nouse_legacy_sql --dry_run
    options: --use_legacy_sql? -n|--max_rows --destination_table --parameter --maximum_bytes_billed
    dialect: bigquery
    stdin: sql
    operands: [sql...]
    when:
      - {with: --dry_run, tags: [scratch]}
  rm: {effects: [remote-write, irreversible], switches: -d|--dataset -f|--force -r|--recursive -t|--table, operands: [text]}
  "*": {effects: [remote-write], operands: [text...], unknown: uncatalogued}
objections:
  irreversible: [load|query --replace !--dry_run, cp -f|--force, truncate !--dry_run]
examples:
  bq ls --project_id web: remote-read
  bq query --use_legacy_sql=false 'SELECT 1': run-code remote-write
  bq rm -r -f sales: remote-write irreversible
