about: Query Neo4j
credentials: {"": -p}
objections:
  options: -u|--username -p|--password -a|--address -d|--database --format
  flags: {-f|--file: run}
  operands: [source]
  destroys: '(?i)\bmatch\s*\(\s*\w+\s*(:\w+\s*)?\)\s*(detach\s+)?delete\b|(^|;)\s*(drop|create\s+or\s+replace)\s+database\b'
examples:
  cypher-shell -u neo4j 'MATCH (n) DETACH DELETE n': run-code irreversible uncatalogued
  'cypher-shell ''MATCH (n {id: 7}) DELETE n''': run-code uncatalogued
