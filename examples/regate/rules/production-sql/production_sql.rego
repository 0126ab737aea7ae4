# METADATA
# title: No destructive SQL in production
# description: When the host cannot be known, as behind `docker exec` or after `source .env`, it asks.
package regate.rules["production-sql"]

import data.regate.lib

production := `(^|[^a-z])prod(uction)?($|[^a-z])`

# METADATA
# title: production-sql
# custom: {verdict: deny, advice: Change production with a reviewed migration.}
findings contains lib.finding(rego.metadata.rule(), segment, $"This destroys data on {segment.target.host}.") if {
	some segment in destructive
	regex.match(production, segment.target.host)
}

# METADATA
# title: production-sql-unknown
# custom: {verdict: ask, advice: Name the server with --host.}
findings contains lib.finding(rego.metadata.rule(), segment, "This may destroy data in production.") if {
	some segment in destructive
	not segment.target.host
}

# METADATA
# title: production-sql-unknown
# custom: {verdict: ask, advice: Write the statements out.}
findings contains lib.finding(rego.metadata.rule(), segment, "What this runs in production is not known.") if {
	some segment in input.segments
	regex.match(production, segment.target.host)
	"run-code" in segment.effects
	unread(segment)
}

destructive contains segment if {
	some segment in input.segments
	not segment.program in {"sqlite3", "duckdb"}
	some statement in segment.statements
	statement.verb in {"DROP", "TRUNCATE", "DELETE", "UPDATE"}
	not statement.bounded
	not statement.temporary
}

destructive contains segment if {
	some segment in input.segments
	segment.program in {"dropdb", "pg_restore", "mysqladmin", "mongosh", "redis-cli"}
	"irreversible" in segment.effects
}

unread(segment) if not segment.statements

unread(segment) if {
	some unknown in segment.unknowns
	unknown.kind == "unresolved"
}
