package timer

import (
	"encoding/xml"
	"io"
	"slices"
	"strings"
	"testing"

	"regate/internal/plumbing/fileio"
)

func TestTimersKeepTheProgramsPathWhole(t *testing.T) {
	const program = `/opt/R&D 100%/<regate>`
	if unit := New("linux", program, "").Files["/etc/systemd/system/regate-pull.service"]; !strings.Contains(unit,
		"\nExecStart=\"/opt/R&D 100%%/<regate>\" bundle pull --managed --due\n") {
		t.Errorf("the service is\n%s", unit)
	}
	for goos, query := range map[string]func(definition) string{
		"darwin":  func(d definition) string { return strings.Join(d.Arguments, " ") },
		"windows": func(d definition) string { return strings.Trim(d.Command, `"`) + " " + d.CommandLine },
	} {
		files := New(goos, program, `C:\regate`).Files
		if len(files) != 1 {
			t.Fatalf("%s has %d files", goos, len(files))
		}
		for _, content := range files {
			decoder := xml.NewDecoder(fileio.TextReader(strings.NewReader(content)))
			decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
			var d definition
			if err := decoder.Decode(&d); err != nil || query(d) != program+" bundle pull --managed --due" {
				t.Errorf("%s runs %q, %v", goos, query(d), err)
			}
		}
	}
}

type definition struct {
	Arguments   []string `xml:"dict>array>string"`
	Command     string   `xml:"Actions>Exec>Command"`
	CommandLine string   `xml:"Actions>Exec>Arguments"`
}

func TestLaunchdJobFindsCredentialHelpers(t *testing.T) {
	var job struct {
		Keys   []string `xml:"dict>dict>key"`
		Values []string `xml:"dict>dict>string"`
	}
	if err := xml.Unmarshal([]byte(New("darwin", "/regate", "").Files["/Library/LaunchDaemons/regate.pull.plist"]), &job); err != nil {
		t.Fatal(err)
	}
	if i := slices.Index(job.Keys, "PATH"); i < 0 || !strings.HasSuffix(job.Values[i], ":/usr/local/bin:/opt/homebrew/bin") {
		t.Errorf("the job's environment is %v", job)
	}
}
