package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
)

// backlogLines is the smaller backlog. The larger one is about as much as the log holds by default.
const backlogLines = 8000

const stateDir = "/.local/state/regate/"

// addUploads starts a server that lasts as long as this program. It drops every request below /down.
func (s *suite) addUploads(regate string) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/down") {
			panic(http.ErrAbortHandler)
		}
		_, _ = io.Copy(io.Discard, r.Body)
	}))
	configure := func(home, path string) {
		s.write("homes/"+home+"/.config/regate/config.json", fmt.Sprintf(`{"upload": {"url": %q, "format": "otlp"}}`, server.URL+path))
	}
	configure("down", "/down")
	s.serverDown = s.hook("upload on, server down", regate, "down", "Bash", bashPipeline, allows)
	s.all = append(s.all, s.serverDown)

	s.runOnce(s.hook("one line", regate, "line", "Bash", bashPipeline, allows))
	line, err := os.ReadFile(s.path("homes/line" + stateDir + "decisions.jsonl"))
	s.note(err)
	backlog := func(lines int) *call {
		home := fmt.Sprint("backlog", lines)
		configure(home, "/up")
		file, err := os.Create(s.write("homes/"+home+stateDir+"decisions.jsonl", ""))
		s.note(err)
		log := bufio.NewWriter(file)
		for range lines {
			_, _ = log.Write(line)
		}
		s.note(errors.Join(log.Flush(), file.Close()))
		c := s.hook(fmt.Sprintf("upload of %d decisions", lines), regate, home, "Bash", "", fmt.Sprintf("Decisions sent: %d\n", lines))
		c.argv = []string{regate, "upload"}
		return c
	}
	s.backlog, s.largeBacklog = backlog(backlogLines), backlog(10*backlogLines)
}

// measureUploads sends each backlog equally many lines, so that a peak has as many chances in both.
// It also shows that the hook did try the server that is down.
func (s *suite) measureUploads() error {
	if state, _ := os.ReadFile(s.path("homes/down" + stateDir + "decisions.upload/state.json")); !strings.Contains(string(state), "cannot reach") {
		return fmt.Errorf("no upload has failed: %q", state)
	}
	for range 10 {
		s.note(os.RemoveAll(s.path(fmt.Sprint("homes/backlog", backlogLines, stateDir, "decisions.upload"))))
		s.runOnce(s.backlog)
	}
	s.runOnce(s.largeBacklog)
	s.all = append(s.all, s.backlog, s.largeBacklog)
	return s.err
}
