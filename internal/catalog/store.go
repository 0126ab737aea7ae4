package catalog

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// Store is a bundle's catalog as text: lines of a key, a tab and JSON, sorted by key.
// A line is found by bisection, so a call reads only a few however many there are.
//
// A command's key is its words, such as "git stash drop". Other keys have two spaces in a row, which no command has.
type Store string

const (
	keyMark   = "  "
	systemKey = keyMark + "system"
	// notesSuffix ends the key of what only people and `make verify` read of a command.
	notesSuffix = keyMark + "notes"
	knownSuffix = keyMark + "known"
)

func setKey(program, name string) string { return program + keyMark + "set " + strconv.Quote(name) }

// commandLine is a command's own keys, as its line holds them.
type commandLine struct {
	Behaviour
	FlagSet
	Traits
	Shared   *FlagSet `json:"shared,omitempty"`
	Use      []string `json:"use,omitempty"`
	Children string   `json:"children,omitempty"`
	AliasOf  string   `json:"alias_of,omitempty"`
	// Unverified holds the flags that no plain form of the command has, or everyForm.
	Unverified string `json:"unverified,omitempty"`
	// OwnEffects and OwnTouches tell `effects: []`, which clears the inherited ones, from no such key.
	OwnEffects bool `json:"own_effects,omitempty"`
	OwnTouches bool `json:"own_touches,omitempty"`
}

func newStore(values map[string]any) Store {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		text.WriteString(key + "\t")
		_ = encoder.Encode(values[key]) // The values were themselves decoded from JSON.
	}
	return Store(text.String())
}

func (s Store) find(key string) (string, bool) {
	for text := string(s); text != ""; {
		start := strings.LastIndexByte(text[:len(text)/2], '\n') + 1
		line, after, _ := strings.Cut(text[start:], "\n")
		switch found, value, _ := strings.Cut(line, "\t"); {
		case found == key:
			return value, true
		case found < key:
			text = after
		default:
			text = text[:start]
		}
	}
	return "", false
}

// decode reports whether there is such a line. It panics on a damaged one: taking that for absent would lose its objections.
func (s Store) decode(key string, into any) bool {
	value, ok := s.find(key)
	if ok && !gjson.Valid(value) {
		panic(fmt.Sprintf("the catalog's entry %q is damaged", key))
	}
	if ok {
		decodeLine(gjson.Parse(value), reflect.ValueOf(into).Elem())
	}
	return ok
}
