about: A project's Gradle wrapper. The script is project code, whatever it is asked
in_project: true
flags_end_values: true
effects: [write, run-project-code]
tags: [build]
touches: {".": write}
switches: >-
  -q|--quiet -i|--info -w|--warn -s|--stacktrace -S|--full-stacktrace -m|--dry-run --offline --continue --parallel --no-parallel
  --daemon --no-daemon --build-cache --no-build-cache --configuration-cache --no-configuration-cache --rerun-tasks --rerun --fail-fast
  --refresh-dependencies --profile --all --no-scan
options: -x|--exclude-task --tests --console --max-workers --warning-mode --configuration --dependency
flags:
  -v|--version: {}
  -h|--help: {}
  -p|--project-dir: directory
  --scan: {effects: [remote-write]}
  --stop: {effects: [system]}
  -t|--continuous: {clears: [build]}
  -I|--init-script: code
  -g|--gradle-user-home: code
  --include-build: code
  -D|--system-prop: code
  -P|--project-prop: {value: name, unknown: uncatalogued}
operands: [name...]
when:
  # Gradle's tasks have names of their own, with the project in front and the variant behind.
  - operand_not: '^:?([\w-]+:)*(clean|build|assemble(Debug|Release)?|classes|testClasses|jar|bootJar|shadowJar|compile(Test|Debug|Release)?(Java|Kotlin|Groovy|Scala)|check|test|(unit|integration|functional|jvm)Test|test(Debug|Release)UnitTest|lint(Debug|Release)?|detekt|ktlint(Check|Format)|spotless(Check|Apply)|checkstyle(Main|Test)|jacocoTestReport|javadoc|tasks|projects|help|dependencies|dependencyInsight)$'
    clears: [build]
  - {operand: '(^|:)publish', effects: [remote-write]}
packages: [gradlew]
objections:
  unless: -m --dry-run
  irreversible: ['... *flywayClean|dropAll|*:dropAll|*liquibaseDropAll']
examples:
  ./gradlew flywayClean: write run-project-code irreversible
  ./gradlew --version: write run-project-code
  ./gradlew clean :app:test --tests ParserTest: write run-project-code tag:build
  ./gradlew build --scan: write run-project-code remote-write
  ./gradlew -I /tmp/x.gradle test: write run-project-code hidden-code
  ./gradlew publish: write run-project-code remote-write
