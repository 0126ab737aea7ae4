package target

import (
	"strings"

	"regate/internal/analysis/command"
)

// value is a setting that is known, surely not set, or unknown. Only a known one has text.
type value struct {
	text    string
	unknown bool
}

var (
	unset   = value{}
	unknown = value{unknown: true}
)

func known(text string) value { return value{text: text} }

func valueOf(word command.Word) value {
	if word.Known() {
		return known(word.Text)
	}
	return unknown
}

// or falls back only from a setting that is surely not set.
func (v value) or(fallback value) value {
	if v == unset {
		return fallback
	}
	return v
}

// orElse is or for a fallback that reads files.
func (v value) orElse(fallback func() value) value {
	if v == unset {
		return fallback()
	}
	return v
}

// despite returns the value, unless a setting that may or may not count has another.
func (v value) despite(other value) value {
	if other != unset && other != v {
		return unknown
	}
	return v
}

// agreed returns the value that all have.
func agreed(values []value) value {
	if len(values) == 0 {
		return unset
	}
	for _, v := range values {
		if v != values[0] {
			return unknown
		}
	}
	return values[0]
}

// withoutCredentials drops the user, password and query of each URL in a text. A token often stands as the user.
func withoutCredentials(text string) string {
	parts := strings.Split(text, "://")
	for i := 1; i < len(parts); i++ {
		rest, _, _ := strings.Cut(parts[i], "?")
		authority, _, _ := strings.Cut(rest, "/")
		parts[i] = rest[strings.LastIndex(authority, "@")+1:]
	}
	return strings.Join(parts, "://")
}
