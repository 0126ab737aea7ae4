about: The Java compiler. It runs the annotation processors on its class path
syntax: single-dash
effects: [write, run-project-code]
tags: [build]
touches: {".": write}
switches: --version -h|--help -g -nowarn -verbose -deprecation -parameters -Werror -Xlint -Xlint:all -Xlint:unchecked -Xlint:deprecation -proc:none --enable-preview
options: --release -source -target -encoding -cp|-classpath|--class-path
flags:
  -d: write
  -sourcepath: read
  -processor: code
  -processorpath: code
operands: [read...]
when:
  - {operand: '^@', unknown: uncatalogued}
  - {value_not: {--class-path: '^((\.|(\./)?\w[\w-]*(/\w[\w.-]*)*(\.jar|/\*?)?)(:|$))+$'}, unknown: hidden-code}
examples:
  javac -version: reads
  javac -cp 'lib/*:.' -d out src/A.java: write run-project-code tag:build write:out
  javac -cp /opt/x.jar src/A.java: write run-project-code hidden-code
