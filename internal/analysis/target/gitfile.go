package target

import (
	"errors"
	"strings"

	"github.com/go-git/gcfg/v2/scanner"
	"github.com/go-git/gcfg/v2/token"
)

var errSyntax = errors.New("not in the tool's format")

// gitFile is one file of git's configuration. A section is its kind in small letters, then a space and its name.
type gitFile []setting

// unmarshalGit uses only the scanner of go-git's parser: the package above it adds encoding/gob to the start of every call.
func unmarshalGit(data []byte, into any) error {
	files := token.NewFileSet()
	file, err := files.AddFile("", files.Base(), len(data))
	var s scanner.Scanner
	if err != nil || s.Init(file, data, nil, 0) != nil {
		return errSyntax
	}
	var kind token.Token
	var text string
	// take returns the token's text and moves on, if the token is of this kind.
	take := func(wanted token.Token) (taken string, ok bool) {
		if taken, ok = text, kind == wanted; !ok {
			return "", false
		}
		if _, kind, text, err = s.Scan(); err != nil || s.ErrorCount > 0 {
			kind = token.ILLEGAL
		}
		return taken, true
	}
	settings, section := into.(*gitFile), ""
	for take(kind); kind != token.EOF; {
		if _, ok := take(token.EOL); ok {
			continue
		}
		_, header := take(token.LBRACK)
		name, ok := take(token.IDENT)
		if name = strings.ToLower(name); !ok {
			return errSyntax
		}
		if header {
			section = strings.Replace(name, ".", " ", 1)
			if quoted, named := take(token.STRING); named {
				section += " " + unquoteGit(quoted)
			}
			if _, ok := take(token.RBRACK); !ok {
				return errSyntax
			}
			continue
		}
		// A key with no value is true.
		given := "true"
		if _, ok := take(token.ASSIGN); ok {
			given, _ = take(token.STRING)
		}
		if kind != token.EOL && kind != token.EOF {
			return errSyntax
		}
		*settings = append(*settings, setting{section: section, key: name, text: unquoteGit(given)})
	}
	return nil
}

func unquoteGit(text string) string {
	if !strings.ContainsAny(text, `"\`) {
		return text
	}
	// git drops the indentation of a continued line while the value is still empty.
	for strings.HasPrefix(text, "\\\n") {
		text = strings.TrimLeft(text[2:], " \t")
	}
	return strings.NewReplacer(`"`, "", `\"`, `"`, `\\`, `\`, `\n`, "\n", `\t`, "\t", `\b`, "\b", "\\\n", "").Replace(text)
}

// dotted returns the setting for a name such as remote.origin.url, whose value is not read.
func dotted(name string) setting {
	kind, rest, _ := strings.Cut(name, ".")
	last := strings.LastIndex(rest, ".")
	section := strings.TrimSpace(strings.ToLower(kind) + " " + rest[:max(0, last)])
	return setting{section: section, key: strings.ToLower(rest[last+1:]), doubtful: true}
}
