package target_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

func (t *trial) registry() string { return "https://" + t.pick("a", "b", "c") + ".test/" }

// Offline, npm says which address it would have asked.
func TestAgreesWithNpm(t *testing.T) {
	asked := regexp.MustCompile(`(?:request|Publishing) to (https://[^/\s]+)`)
	compare(t, "npm", 5, func(t *trial) { t.write("root/packages/member/src/a.js", ""); t.write("root/other/a.js", "") }, func(t *trial) bool {
		t.dir += t.pick("/root", "/root/packages/member", "/root/packages/member/src", "/root/other")
		t.env["PREFIX"], t.env["npm_config_update_notifier"] = t.home+"/prefix", "false"
		name := t.pick("app", "@acme/app")
		t.write("root/package.json", fmt.Sprintf(`{"name": "root", "version": "1.0.0"%s}`, t.pick("", `, "workspaces": ["packages/*"]`, `, "workspaces": ["./packages/member/"]`, `, "workspaces": ["packages/**"]`)))
		t.write(t.pick("root/packages/member", "root/packages/member", "root/other")+"/package.json", fmt.Sprintf(`{"name": %q, "version": "1.0.0"%s}`, name,
			t.pick("", "", "", `, "publishConfig": {"registry": "https://c.test/"}`)))
		for _, file := range []string{"root/.npmrc", "root/packages/member/.npmrc", "root/other/.npmrc", ".npmrc", "prefix/etc/npmrc", "more"} {
			t.write(file, t.lines(2, t.npmSetting))
		}
		if t.oneIn(5) {
			t.env[t.pick("npm_config_registry", "NPM_CONFIG_REGISTRY", "npm_config_@acme:registry")] = t.registry()
		}
		command := "npm --offline " + t.pick("install --dry-run a", "install --dry-run @acme/b", "install --dry-run -g a", "view a", "publish --dry-run") + " " +
			t.pick("", "", "", "--registry "+t.registry(), "--userconfig "+t.home+"/more", "--prefix "+t.home+"/root/other", "--location=global")
		got := t.target(command).Registry
		if got == "" {
			return false
		}
		output, _ := t.run(command)
		used := asked.FindStringSubmatch(output)
		if used != nil && !sameRegistry(got, used[1]) {
			t.differs(command, got, used[1])
		}
		return used != nil
	})
}

// sameRegistry takes any that the test did not make up for the tool's own.
func sameRegistry(got, used string) bool {
	return strings.HasPrefix(got, used) || got == "default" && !strings.Contains(used, ".test")
}

func (t *trial) npmSetting() string {
	key, address := t.pick("registry", "registry", "registry", "@acme:registry", "@acme:registry", "Registry"), t.registry()
	if t.oneIn(6) {
		return t.pick("[section]", "scope=@acme", "global=true", "userconfig="+t.home+"/more", key+"="+address+";why", `"`+key+`"=`+address, key+"[]="+address, key+": "+address)
	}
	return t.pick(key+"="+address, key+"="+address, "  "+key+" = "+address+" ", key+`="`+address+`"`, "; "+key+"="+address, "fund=false")
}

// recorder is a server on loopback that refuses each request, and keeps it.
type recorder struct {
	sync.Mutex
	url  string
	seen []string
}

func (r *recorder) start(t *trial) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.Lock()
		defer r.Unlock()
		r.seen = append(r.seen, request.Method+" "+request.RequestURI)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(server.Close)
	r.url = server.URL
}

// take returns what was asked for with a method since the last call.
func (r *recorder) take(method string) (targets []string) {
	r.Lock()
	defer r.Unlock()
	for _, request := range r.seen {
		if target, ok := strings.CutPrefix(request, method+" "); ok && !slices.Contains(targets, target) {
			targets = append(targets, target)
		}
	}
	r.seen = nil
	return targets
}

// pip's proxy is the test's own server, which so learns each index that pip would ask.
func TestAgreesWithPip(t *testing.T) {
	var proxy recorder
	compare(t, "pip", 4, proxy.start, func(t *trial) bool {
		t.env["https_proxy"], t.env["http_proxy"] = proxy.url, proxy.url
		for _, file := range []string{".config/pip/pip.conf", ".pip/pip.conf", "more.conf"} {
			sections := []string{"global", "install", "download", "DEFAULT"}
			t.Shuffle(3+t.IntN(2), func(i, j int) { sections[i], sections[j] = sections[j], sections[i] })
			content := ""
			for _, section := range sections[:t.IntN(3)] {
				content += "[" + section + "]\n" + t.pipSetting() + "\n"
			}
			t.write(file, content)
		}
		t.write("list.txt", t.pick("a\n", "a  # see https://example.com\n", "# https://example.com\na\n", "-i "+t.registry(), "-rnested.txt", "--index-url=\\\n"+t.registry()))
		t.write("nested.txt", "--extra-index-url "+t.registry())
		switch t.IntN(8) {
		case 0:
			t.env["PIP_CONFIG_FILE"] = t.pick(t.home+"/more.conf", t.home+"/absent.conf", "/dev/null")
		case 1:
			t.env[t.pick("PIP_INDEX_URL", "PIP_PYPI_URL")] = t.registry()
		case 2:
			t.env["PIP_CONSTRAINT"] = t.home + "/list.txt"
		}
		command := "pip --disable-pip-version-check --retries 0 " + t.pick("install --dry-run --break-system-packages", "download") + " a " +
			t.pick("", "", "", "-i "+t.registry(), "-r list.txt", "-c list.txt", "--isolated", "--index-u "+t.registry())
		got := t.target(command).Registry
		if got == "" {
			return false
		}
		t.run(command)
		used := proxy.take(http.MethodConnect)
		if len(used) > 1 || len(used) == 1 && !sameRegistry(got, "https://"+strings.TrimSuffix(used[0], ":443")) {
			t.differs(command, got, used)
		}
		return len(used) > 0
	})
}

func (t *trial) pipSetting() string {
	key, address := t.pick("index-url", "index-url", "index_url", "Index-URL", "--index-url"), t.registry()
	if t.oneIn(6) {
		return t.pick("extra-index-url =\n  "+address+"\n  "+t.registry(), "extra_index_url: "+address, "pypi-url = "+address, key+" =")
	}
	return t.pick(key+" = "+address, key+": "+address, key+"=\n\t"+address, "# "+key+" = "+address, "trusted-host = a.test\n  "+key+"="+address, "  "+key+" = "+address)
}

// Each context's cluster is a path on the test's own server, so a request shows the context and the namespace.
func TestAgreesWithKubectl(t *testing.T) {
	var server recorder
	compare(t, "kubectl", 12, server.start, func(t *trial) bool {
		t.env["KUBERNETES_MASTER"] = server.url + "/none"
		for _, file := range []string{".kube/config", "one", "two"} {
			content := t.pick("", "current-context: dev\n", "current-context: 'prod' # why\n", "current-context: \"\"\n", "Current-Context: prod\n") + "clusters:\n"
			contexts := "contexts:\n"
			for _, name := range []string{"dev", "prod"} {
				content += fmt.Sprintf("- {name: %s, cluster: {server: '%s/%[1]s'}}\n", name, server.url)
				if !t.oneIn(4) {
					contexts += fmt.Sprintf("- name: %s\n  context: {cluster: %[1]s%s}\n", name, t.pick("", ", namespace: web", ", namespace: 'db'", `, namespace: ""`))
				}
			}
			t.write(file, t.pick("", "---\n", "apiVersion: v1\nkind: Config\n")+content+contexts)
		}
		if t.oneIn(2) {
			t.env["KUBECONFIG"] = strings.ReplaceAll(t.pick("~/one", "~/one:~/two", "~/absent:~/two:", ":~/two:~/one", "two"), "~", t.home)
		}
		if t.oneIn(6) {
			t.write(".kube/kuberc", "apiVersion: kubectl.config.k8s.io/v1beta1\nkind: Preference\ndefaults:\n- command: create configmap\n  options: [{name: namespace, default: own}]\n")
		}
		option := func() string {
			return t.pick("", "", "--context prod", "--context=dev", "--context=", "-n jobs", "-njobs2", "--namespace=", "--kubeconfig two", "--cluster prod")
		}
		command := "kubectl " + option() + " create configmap a --validate=false " + option()
		got := t.target(command)
		if got.Context == "" && got.Namespace == "" {
			return false
		}
		t.run(command)
		used := server.take(http.MethodPost)
		if len(used) == 0 || strings.HasPrefix(used[0], "/none/") {
			return false
		}
		if got.Context != "" && !strings.HasPrefix(used[0], "/"+got.Context+"/") || got.Namespace != "" && !strings.Contains(used[0], "/namespaces/"+got.Namespace+"/") {
			t.differs(command, got.Context+" "+got.Namespace, used)
		}
		return true
	})
}
