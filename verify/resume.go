package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// journal keeps what an entry's commands did, so that --resume judges them by a mended entry without running them again.
type journal struct {
	Packages string
	Outcomes map[string]outcome
}

func (e *examination) journalFile() string {
	return filepath.Join(e.installer.directory, "journal", e.entry+".json")
}

// openJournal starts afresh unless the journal is whole, and is of the packages that the entry has now.
func (e *examination) openJournal() {
	packages := fmt.Sprint(e.source.packages)
	if text, err := os.ReadFile(e.journalFile()); !e.resume || err != nil || json.Unmarshal(text, &e.journal) != nil || e.journal.Packages != packages {
		e.journal = journal{packages, map[string]outcome{}}
	}
}

func (e *examination) saveJournal() error {
	if !e.resume {
		return nil
	}
	text, err := json.Marshal(e.journal)
	return errors.Join(err, os.MkdirAll(filepath.Dir(e.journalFile()), 0o755), os.WriteFile(e.journalFile(), text, 0o644))
}

// runOrRecall never keeps a command that the run's deadline cut short.
func (e *examination) runOrRecall(text string, withMock bool) (outcome, error) {
	key := fmt.Sprint(withMock, " ", text)
	if o, ok := e.journal.Outcomes[key]; ok {
		e.recalled++
		return o, nil
	}
	o, err := e.runInFreshWorld(text, withMock)
	if e.resume && err == nil && !e.outOfTime() {
		e.journal.Outcomes[key] = o
	}
	return o, err
}
