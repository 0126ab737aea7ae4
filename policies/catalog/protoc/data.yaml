about: The Protocol Buffers compiler
effects: [write, run-project-code]
tags: [build]
touches: {".": read}
switches: --version -h|--help --include_imports --include_source_info
options: --go_opt --go-grpc_opt
flags:
  -I|--proto_path: read
  -o|--descriptor_set_out: write
  --go_out: write
  --go-grpc_out: write
  --cpp_out: write
  --java_out: write
  --python_out: write
  --pyi_out: write
  --csharp_out: write
  --plugin: code
operands: [read...]
when:
  # An output may be written options:directory, and @file holds more arguments.
  - {operand: '^@', unknown: uncatalogued}
  - {value: {--go_out: ':'}, unknown: uncatalogued}
  - {value: {--go-grpc_out: ':'}, unknown: uncatalogued}
  - {value: {--cpp_out: ':'}, unknown: uncatalogued}
  - {value: {--java_out: ':'}, unknown: uncatalogued}
  - {value: {--python_out: ':'}, unknown: uncatalogued}
  - {value: {--pyi_out: ':'}, unknown: uncatalogued}
  - {value: {--csharp_out: ':'}, unknown: uncatalogued}
examples:
  protoc -I src --go_out=gen src/a.proto: write run-project-code tag:build write:gen
  protoc --plugin=./x src/a.proto: write run-project-code hidden-code
