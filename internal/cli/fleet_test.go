package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

var machines = flag.Int("machines", 0, "how many machines TestFleet simulates")

// fleet is a collector and a bundle server, set up as docs/fleet.md says.
type fleet struct {
	*laptop
	page, address string
	collector     *exec.Cmd
}

func (f *fleet) block(language string) string {
	return regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(f.page)[1]
}

func (f *fleet) shell(script string) string {
	output, err := f.command("sh", "-ec", script).CombinedOutput()
	if err != nil {
		f.Fatalf("%v\n%s", err, output)
	}
	return string(output)
}

func (f *fleet) startCollector() {
	f.collector = f.command("collector", "--config", "file:collector.yaml")
	f.collector.Stderr = f.Output()
	if err := f.collector.Start(); err != nil {
		f.Fatal(err)
	}
	f.await("the collector", func() bool {
		connection, err := net.Dial("tcp", f.address)
		return err == nil && connection.Close() == nil
	})
}

func (f *fleet) stopCollector(signal os.Signal) {
	_, _ = f.collector.Process.Signal(signal), f.collector.Wait()
}

func (f *fleet) join() *laptop {
	l := newLaptop(f.T)
	for _, name := range []string{"upload-token", "acme.pem", "cert.pem"} {
		l.write("home/.config/regate/"+name, f.read(f.path(name)))
	}
	// The log is rotated every few decisions.
	l.write(userFile, strings.NewReplacer(
		"https://policy.example.com/acme.tar.gz", f.url, "collector.example.com:4318", f.address,
		`"format"`, `"ca_file": "cert.pem", "format"`, `"answers"`, `"log": {"max_size": 3000, "keep": 100}, "answers"`,
	).Replace(f.block("json")))
	l.run("bundle", "pull")
	// A background upload that is still waiting then does nothing.
	f.Cleanup(func() { _ = os.Remove(l.path(userFile)) })
	return l
}

var plantedSecrets = []string{
	`gh secret set K --body %s`, `sqlcmd -S db -P %s`, `kubectl create secret generic s --from-literal=db=%s`, `curl 'https://example.com/a?sig=%s'`,
	`mysql -p'a$b %s'`, `curl -u 'me:a&%s' https://example.com`, `DB_PASSWORD="a b&%s" make`, `git push -f https://me:%s@example.com/r`,
}

// TestFleet is a part of the soak. The collector is stopped and killed, uploads are killed, and logs are rotated.
func TestFleet(t *testing.T) {
	if *machines == 0 {
		t.Skip("a part of the soak: make soak PARTS=fleet")
	}
	const callsEach = 40
	f := &fleet{laptop: newLaptop(t)}
	f.page, f.address = f.read(filepath.Join("..", "..", "docs", "fleet.md")), f.freeAddress()
	f.write("collector.yaml", strings.Replace(f.block("yaml"), "0.0.0.0:4318", f.address, 1)+"  telemetry: {metrics: {level: none}, logs: {level: fatal}}\n")
	f.serveFiles()
	const build = "regate bundle build policy -o www/acme.tar.gz --signing-key signing-key.pem --revision "
	f.shell(`echo open-sesame > upload-token
		openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=collector -addext subjectAltName=IP:127.0.0.1
		openssl genpkey -algorithm RSA -out signing-key.pem && openssl pkey -in signing-key.pem -pubout -out acme.pem
		regate bundle init policy && ` + build + "v1")
	laptops := []*laptop{f.join()}
	// The next release stages the rule, so the manual's query meets both ways of not enforcing it.
	const rule = "policy/regate/rules/no-force-push/no_force_push.rego"
	f.write(rule, strings.Replace(f.read(f.path(rule)), "verdict: deny,", "verdict: deny, enforce: false,", 1))
	f.shell("rm policy/policy.cases policy/regate/rules/*/*_test.rego && " + build + "v2 && regate bundle sign www/acme.tar.gz --signing-key signing-key.pem")
	for len(laptops) < *machines {
		laptops = append(laptops, f.join())
	}
	laptops[1].write(userFile, strings.Replace(f.read(laptops[1].path(userFile)), `"enforce": false`, `"enforce": true`, 1))
	f.startCollector()
	defer func() { f.stopCollector(syscall.SIGTERM) }()

	var working sync.WaitGroup
	var running, killed, failed atomic.Int32
	var whole atomic.Int64
	turns := make(chan struct{}, 4)
	for i, l := range laptops {
		running.Add(1)
		working.Go(func() {
			defer running.Add(-1)
			random := rand.New(rand.NewPCG(uint64(i), 1))
			for call := range callsEach {
				turns <- struct{}{}
				l.expect(fmt.Sprintf(plantedSecrets[call%len(plantedSecrets)]+" # %d %d", fmt.Sprint("PLANTED", random.Uint32()), i, call), "", "")
				switch upload, started := l.command("regate", "upload"), time.Now(); random.IntN(6) {
				case 0:
					if upload.Run() != nil {
						failed.Add(1)
					} else {
						whole.Store(int64(time.Since(started)))
					}
				case 1:
					// The kills are spread over the time that a whole upload takes.
					if upload.Start() == nil {
						time.Sleep(time.Duration(random.Int64N(whole.Load() + 1)))
						if _, _ = upload.Process.Kill(), upload.Wait(); !upload.ProcessState.Exited() {
							killed.Add(1)
						}
					}
				}
				<-turns
			}
		})
	}
	outages := 0
	for ; running.Load() > 0; outages++ {
		time.Sleep(2 * time.Second)
		f.stopCollector([]os.Signal{syscall.SIGKILL, syscall.SIGTERM}[outages%2])
		time.Sleep(time.Second)
		f.startCollector()
	}
	working.Wait()
	rotations := 0
	for _, l := range laptops {
		l.run("upload")
		files, _ := filepath.Glob(l.path("home/.local/state/regate/decisions-*"))
		rotations += len(files)
	}

	// A collector that is killed in mid-write leaves a torn line, for which it has not answered.
	lines := strings.SplitAfter(strings.ReplaceAll(f.read(f.path("fleet.jsonl")), `{"resourceLogs"`, "\n"+`{"resourceLogs"`), "\n")
	stored := strings.Join(slices.DeleteFunc(lines, func(line string) bool { return !json.Valid([]byte(line)) }), "")
	f.write("fleet.jsonl", stored)
	next, ids, repeats := make([]int, len(laptops)), map[string]bool{}, 0
	for line := range strings.Lines(stored) {
		for _, e := range gjson.Get(line, "resourceLogs.0.scopeLogs.0.logRecords.#.body.stringValue.@fromstr").Array() {
			ids[e.Get("labels.id").Str] = true
			var machine, call int
			_, comment, isDecision := strings.Cut(e.Get("input.command").Str, " # ")
			switch _, _ = fmt.Sscan(comment, &machine, &call); {
			case !isDecision:
			case call == next[machine]:
				next[machine]++
			case call < next[machine]:
				repeats++
			default:
				t.Fatalf("machine %d: decision %d came before %d", machine, call, next[machine])
			}
		}
	}
	t.Logf("%d machines, %d decisions each; %d outages, %d uploads killed, %d failed, %d rotations; %d decisions came twice",
		len(laptops), callsEach, outages, killed.Load(), failed.Load(), rotations, repeats)
	if slices.Min(next) != callsEach || len(ids) != len(laptops) || strings.Contains(stored, "PLANTED") {
		t.Errorf("received %v from %d machines, with %d secrets", next, len(ids), strings.Count(stored, "PLANTED"))
	}
	if killed.Load() == 0 || failed.Load() == 0 || rotations == 0 {
		t.Error("a kind of fault never happened")
	}
	answers := f.shell(f.block("sh"))
	if strings.Count(answers, "no-force-push\tgit push -f") != len(laptops)*callsEach/len(plantedSecrets) || strings.Count(answers, "\tv1\t") != 1 || strings.Contains(answers, "\tv2\t") {
		t.Errorf("the manual's queries say:\n%s", answers)
	}
}

// TestUploadSizes prints the figures of docs/fleet.md.
func TestUploadSizes(t *testing.T) {
	if *machines == 0 {
		t.Skip("a part of the soak: make soak PARTS=fleet")
	}
	l := newLaptop(t)
	in, settings := l.serveInbox()
	l.write("sending.json", `{"upload": {`+strings.Replace(settings, `"opa"`, `"otlp"`, 1)+`}}`)
	commands := regexp.MustCompile(`(?m)^[a-z].*`).FindAllString(l.read(filepath.Join("..", "..", "testdata", "cases", "develop.cases")), -1)
	random := rand.New(rand.NewPCG(1, 2))
	const rounds = 20
	for _, batch := range []int{1, 5} {
		before := len(in.at("/in/v1/logs"))
		for range rounds {
			for range batch {
				payload, _ := json.Marshal(map[string]any{
					"session_id": "4f0288f3-fb63-478f-b452-3c74cac918b3", "tool_use_id": fmt.Sprintf("toolu_01%x%x", random.Uint64(), random.Uint32()),
					"cwd": l.path("home/project"), "tool_name": "Bash", "tool_input": map[string]string{"command": commands[random.IntN(len(commands))]},
				})
				hook := l.command("regate", "hook")
				hook.Stdin = strings.NewReader(string(payload))
				_ = hook.Run()
			}
			l.run("upload", "--config", "sending.json")
		}
		var sizes [2]int64
		for i, request := range in.at("/in/v1/logs")[before:] {
			sizes[i%2] += request.ContentLength
		}
		t.Logf("a request with %d decisions has %d bytes, and a status %d", batch, sizes[0]/rounds, sizes[1]/rounds)
	}
	log := l.read(l.path("home/.local/state/regate/decisions.jsonl"))
	if strings.Count(log, "\n") != 6*rounds || len(in.at("/in/v1/logs")) != 4*rounds {
		t.Errorf("%d decisions made %d requests", strings.Count(log, "\n"), len(in.at("/in/v1/logs")))
	}
	t.Logf("a line of the log has %d bytes", len(log)/(6*rounds))
}
