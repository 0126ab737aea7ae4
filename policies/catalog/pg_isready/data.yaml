about: Test whether PostgreSQL accepts connections
effects: [remote-read]
switches: -q|--quiet --help -V|--version
options: -d|--dbname -U|--username -p|--port -t|--timeout
flags:
  -h|--host: host
when:
  # A connection string names its own host.
  - {value: {--dbname: '[=:]'}, unknown: uncatalogued}
examples:
  pg_isready -p 5432: remote-read
  pg_isready -d host=example.com: remote-read uncatalogued
