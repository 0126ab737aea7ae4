package command

import "regate/internal/limit"

// Emptied is a word's text if some variables, which the command does not set, are not set elsewhere either.
type Emptied struct {
	Text  string
	Names []string
}

// Then returns the text with a word after it. It is nil if either is still not known with its variables empty.
func (e *Emptied) Then(next Word) *Emptied {
	tail := next.Emptied
	if next.Known() {
		tail = &Emptied{Text: next.Text}
	}
	if e == nil || tail == nil || len(e.Text)+len(tail.Text) > limit.PathBytes || len(e.Names) > limit.EmptiedVariables {
		return nil
	}
	return &Emptied{e.Text + tail.Text, Union(e.Names, tail.Names)}
}
