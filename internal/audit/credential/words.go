package credential

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"regate/internal/document"
)

// A pattern that runs over a command's text must stop at a blank or an operator, for what follows may be
// another command. In a parsed word they are plain characters, so these rules take the whole credential.
var wordRules = sync.OnceValue(func() []rule {
	return []rule{
		newRule(nameWords, `(?is)^(?:[\w.:/-]*=)?[\w.:/-]*`+names+`(?:=|:[ \t]+)(.+)`),
		newRule(nameWords, `(?i)[?&,]\w*`+names+`=(\S+?)(?:[&,]\w+=|\s|$)`),
		newRule(nameWords, `(?i)\w=\S* password=([^\s']\S*)`),
		newRule(nameWords, `(?i)\w=[^;\n]*(?:;\w*`+names+`|;pwd)=([^;\n]+)`),
		newRule(nameWords, `(?i)`+names+`"\s*:\s*"((?:[^"\\\n]|\\.)+)"`),
		newRule("authorization", `(?i)^(?:[\w.-]*=)?[\w-]*authorization:[ \t]*(?:[a-z]+[ \t]+)?(.+)`),
		newRule("@", `^(?:[\w.-]*=)?[\w+:.-]+://[^\s/:@]*:([^/\n]+)@`),
		newRule("identified password", `(?i)(?:identified by|password)[ \t]+'([^'\n]+)'`),
		newRule("pass:", `^pass:(.+)`),
	}
})

var (
	namedFlag = newRule(nameWords+" --oauth2-bearer", `(?i)^(?:--?[\w-]*`+names+`|--pass|--oauth2-bearer)$`)
	// dataLine is a line of a file that a heredoc writes, such as a .env or YAML.
	dataLine   = newRule(nameWords, `(?im)^[ \t]*(?:export[ \t]+)?([\w.-]*`+names+`)[ \t]*(?:=|:[ \t])[ \t]*(.+)$`)
	readsStdin = newRule(stdinWords, stdinFlags)
	// references is a value that has nothing of its own to hide.
	references = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:\$(?:env:)?\w+|\$\{[^}]*\}|\W)*$`) })
)

// A secret is a credential's value, and the text that comes just before it in the command.
type secret struct{ lead, value string }

// MaskCommand is Mask for a command whose segments are known. It finds credentials among
// the parsed words, masks them however they are quoted, and leaves the rest to the patterns.
func (m *Masker) MaskCommand(command string, segments []document.Segment) string {
	f := finder{lower: strings.ToLower(command), segments: segments, applies: map[*string]bool{}, room: mostSearched}
	for _, s := range segments {
		// What is written in a script is not in the command.
		if s.File == "" {
			f.inSegment(f.within(s))
		}
	}
	f.inDataLines(command)
	m.words = f.found
	command = m.Mask(m.MaskQuoted(command))
	for _, s := range f.found {
		m.remember(s.value)
	}
	return command
}

// MaskQuoted masks, in a part of the command, what MaskCommand found among the words.
func (m *Masker) MaskQuoted(part string) string { return erase(part, m.words) }

type finder struct {
	lower    string
	segments []document.Segment
	applies  map[*string]bool
	found    []secret
	room     int
}

// A line must be logged in time however long its command is, so only so many bytes of words are searched, for so many secrets.
// Both are well above what the logged part of a command holds.
const mostSearched, mostFound = 256 << 10, 512

// within returns as much of a segment as is still to be searched.
func (f *finder) within(s document.Segment) document.Segment {
	fits := func(word string) bool {
		if len(word) >= f.room {
			return false
		}
		f.room -= len(word) + 1
		return true
	}
	if end := slices.IndexFunc(s.Argv, func(word string) bool { return !fits(word) }); end >= 0 {
		s.Argv = s.Argv[:end]
	}
	for name, value := range s.Env {
		if !fits(name + value) {
			s.Env = nil
			break
		}
	}
	s.Masking.Credentials = s.Masking.Credentials[:min(len(s.Masking.Credentials), mostFound)]
	return s
}

// may reports whether the command holds one of a rule's words.
func (f *finder) may(r rule) bool {
	applies, known := f.applies[&r.words[0]]
	if !known {
		applies = r.concerns(f.lower)
		f.applies[&r.words[0]] = applies
	}
	return applies
}

func (f *finder) inSegment(s document.Segment) {
	for name, value := range s.Env {
		if f.may(namedFlag) && namedFlag.pattern().MatchString("--"+strings.TrimPrefix(name, "env:")) {
			f.add(s, value, name+"=", unquoted(s, value))
		} else {
			f.inWord(s, value, "", name+"="+unquoted(s, value))
		}
	}
	for i := 1; i < len(s.Argv); i++ {
		word, before := s.Argv[i], s.Argv[i-1]+" "
		text := unquoted(s, word)
		for _, value := range s.Masking.Credentials {
			if s.Masking.AsWritten[word] {
				value = dropQuotes(value)
			}
			if start, ok := strings.CutSuffix(text, value); ok {
				f.add(s, word, before+start, value)
			}
		}
		switch {
		case f.may(namedFlag) && !strings.HasPrefix(text, "-") && namedFlag.pattern().MatchString(s.Argv[i-1]):
			f.add(s, word, before, text)
		case s.Argv[i-1] != "-c" && !f.isScript(s, word):
			f.inWord(s, word, before, text)
		}
	}
	f.afterFlags(s)
	if s.Masking.Stdin || f.may(readsStdin) && readsStdin.pattern().MatchString(strings.Join(s.Argv, " ")) {
		f.inStdin(s)
	}
}

// inStdin finds what echo, printf or a here-string gives to a command.
func (f *finder) inStdin(s document.Segment) {
	for _, index := range s.StdinFrom {
		if from := f.segments[index]; len(from.Argv) > 1 && (from.Program == "echo" || from.Program == "printf") {
			last := len(from.Argv) - 1
			f.add(from, from.Argv[last], from.Argv[last-1]+" ", unquoted(from, from.Argv[last]))
		}
	}
	for _, redirect := range s.Redirects {
		if text := dropQuotes(redirect.Target); redirect.Op == "<<<" && (isWrittenOut(text) || strings.HasPrefix(redirect.Target, "'")) {
			f.keep(secret{redirect.Op, text})
		}
	}
}

// afterFlags runs the patterns for flags over the words, with each character that would stop them replaced by a letter.
func (f *finder) afterFlags(s document.Segment) {
	for _, r := range flagRules() {
		if !f.may(r) {
			continue
		}
		var text, tame []byte
		var starts []int
		for _, word := range s.Argv {
			starts = append(starts, len(text))
			for _, c := range []byte(unquoted(s, word)) {
				if text, tame = append(text, c), append(tame, c); strings.IndexByte(" \t\n'\"`$;&|<>()\\", c) >= 0 {
					tame[len(tame)-1] = 'x'
				}
			}
			text, tame = append(text, ' '), append(tame, ' ')
		}
		for _, match := range r.pattern().FindAllSubmatchIndex(tame, mostFound) {
			start, end := match[len(match)-2], match[len(match)-1]
			after, _ := slices.BinarySearch(starts, start+1)
			if start >= 0 {
				f.add(s, s.Argv[after-1], string(text[starts[max(after-2, 0)]:start]), string(text[start:end]))
			}
		}
	}
}

// isScript keeps `ssh host 'TOKEN=x rm -r /'` from being read as one long token. Its own segments are searched.
func (f *finder) isScript(s document.Segment, word string) bool {
	const mostTried = 8
	return strings.Contains(word, " ") && slices.ContainsFunc(f.segments[s.Index+1:min(len(f.segments), s.Index+1+mostTried)],
		func(inner document.Segment) bool {
			return inner.Parent != nil && *inner.Parent == s.Index && strings.Contains(word, inner.Text)
		})
}

func (f *finder) inWord(s document.Segment, word, before, text string) {
	for i, r := range wordRules() {
		// The first rule takes all the rest of the word, which must then not be a program in some language.
		if !f.may(r) || i == 0 && (strings.Contains(text, "\n") || strings.Contains(text, "; ") || strings.Contains(text, " && ")) {
			continue
		}
		for _, match := range r.pattern().FindAllStringSubmatchIndex(text, mostFound) {
			lead := before + text[:match[2]]
			if match[0] > 0 {
				lead = text[match[0]:match[2]]
			}
			f.add(s, word, lead, text[match[2]:match[3]])
		}
	}
}

// inDataLines passes over a line that the shell carries out, where a blank ends the value.
func (f *finder) inDataLines(command string) {
	if len(f.segments) == 0 || !strings.Contains(command, "<<") || !f.may(dataLine) {
		return
	}
	for _, match := range dataLine.pattern().FindAllStringSubmatch(command, mostFound) {
		name, value := match[1], strings.Trim(match[2], "'\"\r")
		if !slices.ContainsFunc(f.segments, func(s document.Segment) bool { return s.Env[name] != "" }) && isWrittenOut(value) {
			f.keep(secret{strings.TrimSuffix(strings.TrimRight(match[0], "'\"\r"), value), value})
		}
	}
}

func (f *finder) add(s document.Segment, word, lead, value string) {
	if !s.Masking.AsWritten[word] || isWrittenOut(value) {
		f.keep(secret{lead, value})
	}
}

func (f *finder) keep(s secret) {
	if s.value != "" && len(f.found) < mostFound && !slices.Contains(f.found, s) {
		f.found = append(f.found, s)
	}
}

// isWrittenOut holds for pa$word, but not for $TOKEN, nor for a substitution, whose command the log must show.
func isWrittenOut(value string) bool {
	return !references().MatchString(value) && !strings.Contains(value, "`") && !strings.Contains(value, "(")
}

// unquoted returns a word without its quotes. One whose value is not known still has them.
func unquoted(s document.Segment, word string) string {
	if s.Masking.AsWritten[word] {
		return dropQuotes(word)
	}
	return word
}

// dropQuotes keeps a quote that is escaped, or inside the other kind.
func dropQuotes(word string) string {
	var text []byte
	var open byte
	for i := 0; i < len(word); i++ {
		switch c := word[i]; {
		case c == '\\' && open != '\'' && i+1 < len(word):
			i++
			text = append(text, word[i])
		case c == open:
			open = 0
		case open == 0 && (c == '\'' || c == '"'):
			open = c
		default:
			text = append(text, c)
		}
	}
	return string(text)
}
