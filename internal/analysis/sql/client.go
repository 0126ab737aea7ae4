package sql

import (
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// client takes a command of the client's own, such as psql's \i, if one stands next in the script.
type client func(sc *script, lineStart bool) bool

func psql(sc *script, _ bool) bool {
	if !sc.skip(`\`) {
		return false
	}
	if sc.skip(";") {
		sc.flush()
		return true
	}
	if sc.skip(`\`) {
		return true
	}
	if sc.skip("!") {
		sc.Shell(sc.line())
		return true
	}
	name := sc.rest[:nameSize(sc.rest)]
	sc.skip(name)
	argument := psqlArgument(sc)
	switch name {
	case "i", "include", "ir", "include_relative":
		sc.Include(unquote(argument), name == "ir" || name == "include_relative")
	case "g", "gx", "gset", "watch", "crosstabview":
		sc.flush()
	case "gexec":
		tokens, _ := nest(sc.pending, 0)
		sc.flush()
		sc.runString(tokens)
	case "gdesc", "r", "reset":
		sc.discard()
	case "c", "connect", "if", "elif", "else", "endif":
		sc.forget()
	case "copy":
		sc.read("COPY "+argument, nil)
		if strings.Contains(strings.ToLower(argument), "from stdin") {
			sc.skipRows()
		}
	}
	return true
}

// psqlArgument takes what stands before the end of the line or the next backslash outside quotes.
func psqlArgument(sc *script) string {
	end, quote := 0, byte(0)
	for ; end < len(sc.rest) && sc.rest[end] != '\n' && (sc.rest[end] != '\\' || quote != 0); end++ {
		if c := sc.rest[end]; c == quote {
			quote = 0
		} else if quote == 0 && strings.IndexByte("'\"`", c) >= 0 {
			quote = c
		}
	}
	argument := sc.rest[:end]
	sc.rest = sc.rest[end:]
	return argument
}

func mysqlShell(sc *script, _ bool) bool {
	switch {
	case sc.skip(`\g`), sc.skip(`\G`):
		sc.flush()
	case sc.skip(`\c`):
		sc.discard()
	case sc.skip(`\!`), sc.startsWithWord("SYSTEM"):
		sc.Shell(sc.line())
	case sc.skip(`\.`), sc.startsWithWord("SOURCE"):
		sc.Include(unquote(mysqlArgument(sc)), false)
	case sc.startsWithWord("USE"):
		sc.read("USE "+mysqlArgument(sc), nil)
	case sc.startsWithWord("DELIMITER"):
		if sc.delimiter, _, _ = strings.Cut(sc.line(), " "); sc.delimiter == ";" {
			sc.delimiter = ""
		}
	default:
		return false
	}
	return true
}

// mysqlArgument takes what stands before a semicolon or the end of the line.
func mysqlArgument(sc *script) string {
	end := strings.IndexAny(sc.rest, ";\n")
	if end < 0 {
		end = len(sc.rest)
	}
	argument := sc.rest[:end]
	sc.rest = sc.rest[end:]
	return argument
}

func sqliteShell(sc *script, lineStart bool) bool {
	if lineStart && sc.endsBatch("GO /") {
		return true
	}
	if !lineStart || len(sc.pending) > 0 || sc.rest[0] != '.' && sc.rest[0] != '#' {
		return false
	}
	name, argument, _ := strings.Cut(sc.line(), " ")
	// The shell takes any abbreviation that it can tell apart.
	abbreviates := func(whole string, least int) bool { return len(name) >= least && strings.HasPrefix(whole, name) }
	switch {
	case abbreviates(".read", 4):
		sc.Include(unquote(argument), false)
	case abbreviates(".shell", 3), abbreviates(".system", 3):
		sc.Shell(argument)
	case abbreviates(".open", 3):
		sc.Scratch = false
		sc.forget()
	case abbreviates(".restore", 4):
		sc.add(document.Statement{Verb: "RESTORE", Kind: "DATABASE"})
	}
	return true
}

func sqlcmd(sc *script, lineStart bool) bool {
	switch {
	case !lineStart:
		return false
	case sc.skip("!!"), sc.skip(":!!"):
		sc.Shell(sc.line())
	case sc.skip(":r "), sc.skip(":R "):
		sc.flush()
		sc.Include(unquote(sc.line()), false)
	case sc.skip(":"):
		sc.line()
	default:
		return sc.endsBatch("GO")
	}
	return true
}

func sqlplus(sc *script, lineStart bool) bool {
	switch {
	case !lineStart:
		return false
	case len(sc.pending) == 0 && sc.skip("@"):
		beside := sc.skip("@")
		name, _, _ := strings.Cut(sc.line(), " ")
		sc.Include(unquote(name), beside)
	case sc.startsWithWord("SET PROMPT SPOOL WHENEVER CONNECT CONN REM DEFINE COLUMN SHOW DESC"):
		sc.line()
	default:
		return sc.endsBatch("/")
	}
	return true
}

// startsWithWord takes one of the listed words, if a space follows it and no statement is pending.
func (sc *script) startsWithWord(list string) bool {
	if len(sc.pending) > 0 {
		return false
	}
	first, _, found := strings.Cut(sc.rest[:min(len(sc.rest), len("DELIMITER "))], " ")
	return found && command.Listed(list, strings.ToUpper(first)) && sc.skip(first)
}

// endsBatch takes a line that holds only one of the listed separators.
func (sc *script) endsBatch(list string) bool {
	if sc.rest[0] <= ' ' {
		return false
	}
	rest := sc.rest
	if !command.Listed(list, strings.ToUpper(strings.TrimRight(sc.line(), " 0123456789"))) {
		sc.rest = rest
		return false
	}
	sc.flush()
	return true
}

func unquote(name string) string { return strings.Trim(name, " \t\r;'\"") }
