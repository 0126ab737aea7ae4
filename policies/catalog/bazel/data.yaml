about: The Bazel build tool
aliases: [bazelisk]
effects: [write, run-project-code]
touches: {".": read}
flags:
  --bazelrc: code
  --output_base: write
shared:
  switches: -k|--keep_going --verbose_failures --sandbox_debug --noshow_progress --nocache_test_results -s|--subcommands
  options: -c|--compilation_mode --config -j|--jobs --color --test_output --test_filter --test_timeout --test_tag_filters --runs_per_test --output
  flags:
    --run_under: code
    --workspace_status_command: code
    --action_env: code
    --test_env: code
subcommands:
  build: {tags: [build], operands: [name...]}
  test: {aliases: [coverage], tags: [test], operands: [name...]}
  query: {aliases: [cquery, aquery], tags: [lint], operands: [name]}
  info: {tags: [lint], operands: [name...]}
  version: {tags: [lint]}
  clean: {effects: [delete, run-project-code], tags: [build]}
  run: {operands: [name, rest]}
examples:
  bazel test //src/... --test_output=errors: write run-project-code tag:test
  bazel test --run_under=./x //src:t: write run-project-code hidden-code
