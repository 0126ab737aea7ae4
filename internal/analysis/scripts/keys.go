package scripts

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// typedKeys reads what `tmux send-keys` types. The other terminal is taken to hold a shell in the same directory.
func (s *starter) typedKeys() {
	s.whole = false
	keys := s.reading.Words
	// A semicolon starts the program's next command.
	end := slices.IndexFunc(keys, func(w command.Word) bool { return w.Text == ";" })
	if end >= 0 {
		keys = keys[:end]
	}
	_, literal := s.reading.Flags["-l"]
	context := s.context(s.reading.Dir)
	s.shell("", command.Script{Context: context, Source: typed(keys, literal)})
	if end >= 0 {
		words := slices.Concat(s.Command.Words[:1], s.reading.Words[end+1:])
		text := command.Join(words).Text
		s.within("", text, context, nil, func() { s.host.Run(command.Command{Context: context, Shell: document.Bash, Text: text, Words: words}) })
	}
}

// typed returns the lines that some keys make. A line without Enter counts too, since the next call may send that.
func typed(keys []command.Word, literal bool) string {
	var lines, line strings.Builder
	for _, key := range keys {
		text := key.PartialSource()
		switch name := strings.ToLower(text); {
		case literal || strings.Contains(text, " "):
			line.WriteString(text)
		case command.Listed("enter kpenter c-m c-j ^m ^j", name):
			lines.WriteString(line.String() + "\n")
			line.Reset()
		case command.Listed("c-c c-u ^c ^u", name):
			line.Reset()
		case name == "space":
			line.WriteByte(' ')
		case !command.Listed("escape tab btab up down left right home end bspace dc", name) && !strings.HasPrefix(name, "c-") && !strings.HasPrefix(name, "m-"):
			line.WriteString(text)
		}
	}
	return strings.ReplaceAll(lines.String()+line.String(), "\r", "\n")
}
