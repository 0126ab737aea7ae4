// Package page writes a replay as one HTML file that needs nothing else.
//
// The page is static: page.html, page.css and page.js, with the calls as JSON. The script puts
// them into the document only as text, and a content security policy forbids every request.
package page

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	_ "embed" // for the page's three files
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"regate/internal/document"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
	"regate/internal/replay"
)

var (
	//go:embed page.html
	frame string
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// commandLength is the most of one command that the page holds.
const commandLength = 1000

// Page collects the calls of a replay.
type Page struct {
	data   data
	texts  numbering[string]
	days   numbering[string]
	causes numbering[cause]
}

// data is what page.js reads.
type data struct {
	Agent   string   `json:"agent"`
	Written string   `json:"written"`
	Figures []string `json:"figures"`
	Columns []column `json:"columns"`
	// Chosen is the column that is shown first. Before is the one without the candidate bundle, or -1.
	Chosen int `json:"chosen"`
	Before int `json:"before"`
	// Calls has for each call its text and day, and then for each column its figures, its cause and the text of its objection.
	Calls   []int32        `json:"calls"`
	Texts   []string       `json:"texts"`
	Days    []string       `json:"days"`
	Causes  []cause        `json:"causes"`
	Skipped replay.Skipped `json:"skipped"`
}

type column struct {
	Preset string `json:"preset"`
	About  string `json:"about"`
	// InForce is set for the preset that the configuration has now.
	InForce bool `json:"in_force"`
	trial   int
}

type cause struct {
	Verdict document.Verdict `json:"verdict"`
	Subject string           `json:"subject"`
	Why     string           `json:"why"`
}

// numbering gives each distinct value its place in a list.
type numbering[T comparable] struct {
	list  []T
	place map[T]int32
}

func (n *numbering[T]) of(value T) int32 {
	place, known := n.place[value]
	if !known {
		if n.place == nil {
			n.place = map[T]int32{}
		}
		place = int32(len(n.list))
		n.place[value], n.list = place, append(n.list, value)
	}
	return place
}

// New returns an empty page, and the trials that it needs: the given ones, and then one for each other preset.
// It is given the report's trial, followed by the same without the candidate bundle if there is one.
func New(agent string, trials []replay.Trial) (*Page, []replay.Trial) {
	own, compares := trials[0], len(trials) > 1
	inForce := own.Gate.Config.Settings.Preset
	chosen, presets := cmp.Or(own.Preset, inForce), replay.Ladder()
	if replay.FixesPreset(own.Gate.Config) {
		presets = nil
	}
	if !slices.Contains(presets, chosen) {
		presets = slices.Insert(presets, 0, chosen)
	}
	d := data{Agent: agent, Figures: replay.FigureNames(), Chosen: slices.Index(presets, chosen), Before: -1, Calls: []int32{}}
	for _, preset := range presets {
		c := column{Preset: preset, About: replay.AboutPreset(preset), InForce: preset == inForce && !compares}
		if preset != chosen {
			c.trial, trials = len(trials), append(trials, replay.Trial{Gate: own.Gate, Preset: preset})
		}
		d.Columns = append(d.Columns, c)
	}
	if compares {
		d.Before, d.Columns = len(d.Columns), append(d.Columns, column{Preset: chosen, About: "without the candidate", trial: 1})
	}
	return &Page{data: d}, trials
}

// Add takes one call, judged by the trials that New returned.
func (p *Page) Add(j replay.Judged) {
	day := ""
	if !j.Time.IsZero() {
		day = j.Time.Local().Format(time.DateOnly)
	}
	call, mask := j.Outcomes[0].Masked()
	p.data.Calls = append(p.data.Calls, p.texts.of(display.InertLines(display.Shorten(call, commandLength))), p.days.of(day))
	for _, c := range p.data.Columns {
		o := j.Outcomes[c.trial]
		why := cause{Verdict: o.Answer}
		if o.Answer.Objects() || o.Figures.Has(replay.None|replay.Left|replay.PossiblyLeft) {
			subject, reason := o.Cause()
			why.Subject, why.Why = display.Inert(mask(subject)), display.Inert(mask(reason))
		}
		objection := ""
		if o.Answer.Objects() && len(o.Decision.Reasons) > 0 {
			objection = display.Inert(display.Shorten(mask(o.Decision.Reasons[0].Message), commandLength))
		}
		p.data.Calls = append(p.data.Calls, int32(o.Figures), p.causes.of(why), p.texts.of(objection))
	}
}

// MayWrite says before a long replay what would keep the page from being written. It refuses
// to replace a file that is no page, such as the transcript in `regate replay --html session.jsonl`.
func MayWrite(path string) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	info, err := os.Stat(path)
	if err != nil || info.Mode().IsRegular() && (info.Size() == 0 || isPage(path)) {
		return nil
	}
	return hint.Wrap(fmt.Errorf("%s exists, and is not a page that regate wrote", path), "name a new file, as in --html replay.html")
}

func isPage(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start, _ := io.ReadAll(io.LimitReader(file, 256))
	return bytes.Contains(start, []byte(`<meta name="generator" content="regate">`))
}

// Write saves the page for the user's eyes only, as the log is.
func (p *Page) Write(path string, skipped replay.Skipped) error {
	d := p.data
	d.Written, d.Skipped = time.Now().Format(time.DateOnly), skipped
	d.Texts, d.Days, d.Causes = append([]string{}, p.texts.list...), append([]string{}, p.days.list...), append([]cause{}, p.causes.list...)
	// Marshal escapes "<", so no command can end the element that holds it.
	calls, err := json.Marshal(d)
	if err != nil {
		return err
	}
	// A browser hashes the text after it has changed CRLF, which a checkout on Windows may have, to LF.
	css, js := strings.ReplaceAll(style, "\r", ""), strings.ReplaceAll(script, "\r", "")
	before, after, _ := strings.Cut(strings.NewReplacer(
		"{{style}}", css, "{{script}}", js, "{{style-hash}}", hash(css), "{{script-hash}}", hash(js),
	).Replace(frame), "{{data}}")
	if err := fileio.Replace(path, slices.Concat([]byte(before), calls, []byte(after)), 0o600); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
