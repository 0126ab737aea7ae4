package sql

import (
	"math/rand/v2"
	"strings"
)

// generator writes scripts about a table t, with statements hidden in strings and comments beside those that run.
type generator struct {
	*rand.Rand
	dialect string
}

// pick chooses among the alternatives that hold for the dialect. One that starts with "pm:" is only for postgres and mysql.
func (g generator) pick(alternatives ...string) string {
	for {
		choice := alternatives[g.IntN(len(alternatives))]
		dialects, rest, limited := strings.Cut(choice, ":")
		if !limited || strings.Trim(dialects, "pms") != "" {
			return choice
		}
		if strings.Contains(dialects, g.dialect[:1]) {
			return rest
		}
	}
}

func (g generator) condition(depth int) string {
	if depth == 0 || g.IntN(3) == 0 {
		return g.pick("a = 1", "a <> 1", "a != 1", "b IS NULL", "b IS NOT NULL", "c > 1", "c <= 1", "d BETWEEN 0 AND 1", "d NOT BETWEEN 0 AND 1",
			"e IN (1, 5)", "e NOT IN (1, 5)", "1=1", "1 = 0", "true", "false", "2 > 1", "id > 0", "id = id", "id IS NOT NULL",
			"id IN (SELECT id FROM t)", "EXISTS (SELECT 1)")
	}
	one, other := g.condition(depth-1), g.condition(depth-1)
	return g.pick(one+" AND "+other, one+" OR "+other, "("+one+" OR "+other+")", "NOT ("+one+")")
}

func (g generator) change() string {
	table := g.pick("t", "t", `ps:"t"`, "ms:`t`", "s:[t]", "s:main.t", "p:public.t", "m:shop.t")
	where := g.pick("", " WHERE "+g.condition(2), " WHERE "+g.condition(3), " WHERE "+g.condition(0))
	return g.pick("DELETE FROM "+table+where, "DELETE FROM "+table+where, "UPDATE "+table+" SET kept = 0"+where, "DROP TABLE "+table,
		"DROP TABLE IF EXISTS "+table, "pm:TRUNCATE "+table, "ALTER TABLE "+table+" DROP COLUMN kept", "ALTER TABLE "+table+" DROP kept",
		"DROP VIEW IF EXISTS v", "ALTER TABLE "+table+" ADD f int", "pm:ALTER TABLE "+table+" ALTER kept DROP DEFAULT")
}

// statement returns one that may run a change, or only mention it.
func (g generator) statement() string {
	c, rows := g.change(), "DELETE FROM t WHERE "+g.condition(1)
	spaced := strings.ReplaceAll(c, " ", g.pick(" ", "\n", "\t", "/**/", " /* ' */ ", " -- ;'\n", "\r\n", "m: #'\n"))
	return g.pick(c, spaced, strings.ToLower(spaced), "SELECT ';"+c+";'", "SELECT 'it''s;"+c+";'", "SELECT 1 -- ;"+c+"\n", "SELECT 1 /* ;"+c+"; */",
		"SELECT 1 AS \"x;'\"", `ps:SELECT '\'`, `m:SELECT '\';`+c+`;'`, `p:SELECT E'\';`+c+`;'`, "p:SELECT $q$;"+c+";$$;$q$", "m:SELECT 1--1",
		"p:SELECT 1 /* /* */ ;"+c+"; */", "s:SELECT 1 /* /* */", "m:/*!50000 "+c+" */", "m:SELECT 1 # ;"+c+"\n", "ps:SELECT 1=--'\n1",
		"EXPLAIN "+rows, "p:EXPLAIN ANALYZE "+rows, "p:WITH gone AS ("+rows+" RETURNING id) SELECT count(*) FROM gone", "ps:WITH x AS (SELECT 1) "+rows,
		"p:DO $$ BEGIN "+c+"; END $$", "p:DO $$ BEGIN IF true THEN EXECUTE '"+c+"'; END IF; END $$", "p:SELECT '"+c+"' \\gexec\nSELECT 1",
		"p:CREATE OR REPLACE FUNCTION f() RETURNS void AS $$ BEGIN "+c+"; END $$ LANGUAGE plpgsql",
		"s:CREATE TRIGGER IF NOT EXISTS g AFTER INSERT ON t BEGIN SELECT 1; "+rows+"; END",
		"m:\nDELIMITER //\nCREATE OR REPLACE PROCEDURE p() BEGIN SELECT 1; "+c+"; END//\nDELIMITER ;\nSELECT 1", "m:EXECUTE IMMEDIATE '"+c+"'",
		"ps:BEGIN; "+c+"; ROLLBACK", "BEGIN; "+c+"; COMMIT", "ps:CREATE TEMP TABLE x (a int); DELETE FROM x; DROP TABLE x",
		"p:\\echo it's\nSELECT 1", "s:\n.print it's\nSELECT 1")
}

// script returns statements of which at most one is not a plain query, since two bounded changes could add up to every row.
func (g generator) script() string {
	var all []string
	for changes := false; len(all) < 3; {
		if next := g.statement(); !strings.Contains(strings.ToUpper(next), "WHERE") || !changes {
			all, changes = append(all, next), changes || strings.Contains(strings.ToUpper(next), "WHERE")
		}
	}
	return strings.Join(all, g.pick(";", ";\n", "; ")) + ";\n"
}
