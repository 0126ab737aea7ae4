package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// endOfCommand is what powershell.ps1 prints after each command, and the path that it looks for so that the trace shows the end too.
const endOfCommand = "/end-of-command"

// powerShell is a traced pwsh that runs one command after another, since starting one takes fifty times as long as a command.
type powerShell struct {
	box           *sandbox
	input         io.Writer
	output, trace *bufio.Reader
	// stop ends it, and close also waits for that.
	stop, close func()
}

func (s *sandbox) startPowerShell(deadline context.Context) (*powerShell, error) {
	ctx, stop := context.WithCancel(deadline)
	var input io.WriteCloser
	var output io.Reader
	script := join([]string{"exec", "pwsh", "-NoProfile", "-NonInteractive", "-Command", textOf("powershell.ps1")}) + " 2>&1"
	cmd, trace, err := s.startTraced(ctx, true, script, func(cmd *exec.Cmd) {
		input, _ = cmd.StdinPipe()
		output, _ = cmd.StdoutPipe()
	})
	if err != nil {
		stop()
		return nil, err
	}
	p := &powerShell{box: s, input: input, output: bufio.NewReader(output), trace: bufio.NewReader(trace), stop: stop}
	p.close = func() { stop(); _ = cmd.Wait(); _ = trace.Close() }
	// What pwsh does to start is no command's doing.
	if o, err := p.run("'ready'", s.timeout); err != nil || !o.Succeeded || len(o.Trace.Named) == 0 {
		p.close()
		return nil, errors.Join(err, fmt.Errorf("pwsh does not start: %s", o.Output))
	}
	return p, nil
}

// run traces a command. Once one was stopped, no other can be run.
func (p *powerShell) run(text string, timeout time.Duration) (outcome, error) {
	timer := time.AfterFunc(timeout, p.stop)
	defer timer.Stop()
	if err := json.NewEncoder(p.input).Encode(text); err != nil {
		return outcome{}, err
	}
	traced := make(chan string)
	go func() {
		log, _ := readThrough(p.trace, inHex(endOfCommand))
		traced <- log
	}()
	output, ended := readThrough(p.output, endOfCommand)
	o := outcome{Trace: parseTrace(<-traced, true), Output: output, Succeeded: strings.HasSuffix(output, endOfCommand+" succeeded\n")}
	o.Stopped = !timer.Stop() || !ended
	var err error
	o.Requests, err = p.box.takeRequests()
	return o, err
}

// readThrough returns the lines up to and with the one that holds the mark, and whether that came.
func readThrough(from *bufio.Reader, mark string) (string, bool) {
	var text strings.Builder
	for {
		line, err := from.ReadString('\n')
		text.WriteString(line)
		if found := strings.Contains(line, mark); found || err != nil {
			return text.String(), found
		}
	}
}

// joinForPowerShell quotes each word that is not a parameter's name or a number.
func joinForPowerShell(words []string) string {
	var text strings.Builder
	for _, word := range words {
		if strings.Trim(word, "-0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
			word = "'" + strings.ReplaceAll(word, "'", "''") + "'"
		}
		text.WriteString(" " + word)
	}
	return text.String()
}
