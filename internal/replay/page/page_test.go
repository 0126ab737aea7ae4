package page

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"regate/internal/agent/claude"
	"regate/internal/config"
	"regate/internal/gate"
	"regate/internal/replay"
)

var manyCommands = flag.Int("commands", 300, "the length of the history in TestPageInChromium")

// hostile would run or fetch if the page took it for markup, and would be misread if a bidi override acted.
const hostile = `acme '</script><script>alert(1)</script><img src=x onerror=alert(2)><!-- {{data}} {{script}}' ` + "\u202e\x1b"

// written returns the path of the page for commands that all prompted, or all have no recorded outcome.
func written(t *testing.T, recorded bool, candidate string, commands ...string) string {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	home, err := filepath.EvalSymlinks(t.TempDir())
	must(err)
	places := config.PlacesOf(home, filepath.Join(home, "project"))
	places.Managed, places.System = filepath.Join(home, "etc"), filepath.Join(home, "etc")
	var rows strings.Builder
	for i, command := range commands {
		input, _ := json.Marshal(object{"command": command})
		fmt.Fprintf(&rows, `{"type":"assistant","cwd":%q,"timestamp":%q,"message":{"content":[{"type":"tool_use","id":"1","name":"Bash","input":%s}]}}`+"\n",
			places.Project, time.Date(2026, 3, 1+i%10, 12, 0, 0, 0, time.Local).Format(time.RFC3339), input)
		fmt.Fprintf(&rows, `{"type":"user","message":{"content":[{"type":"tool_result","tool_use_id":"1"}]},"permissionDecision":%s}`+"\n",
			map[bool]string{true: `{"decision":"accept","source":"user_temporary"}`, false: "null"}[recorded])
	}
	must(os.WriteFile(filepath.Join(home, "a.jsonl"), []byte(rows.String()), 0o644))
	trials := []replay.Trial{{Gate: gate.Open(places, gate.Options{})}}
	if candidate != "" {
		must(os.WriteFile(filepath.Join(home, "c.rego"), []byte(candidate), 0o644))
		trials = append([]replay.Trial{{Gate: gate.Open(places, gate.Options{Bundle: filepath.Join(home, "c.rego")})}}, trials...)
	}
	history, err := replay.Find(claude.Code{}, home)
	must(err)
	p, trials := New("Claude Code", trials)
	skipped, err := history.Replay(t.Context(), trials, p.Add)
	must(err)
	path := filepath.Join(home, "replay.html")
	must(p.Write(path, skipped))
	return path
}

func TestFileHoldsNoCredentialOrMarkup(t *testing.T) {
	path := written(t, true, "", hostile, "acme --password hunter2", "gh secret set K --body hunter2", `mysql -p"hunter2 &x"`,
		"git push --force https://me:hunter2@example.com/a.git main", "curl -H 'Authorization: Bearer hunter2hunter2' https://example.com")
	content, _ := os.ReadFile(path)
	for _, text := range []string{"hunter2", "<img", "<!--", "\u202e", "\x1b"} {
		if strings.Contains(string(content), text) {
			t.Errorf("the page holds %q", text)
		}
	}
	if err := MayWrite(path); err != nil {
		t.Errorf("a page may not be replaced: %v", err)
	}
	for _, other := range []string{"a.jsonl", ".", "missing/replay.html"} {
		if MayWrite(filepath.Join(filepath.Dir(path), other)) == nil {
			t.Errorf("%s may be written", other)
		}
	}
}

// opened is the status line of the first group in an element, once that is open.
func opened(id string) string {
	return fmt.Sprintf(`new Promise(done => {
		const details = document.querySelector("#%s details");
		details.addEventListener("toggle", () => done(details.querySelector("[role=status]").textContent));
		details.querySelector("summary").click();
	})`, id)
}

func TestPageInChromium(t *testing.T) {
	b := newBrowser(t)
	third := *manyCommands / 3
	commands := []string{hostile, "rm -rf /", "git reset --hard"}
	for i := range third {
		commands = append(commands, fmt.Sprintf("grep -rn 'name%d' src --include='*.go' | sort | uniq -c", i),
			fmt.Sprintf("go test ./pkg%d/... 2>&1 | tail -30", i), fmt.Sprintf("python3 -c 'print(%d)' %s", i, strings.Repeat("x", 300)))
	}
	path := written(t, true, "", commands...)
	started := time.Now()
	b.open(path)
	t.Logf("%d commands open in %v", len(commands), time.Since(started))
	const lead = `byId("lead").textContent.replaceAll(",", "")`
	b.expect(lead, fmt.Sprintf("read-only would have saved %d of %d prompts", third, len(commands)))

	// The keyboard reaches the presets, and opens and closes a figure.
	b.press("Tab", 9, "")
	started = time.Now()
	b.press("ArrowRight", 39, "")
	b.expect(lead, fmt.Sprintf("develop would have saved %d of %d prompts", 2*third, len(commands)))
	t.Logf("another preset shows in %v", time.Since(started))
	b.expect(`byId("use").textContent.includes('{"preset": "develop"}')`, "true")
	b.press("Tab", 9, "")
	b.press("Enter", 13, "\r")
	b.expect(`[byId("dialog").open, byId("dialog-title").textContent]`, "true,Prompts saved: read-only")
	b.press("Escape", 27, "")
	b.expect(`[byId("dialog").open, document.activeElement.name]`, "false,saved")

	// Each figure and each day opens into as many calls as it says.
	b.expect(`[...document.querySelectorAll("#figures button")].filter(button => {
		button.click();
		const status = document.querySelector("#dialog [role=status]").textContent;
		byId("close").click();
		return !status.startsWith(button.textContent + " call");
	}).map(button => button.name)`, "")
	b.expect(`[...document.querySelectorAll("#days button")].reduce((calls, button) => {
		button.click();
		byId("close").click();
		return calls + parseInt(document.querySelector("#dialog [role=status]").textContent.replace(",", ""));
	}, 0) + " on " + byId("days").children.length`, fmt.Sprintf("%d on 10", len(commands)))
	b.expect(opened("causes")+`.then(text => text.replaceAll(",", ""))`, fmt.Sprintf("%d calls %[1]d distinct", third))
	b.expect(`(document.querySelector("#causes .list button").click(), document.querySelectorAll("#causes li").length)`, "100")
	b.expect(opened("stopped")+`.then(() => document.querySelector("#stopped pre").textContent)`, "rm -rf /")

	// A command is found by searching, and is text.
	b.eval(`(document.querySelector("#figures button[name=left]").click(), document.querySelector("#dialog input").focus())`)
	b.call("Input.insertText", object{"text": "ALERT"})
	b.expect(`[...document.querySelectorAll("#dialog pre")].map(pre => pre.textContent)`, strings.Replace(hostile, "\u202e\x1b", `\u202e\x1b`, 1))
	b.expect(`[document.images.length, document.querySelectorAll("*").length < 2000]`, "0,true")
	b.eval(`byId("close").click()`)

	for _, scheme := range []string{"light", "dark"} {
		b.call("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-color-scheme", "value": scheme}}})
		b.call("Emulation.setDeviceMetricsOverride", object{"width": 320, "height": 640, "deviceScaleFactor": 1, "mobile": false})
		b.expect(`document.documentElement.scrollWidth <= innerWidth`, "true")
		b.expect(faintText, "")
	}
	for _, node := range b.call("Accessibility.getFullAXTree", object{})["nodes"].([]any) {
		role, _ := node.(object)["role"].(object)
		name, _ := node.(object)["name"].(object)
		if control, _ := role["value"].(string); strings.Contains(" button radio searchbox table heading ", " "+control+" ") && name["value"] == "" {
			t.Errorf("a %s has no name", control)
		}
	}
	if len(b.requests) != 1 {
		t.Errorf("the page asks for %q", b.requests)
	}

	b.open(written(t, false, "package regate\n\ndecision := {\"verdict\": \"deny\", \"reasons\": [{\"rule\": \"no-ls\", \"message\": \"no\"}]} if input.command == \"ls\"\n",
		"ls", "ls", "pwd", "make"))
	b.expect(lead, "read-only would have approved 1 of 4 commands")
	b.expect(`document.querySelector("#changes summary").textContent`, "2allow → denyBash no-ls")
	b.expect(opened("changes"), "2 calls, 1 distinct")
	b.open(written(t, true, ""))
	b.expect(lead, "There is no command in this history")
	if len(b.faults) > 0 {
		t.Errorf("the page has faults: %s", b.faults)
	}
}

// faintText lists the text whose contrast with what lies behind it is under the 4.5 that WCAG AA asks for.
const faintText = `[...document.querySelectorAll("main *")].filter(element => {
	const luminance = colour => colour.match(/[\d.]+/g).slice(0, 3).map(c => c / 255)
		.reduce((sum, c, i) => sum + [.2126, .7152, .0722][i] * (c <= .04045 ? c / 12.92 : ((c + .055) / 1.055) ** 2.4), .05);
	let behind = element;
	while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentElement;
	const ratio = luminance(getComputedStyle(element).color) / luminance(getComputedStyle(behind).backgroundColor);
	return [...element.childNodes].some(node => node.data?.trim()) && Math.max(ratio, 1 / ratio) < 4.5;
}).map(element => element.textContent)`
