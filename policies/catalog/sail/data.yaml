about: Run a Laravel project's commands in its containers
objections:
  syntax: posix
  remote: true
  operands: [command]
  when:
    - {first_operand: '^(up|down|stop|restart|build|ps|logs|share|open|test)$', operands: [rest]}
    - {first_operand: '^(exec)$', operands: [text, text, command]}
    - {first_operand: '^(run|bin)$', operands: [text, command]}
  irreversible: [down|rm -v|--volumes, art|a migrate:fresh|migrate:reset|migrate:refresh|db:wipe]
examples:
  sail artisan migrate:fresh: run-project-code remote-write irreversible uncatalogued
  sail down -v: irreversible uncatalogued
  sail up -d: uncatalogued
