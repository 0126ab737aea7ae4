rules:
  imports:
    unresolved-reference:
      level: error
      # regate supplies the first; the second is a data file.
      except-paths: [data.config, data.config.*, data.config.matches.*, data.fixtures]
  style:
    external-reference:
      level: error
      # Functions here read the shared constants and the preset.
      max-allowed: 4
      ignore:
        files: ["*_test.rego"]
  performance:
    non-loop-expression:
      level: error
      # The Regal that CI takes ready-built mistakes an expression after an `every` for part of the loop.
      ignore:
        files: [firing.rego]
    with-outside-test-context:
      level: error
      ignore:
        files: ["*_test.rego"]
