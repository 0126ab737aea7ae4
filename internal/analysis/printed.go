package analysis

import (
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/expand"

	"regate/internal/analysis/command"
	"regate/internal/limit"
)

// echoed returns the output of echo. It is only likely where there are flags or backslashes, on which shells disagree.
func echoed(words []command.Word) command.Stream {
	if all := joined(words); all.Known() && !all.MayStartWith("-") && !strings.Contains(all.Text, `\`) {
		return text(all.Text + "\n")
	}
	args := sketches(words)
	for len(args) > 0 && strings.HasPrefix(args[0], "-") && strings.Trim(args[0][1:], "neE") == "" {
		args = args[1:]
	}
	return command.Stream{Likely: []string{"%b", strings.Join(args, " ")}}
}

// An escape, or a conversion with at most a small width. A large one lets a short format print any amount.
var formatItem = regexp.MustCompile(`(?s)\\.|%[-+ ]?[0-9]{0,2}[a-z%]`)

// formatted returns what printf prints for a format and its arguments, until that is too long for a script.
func formatted(args []string) string {
	if len(args) == 0 || strings.Contains(formatItem.ReplaceAllString(args[0], ""), "%") {
		return ""
	}
	var printed strings.Builder
	for format, rest := args[0], args[1:]; printed.Len() < limit.ScriptBytes; {
		pass, used, err := expand.Format(&expand.Config{}, format, rest)
		printed.WriteString(pass)
		if rest = rest[used:]; err != nil || used == 0 || len(rest) == 0 {
			break
		}
	}
	return printed.String()
}

func sketches(words []command.Word) []string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.PartialSource()
	}
	return texts
}
