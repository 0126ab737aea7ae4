package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"regate/internal/document"
	"regate/internal/limit"
)

// expandBraces returns the words that brace expansion makes of one.
func expandBraces(w *walker, word *syntax.Word) []*syntax.Word {
	unquoted := skeleton(word)
	if !strings.Contains(unquoted, "{") || !strings.Contains(unquoted, ",") && !strings.Contains(unquoted, "..") {
		return []*syntax.Word{word}
	}
	braces := strings.Count(unquoted, "{")
	if braces > limit.Braces {
		w.host.Exceeded(&limit.Error{What: "braces in one word", Limit: limit.Braces})
		return []*syntax.Word{word}
	}
	split := &syntax.Word{Parts: slices.Clone(word.Parts)}
	syntax.SplitBraces(split)
	var words []*syntax.Word
	for variant, err := range expand.BracesSeq(&expand.Config{}, split) {
		if w.budget.Bytes(2000 + (100+40*braces)*len(variant.Parts) + 4*len(unquoted)); w.budget.Spent() {
			return nil
		}
		if w.steps++; err != nil || len(words) == limit.BraceWords || w.steps > limit.ScriptSteps {
			w.host.Exceeded(&limit.Error{What: "words from one brace expansion", Limit: limit.BraceWords})
			return words[:min(len(words), limit.UnrolledWords)]
		}
		words = append(words, joinLiterals(variant))
	}
	if len(words) > 1 {
		w.host.Feature(document.FeatureBrace)
	}
	return words
}

// joinLiterals merges neighbouring text, so that a tilde or a glob is read whole.
func joinLiterals(word *syntax.Word) *syntax.Word {
	var parts []syntax.WordPart
	for _, part := range word.Parts {
		if lit, ok := part.(*syntax.Lit); ok && len(parts) > 0 {
			if before, ok := parts[len(parts)-1].(*syntax.Lit); ok {
				parts[len(parts)-1] = &syntax.Lit{Value: before.Value + lit.Value}
				continue
			}
		}
		parts = append(parts, part)
	}
	return &syntax.Word{Parts: parts}
}
