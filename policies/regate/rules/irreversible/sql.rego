package regate.rules.irreversible

import data.regate.lib

findings contains lib.finding(about, segment, found) if {
	some segment in input.segments
	statement := losses(segment)[0]
	found := sprintf("%s runs %s, which cannot be undone.", [lib.name(segment), spelt(statement)])
}

losses(segment) := [statement |
	some statement in segment.statements
	not statement.temporary
	loses_data(statement)
]

loses_data(statement) if {
	statement.verb in {"DELETE", "UPDATE", "TRUNCATE"}
	statement.bounded == false
}

# An index, a view or a function holds no data of its own.
loses_data(statement) if {
	statement.verb == "DROP"
	statement.kind in {"TABLE", "COLUMN", "PARTITION", "SCHEMA", "DATABASE", "KEYSPACE", "CATALOG", "TABLESPACE", "OWNED"}
}

# These take columns or tables with them.
loses_data(statement) if {
	statement.verb == "DROP"
	statement.kind in {"TYPE", "DOMAIN", "EXTENSION", "USER"}
	statement.cascade
}

loses_data(statement) if [statement.verb, statement.kind] == ["RESTORE", "DATABASE"]

spelt(statement) := concat(" ", [word |
	some word in [
		statement.verb,
		object.get(statement, "kind", "on every row"),
		preposition(statement),
		concat(", ", array.slice(statement.objects, 0, 3)),
	]
	word != ""
])

preposition(statement) := "of" if {
	count(statement.objects) > 0
	object.get(statement, "kind", "") in {"", "COLUMN", "PARTITION"}
} else := ""
