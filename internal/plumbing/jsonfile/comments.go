package jsonfile

import "strings"

// ParseCommented is Parse for JSON that may hold comments, and commas after last items. Edits keep the comments; see Content.
func ParseCommented(path, text string) (*File, error) {
	plain := []byte(text)
	for _, span := range comments(text) {
		copy(plain[span[0]:], blank(text[span[0]:span[1]]))
	}
	for i, last := 0, 0; i < len(plain); i++ {
		switch plain[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case '"':
			i = min(stringEnd(text, i), len(plain)-1)
		case '}', ']':
			if plain[last] == ',' {
				plain[last] = ' '
			}
		}
		last = i
	}
	f, err := Parse(path, plain)
	switch {
	case err != nil || string(plain) == text:
	case f.Blank:
		f.Text, f.commented = string(plain)+"\n"+f.Text, text+"\n"+f.Text
	default:
		f.commented = text
	}
	return f, err
}

// Content returns the text with the comments that ParseCommented found in it.
func (f *File) Content() string {
	if f.commented == "" {
		return f.Text
	}
	return f.commented
}

// spliceCommented makes an edit in the text that has the comments. It returns what Text gets, so that the offsets in both stay the same.
func (f *File) spliceCommented(from, to int, text string) string {
	kept := ""
	for _, span := range comments(f.commented[from:to]) {
		kept += " " + f.commented[from+span[0]:from+span[1]] + "\n"
	}
	f.commented = f.commented[:from] + kept + text + f.commented[to:]
	return blank(kept) + text
}

// comments returns where each comment starts and ends.
func comments(text string) (spans [][2]int) {
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '"':
			i = stringEnd(text, i)
		case strings.HasPrefix(text[i:], "//"):
			end := i + strings.IndexAny(text[i:]+"\n", "\r\n")
			spans, i = append(spans, [2]int{i, end}), end
		case strings.HasPrefix(text[i:], "/*") && strings.Contains(text[i+2:], "*/"):
			end := i + 2 + strings.Index(text[i+2:], "*/") + 2
			spans, i = append(spans, [2]int{i, end}), end-1
		}
	}
	return spans
}

// stringEnd returns the offset of the quote that ends the string which starts at i.
func stringEnd(text string, i int) int {
	for i++; i < len(text) && text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}

// blank turns each byte but line breaks into a space.
func blank(text string) string {
	spaces := []byte(text)
	for i, b := range spaces {
		if b != '\n' && b != '\r' {
			spaces[i] = ' '
		}
	}
	return string(spaces)
}
