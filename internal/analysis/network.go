package analysis

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

func (s *segment) method() string {
	if given := s.about.WithRole(catalog.RoleMethod); len(given) > 0 {
		return strings.ToUpper(given[len(given)-1].Text)
	}
	return cmp.Or(s.about.Method, "GET")
}

// addresses returns the values of a word that names a host. An open end does no harm once the host is settled.
func (s *segment) addresses(word command.Word) []string {
	if word.Certainty <= command.OneOf {
		return word.Candidates()
	}
	lead := word.KnownPrefix()
	scheme, rest, found := strings.Cut(lead, "://")
	if !found {
		rest = lead
	}
	if strings.Index(rest, "/") > 0 && !strings.EqualFold(scheme, "file") && !strings.HasSuffix(lead, ":/") {
		return []string{lead}
	}
	s.unknown(document.Unresolved, word.Text)
	s.URLs = append(s.URLs, document.URL{})
	return nil
}

func (s *segment) url(word command.Word, method string) {
	for _, address := range s.addresses(word) {
		if !strings.Contains(address, "://") && !strings.HasPrefix(strings.ToLower(address), "file:") {
			address = "http://" + address
		}
		s.contact(address, method)
	}
}

func (s *segment) host(word command.Word) {
	for _, address := range s.addresses(word) {
		if !strings.Contains(address, "://") {
			if strings.Count(address, ":") > 1 && !strings.Contains(address, "[") {
				address = "[" + address + "]"
			}
			address = "//" + strings.TrimPrefix(address, "@")
		}
		s.contact(address, "")
	}
}

func (s *segment) contact(address, method string) {
	parsed, err := url.Parse(address)
	// Clients disagree on where the host is when there are two "@", and curl expands braces.
	if err != nil || parsed.User != nil && strings.Contains(parsed.User.String(), "%40") ||
		parsed.Scheme == "file" && strings.ContainsAny(address, "{[") {
		s.unknown(document.Unresolved, address)
		s.URLs = append(s.URLs, document.URL{})
		return
	}
	if parsed.Scheme == "file" {
		how := use{access: document.Read}
		if method != "GET" && method != "HEAD" && method != "" {
			how.access = document.Write
		}
		s.touch(command.Lit(cmp.Or(parsed.Path, parsed.Opaque)), how)
		return
	}
	port, err := strconv.Atoi(parsed.Port())
	if err != nil {
		port = map[string]int{"http": 80, "ws": 80, "https": 443, "wss": 443, "ssh": 22, "ftp": 21, "git": 9418}[parsed.Scheme]
	}
	found := document.URL{
		Scheme: parsed.Scheme, Host: strings.TrimSuffix(strings.ToLower(parsed.Hostname()), "."), Port: port, Path: parsed.Path, Method: method,
	}
	if !slices.Contains(s.URLs[max(0, len(s.URLs)-limit.RecentRepeats):], found) {
		s.URLs = append(s.URLs, found)
	}
}

// remoteAddress returns the URL that a URL or an scp-style host:path stands for.
func remoteAddress(text string) (string, bool) {
	if strings.Contains(text, "://") {
		return text, true
	}
	host, path, found := strings.Cut(text, ":")
	// One letter is a Windows drive.
	if !found || len(host) < 2 || strings.Contains(host, "/") {
		return "", false
	}
	return "ssh://" + host + "/" + (&url.URL{Path: strings.TrimLeft(path, ":/")}).EscapedPath(), true
}

// location handles a place that is copied from or to, here or on another host.
func (s *segment) location(word command.Word, written bool) {
	how := use{access: document.Read, recursive: s.about.Recursive.Descends()}
	if written {
		how.access, how.disturbs = document.Write, true
	}
	if word.Certainty > command.OneOf {
		s.unresolvedPath(word, how)
		return
	}
	for _, text := range word.Candidates() {
		address, remote := remoteAddress(text)
		switch {
		case !remote:
			s.touch(command.Lit(text), how)
			continue
		case written:
			s.effect(document.EffectRemoteWrite)
		default:
			s.effect(document.EffectRemoteRead)
		}
		s.contact(address, "")
	}
}

// namedRemote handles a remote or registry, which is a configured name unless it is a URL or a path.
func (s *segment) namedRemote(word command.Word) {
	for _, text := range s.known(word) {
		if strings.Contains(text, "::") && !strings.Contains(text, "[") {
			s.unknown(document.HiddenCode, "the remote helper in "+text)
		} else if address, remote := remoteAddress(text); remote {
			s.contact(address, "")
		} else if strings.ContainsAny(text, "/.") {
			s.maybePath(command.Lit(text), use{access: document.Read})
		}
	}
}
