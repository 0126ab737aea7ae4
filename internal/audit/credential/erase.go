package credential

import "strings"

// erase masks each secret where it follows its lead. Masking it everywhere would let `TOKEN=rm; rm x` hide the command.
// A value that is not there came from a variable, and is masked where that was set.
func erase(command string, secrets []secret) string {
	const longestLead = 32
	erased := map[string]bool{}
	try := func(lead, value string) {
		if lead = strings.TrimLeft(lead[max(0, len(lead)-longestLead):], "\t\n"); lead != "" {
			masked, found := eraseAfter(command, lead, value)
			command, erased[value] = masked, erased[value] || found
		}
	}
	for _, s := range secrets {
		try(s.lead, s.value)
	}
	for _, s := range secrets {
		_, inWord, _ := strings.Cut(s.lead, " ")
		for _, lead := range []string{inWord, "=", " "} {
			if !erased[s.value] {
				try(lead, s.value)
			}
		}
	}
	return command
}

func eraseAfter(command, lead, value string) (result string, found bool) {
	var masked strings.Builder
	// A text that nearly matches again and again would take quadratic time.
	done, work := 0, 8*len(command)
	for at := 0; at < len(command) && work > 0; at++ {
		if command[at] != lead[0] {
			continue
		}
		_, afterLead, ok := spelled(command, at, lead, true)
		start, end := afterLead, afterLead
		if ok {
			start, end, ok = spelled(command, afterLead, value, false)
		}
		if work -= end - at; !ok || end < len(command) && isAlphanumeric(command[end]) {
			continue
		}
		// In \$abc the backslash belongs to the value.
		for start > afterLead && command[start-1] == '\\' {
			start--
		}
		masked.WriteString(command[done:start] + Placeholder + unbalanced(command[start:end], value))
		done, at, found = end, end-1, true
	}
	return masked.String() + command[done:], found
}

// spelled finds text at a place in a command, with any quotes and escapes among its characters: a'b c'\$ spells "ab c$".
// With loose, blanks do not count either.
func spelled(command string, at int, text string, loose bool) (start, end int, ok bool) {
	start = -1
	for ; text != "" && at < len(command); at++ {
		switch c, rest := command[at], command[at+1:]; {
		case c == text[0]:
			if text = text[1:]; start < 0 {
				start = at
			}
		case strings.IndexByte("'\"\\`", c) >= 0, c == '$' && strings.HasPrefix(rest, "'"):
		case (loose || start < 0) && strings.IndexByte(" \t\r\n", c) >= 0:
		default:
			return start, at, false
		}
	}
	return start, at, text == ""
}

// unbalanced returns the quotes that must stay where a span is taken out, so that the command still parses.
func unbalanced(span, value string) (quotes string) {
	for _, quote := range []string{`'`, `"`} {
		// PowerShell escapes a quote by doubling it.
		if (strings.Count(span, quote)-strings.Count(value, quote))%2 == 0 || span == strings.ReplaceAll(value, quote, quote+quote) {
			continue
		}
		if quotes != "" && strings.LastIndex(span, quote) < strings.LastIndex(span, quotes) {
			return quote + quotes
		}
		quotes += quote
	}
	return quotes
}

func isAlphanumeric(c byte) bool {
	return c >= '0' && c <= '9' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z'
}
