package sql

// dialect is how one family of servers, with its usual client, reads text.
type dialect struct {
	// strings are the quotes that open a string, and names those that open an identifier.
	strings, names string
	// backslashes escape in every string; with escapeStrings, only in E'...'.
	backslashes, escapeStrings bool
	dollarQuotes, tripleQuotes bool
	nestedComments             bool
	hashComments               bool
	// mysqlComments means that /*! ... */ is run, and that "--" starts a comment only before white space.
	mysqlComments bool
	// rollsBack is set if ROLLBACK is sure to undo every statement since BEGIN.
	rollsBack bool
	// optionalSemicolons is set if a statement may simply follow another.
	optionalSemicolons bool
	// batches is set if the body of a routine extends to the client's separator, such as GO.
	batches bool
	client  client
}

func dialectNamed(name string) dialect {
	switch name {
	case "postgres":
		return dialect{strings: `'`, names: `"`, escapeStrings: true, dollarQuotes: true, nestedComments: true, rollsBack: true, client: psql}
	case "duckdb":
		return dialect{strings: `'`, names: `"`, escapeStrings: true, dollarQuotes: true, nestedComments: true, rollsBack: true, client: sqliteShell}
	case "sqlite":
		return dialect{strings: `'`, names: "\"`[", rollsBack: true, client: sqliteShell}
	case "mysql":
		return dialect{strings: `'"`, names: "`", backslashes: true, hashComments: true, mysqlComments: true, client: mysqlShell}
	case "sqlserver":
		return dialect{strings: `'`, names: `"[`, nestedComments: true, optionalSemicolons: true, batches: true, client: sqlcmd}
	case "oracle":
		return dialect{strings: `'`, names: `"`, batches: true, client: sqlplus}
	case "clickhouse":
		return dialect{strings: `'`, names: "\"`", backslashes: true, dollarQuotes: true, nestedComments: true, hashComments: true}
	case "bigquery":
		return dialect{strings: `'"`, names: "`", backslashes: true, tripleQuotes: true, hashComments: true}
	}
	return dialect{strings: `'`, names: "\"`", dollarQuotes: true}
}
