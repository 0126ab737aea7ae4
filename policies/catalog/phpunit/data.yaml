about: A PHP test runner
aliases: [pest, paratest]
in_project: true
environment: [APP_ENV, XDEBUG_MODE]
effects: [run-project-code]
tags: [test]
touches: {".": read}
switches: --testdox --debug -v|--verbose --no-coverage --no-progress --stop-on-failure --stop-on-error --stop-on-defect --list-tests --display-deprecations --display-warnings --parallel --coverage --compact --bail
options: --filter --testsuite --group --exclude-group --colors? --order-by
flags:
  --version: {}
  -c|--configuration: run
  --bootstrap: run
  --log-junit: write
  --coverage-html: write
  --coverage-clover: write
  --coverage-text: {value: write, optional: true}
  -d: code
operands: [maybe-path...]
examples:
  vendor/bin/phpunit --filter Login tests: run-project-code tag:test
  phpunit -d auto_prepend_file=x: run-project-code hidden-code
