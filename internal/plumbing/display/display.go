// Package display prepares text for a terminal.
//
// Commands, paths and messages come from an agent or a repository. Whatever
// prints them passes them through Inert first, and only then through a Palette.
package display

import (
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"

	"regate/internal/document"
)

// Inert returns text as one line that a terminal shows and does not act on.
// Control characters, invisible formatting and invalid bytes become Go escapes.
func Inert(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if unicode.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			b.WriteString(text[:size])
		} else {
			quoted := strconv.QuoteToASCII(text[:size])
			b.WriteString(quoted[1 : len(quoted)-1])
		}
		text = text[size:]
	}
	return b.String()
}

// InertLines is Inert for text whose line breaks are kept.
func InertLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Inert(line)
	}
	return strings.Join(lines, "\n")
}

// Shorten cuts text to at most limit characters, ending in "…" if any were dropped.
func Shorten(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:max(limit-1, 0)]) + "…"
}

// IsTerminal reports whether a reader or writer is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Palette colours text. Its zero value leaves text as it is.
type Palette struct{ Enabled bool }

// PaletteFor colours if w is a terminal. It honours NO_COLOR and CLICOLOR_FORCE.
func PaletteFor(w io.Writer) Palette {
	if os.Getenv("NO_COLOR") != "" {
		return Palette{}
	}
	return Palette{os.Getenv("CLICOLOR_FORCE") == "1" || IsTerminal(w) && os.Getenv("TERM") != "dumb"}
}

func (p Palette) paint(code, text string) string {
	if !p.Enabled || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// Bold is for headings.
func (p Palette) Bold(text string) string { return p.paint("1", text) }

// Dim is for detail.
func (p Palette) Dim(text string) string { return p.paint("2", text) }

// Red is for errors and denials.
func (p Palette) Red(text string) string { return p.paint("31", text) }

// Green is for what is approved or in order.
func (p Palette) Green(text string) string { return p.paint("32", text) }

// Yellow is for prompts and warnings.
func (p Palette) Yellow(text string) string { return p.paint("33", text) }

// Cyan is for names: commands, rules, files.
func (p Palette) Cyan(text string) string { return p.paint("36", text) }

// Verdict gives text the colour of a verdict.
func (p Palette) Verdict(verdict document.Verdict, text string) string {
	switch verdict {
	case document.Allow:
		return p.Green(text)
	case document.Ask:
		return p.Yellow(text)
	case document.Deny:
		return p.Red(text)
	default:
		return text
	}
}
