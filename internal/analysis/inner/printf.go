package inner

import (
	"strings"

	"mvdan.cc/sh/v3/expand"

	"regate/internal/analysis/command"
	"regate/internal/analysis/segment"
	"regate/internal/limit"
)

// formatted returns what printf prints for a format and its arguments, until that is too long for a script.
func formatted(s *segment.Segment, args []string) string {
	if len(args) == 0 || !hasOnlySmallWidths(args[0]) {
		return ""
	}
	var printed strings.Builder
	for format, rest := args[0], args[1:]; printed.Len() < limit.ScriptBytes && !s.Call.Budget.Spent(); {
		pass, used, err := expand.Format(&expand.Config{}, format, rest)
		s.Call.Budget.Text(len(format) + len(pass))
		printed.WriteString(pass)
		if rest = rest[used:]; err != nil || used == 0 || len(rest) == 0 {
			break
		}
	}
	return printed.String()
}

// hasOnlySmallWidths reports whether each conversion is plain, with a width of at most two digits.
// A short format such as %999999999s would print any amount.
func hasOnlySmallWidths(format string) bool {
	for i := 0; i < len(format); i++ {
		switch format[i] {
		case '\\':
			i++
		case '%':
			width := format[i+1:]
			if width != "" && strings.Contains("-+ ", width[:1]) {
				width = width[1:]
			}
			verb := strings.TrimLeft(width, "0123456789")
			if len(width)-len(verb) > 2 || verb == "" || verb[0] != '%' && (verb[0] < 'a' || verb[0] > 'z') {
				return false
			}
			i = len(format) - len(verb)
		}
	}
	return true
}

// LikelyText returns what a stream holds or probably holds, or nothing.
func LikelyText(s *segment.Segment, stream command.Stream) string {
	if stream.Text != nil {
		return *stream.Text
	}
	return formatted(s, stream.Likely)
}
