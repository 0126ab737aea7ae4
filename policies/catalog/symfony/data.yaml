about: The Symfony development server and launcher
objections:
  syntax: posix
  subcommands: {run: {operands: [command]}}
  when: [{first_operand: '^(console|php|composer)$', operands: [command]}]
  operands: [rest]
  irreversible: [environment:delete|project:delete|cloud:environment:delete|cloud:project:delete]
examples:
  symfony console doctrine:database:drop --force: irreversible uncatalogued
  symfony console cache:clear: uncatalogued
