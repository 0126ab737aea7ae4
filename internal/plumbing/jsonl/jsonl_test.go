package jsonl

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEach(t *testing.T) {
	long := strings.Repeat("x", 100_000)
	text := "a\r\n\n" + long + "\n" + strings.Repeat("y", MaxLine) + "\nb\nrest"
	var got []string
	var size int64
	err := Each(strings.NewReader(text), func(line Line) error {
		got = append(got, fmt.Sprint(len(line.Text), line.Unfinished))
		size += line.Size
		return nil
	})
	want := []string{"1 false", "100000 false", "0 false", "1 false", "4 true"}
	if err != nil || !slices.Equal(got, want) || size != int64(len(text)) {
		t.Errorf("got %q, %d of %d bytes, %v", got, size, len(text), err)
	}
}
