package display

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

// InertJSON returns valid JSON with the same meaning that a terminal does not act on.
// JSON itself lets DEL, the C1 controls and invisible formatting stand unescaped.
func InertJSON(text []byte) string {
	var b strings.Builder
	for _, r := range string(text) {
		switch {
		case unicode.IsGraphic(r) || r == '\n':
			b.WriteRune(r)
		case r < ' ': // only between tokens
			b.WriteByte(' ')
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&b, `\u%04x`, unit)
			}
		}
	}
	return b.String()
}
