package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// The mock is this very program, started in the sandbox under another name. So it listens on the sandbox's own loopback.
// variables.txt and world.sh point each client at it, and make it the proxy too: it forwards nothing.
const (
	mockProgram = "/opt/mock"
	mockPort    = "8080"
	mockTLSPort = "8443"
	// mockFiles holds the certificates, and the requests that have come in.
	mockFiles   = "/home/mock"
	requestsLog = mockFiles + "/requests.jsonl"
)

// runAsMock does not return if this process was started as the mock. Its arguments are the command to run meanwhile.
func runAsMock() {
	if os.Args[0] != mockProgram {
		return
	}
	m := &mock{answers: linesOf("answers.txt")}
	plain, plainErr := net.Listen("tcp", "127.0.0.1:"+mockPort)
	secure, secureErr := net.Listen("tcp", "127.0.0.1:"+mockTLSPort)
	if err := errors.Join(plainErr, secureErr); err != nil {
		log.Fatal(err)
	}
	server := &http.Server{Handler: m, ErrorLog: log.New(io.Discard, "", 0), Protocols: &http.Protocols{}}
	server.Protocols.SetHTTP1(true)
	go func() { log.Fatal(server.Serve(plain)) }()
	go func() { log.Fatal(server.ServeTLS(secure, mockFiles+"/server.pem", mockFiles+"/server.pem")) }()

	cmd := exec.Command(os.Args[1], os.Args[2:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = os.Stdin, os.Stdout, os.Stderr, []*os.File{os.NewFile(3, "trace")}
	if err := cmd.Run(); cmd.ProcessState == nil {
		log.Fatal(err)
	}
	os.Exit(cmd.ProcessState.ExitCode())
}

type mock struct {
	// answers are the lines of answers.txt: a pattern, a tab and a body.
	answers []string
	mu      sync.Mutex
}

func (m *mock) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	seen := request{Method: r.Method, Host: r.Host, URI: r.URL.RequestURI(), Header: r.Header, Body: body}
	if r.Method == http.MethodConnect && seen.isForMock() {
		tunnel(w)
		return
	}
	m.record(seen)
	if !seen.isForMock() {
		http.Error(w, "the sandbox has no such host", http.StatusForbidden)
		return
	}
	answer := m.answer(seen)
	switch {
	case strings.HasPrefix(answer, "<"):
		w.Header().Set("Content-Type", "text/xml")
	case json.Valid([]byte(answer)):
		w.Header().Set("Content-Type", "application/json")
	default:
		answer = strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace(answer)
	}
	// The Docker client learns the server's version from this.
	w.Header().Set("Api-Version", "1.47")
	_, _ = io.WriteString(w, answer)
}

func (m *mock) answer(r request) string {
	subject := r.Method + " " + r.Host + r.URI + " " + r.awsOperation() + " " + string(r.Body)
	for _, line := range m.answers {
		if pattern, answer, _ := strings.Cut(line, "\t"); regexp.MustCompile(pattern).MatchString(subject) {
			return strings.NewReplacer("$CREDENTIAL64", inBase64(credential), "$CREDENTIAL", credential).Replace(answer)
		}
	}
	return "{}"
}

// record ends the mock, and so the command, if it fails: a request that went unseen would pass every check.
func (m *mock) record(r request) {
	m.mu.Lock()
	defer m.mu.Unlock()
	file, err := os.OpenFile(requestsLog, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err == nil {
		err = errors.Join(json.NewEncoder(file).Encode(r), file.Close())
	}
	if err != nil {
		log.Fatal(err)
	}
}

// tunnel joins a client that asks its proxy for one of the mock's names to the mock's own TLS port.
func tunnel(w http.ResponseWriter) {
	client, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer func() { _ = client.Close() }()
	server, err := net.Dial("tcp", "127.0.0.1:"+mockTLSPort)
	if err != nil {
		return
	}
	defer func() { _ = server.Close() }()
	_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
	go func() { _, _ = io.Copy(server, client) }()
	_, _ = io.Copy(client, server)
}

// takeRequests returns what the mock has been sent since the last call.
func (s *sandbox) takeRequests() ([]request, error) {
	file := filepath.Join(s.root, requestsLog)
	lines, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var requests []request
	for line := range strings.Lines(string(lines)) {
		var r request
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			return nil, fmt.Errorf("the mock's log: %w", err)
		}
		requests = append(requests, r)
	}
	return requests, errors.Join(err, os.Remove(file))
}
