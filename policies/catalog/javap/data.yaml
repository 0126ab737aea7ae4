about: Disassemble Java classes
syntax: single-dash
switches: --version -h|--help -c -l -s -v|-verbose -p|-private -public -protected -constants
options: -cp|-classpath|--class-path
operands: [maybe-path...]
when:
  - {operand: ':', unknown: uncatalogued}
  - {value_not: {--class-path: '^((\.|(\./)?\w[\w-]*(/\w[\w.-]*)*(\.jar|/\*?)?)(:|$))+$'}, unknown: uncatalogued}
examples:
  javap -c -p -cp build/classes com.example.Main: reads
  javap -J-javaagent:x.jar Main: uncatalogued
