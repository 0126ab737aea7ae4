package command

import (
	"slices"
	"strings"
)

// Certainty is how much is known of a word's value.
type Certainty int

// The degrees of certainty, from most to least.
const (
	// Literal words have the value Text.
	Literal Certainty = iota
	// OneOf words have one of Values.
	OneOf
	// Shaped words are fixed text around a number or a revision; Values are samples.
	Shaped
	// Opaque words start with Prefix and may go on in any way.
	Opaque
)

// Word is one argument after expansion, as far as it can be known.
type Word struct {
	// Text is the value of a Literal word, and otherwise the word as written.
	Text      string
	Certainty Certainty
	Values    []string
	Prefix    string
	// Many is set when the word may stand for no argument or for several.
	Many bool
	// Loose is set when Values may hold more than the word can really be.
	Loose bool
	// Numeric is set on a Shaped word whose open parts are all numbers.
	Numeric bool
	// Glob is the absolute pattern that produced the word.
	Glob string
	// From are the segments whose output is part of the word.
	From []int
	// Variables are the inherited environment variables whose values are part of the word.
	Variables []string
}

// Lit returns the word with a known value.
func Lit(text string) Word { return Word{Text: text} }

// Unknown returns one word about whose value nothing is known.
func Unknown(asWritten string) Word { return Word{Text: asWritten, Certainty: Opaque} }

// Number returns one word that is some integer.
func Number(asWritten string) Word {
	return Word{Text: asWritten, Certainty: Shaped, Values: []string{"1"}, Numeric: true}
}

// Known reports whether Text is the word's value.
func (w Word) Known() bool { return w.Certainty == Literal }

// Candidates returns the word's possible values, or samples of them. An Opaque word has none.
func (w Word) Candidates() []string {
	if w.Known() {
		return []string{w.Text}
	}
	return w.Values
}

// MayStartWith reports whether some value of the word has the prefix.
func (w Word) MayStartWith(prefix string) bool {
	if w.Certainty == Opaque {
		return w.Many || strings.HasPrefix(w.Prefix, prefix) || strings.HasPrefix(prefix, w.Prefix)
	}
	return slices.ContainsFunc(w.Candidates(), func(v string) bool { return strings.HasPrefix(v, prefix) })
}

// Lead returns the text with which every value of the word starts.
func (w Word) Lead() string {
	switch {
	case w.Known():
		return w.Text
	case w.Certainty == Opaque && w.Many:
		return ""
	}
	return w.Prefix
}

// Drop returns the word less its first n bytes, which must lie within Lead.
func (w Word) Drop(n int) Word {
	w.Text = strings.TrimPrefix(w.Text, w.Lead()[:n])
	if w.Known() {
		return w
	}
	w.Prefix = w.Prefix[n:]
	w.Values = slices.Clone(w.Values)
	for i, v := range w.Values {
		w.Values[i] = v[n:]
	}
	return w
}

// Texts returns the Text of each word.
func Texts(words []Word) []string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.Text
	}
	return texts
}

// Union returns the sorted elements of both lists, without changing either.
func Union[T int | string](a, b []T) []T {
	if len(b) == 0 {
		return a
	}
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}
