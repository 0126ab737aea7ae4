package roles

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

func httpMethod(s *segment.Segment) string {
	s.Call.Budget.Items(len(s.Description.Uses) / 4)
	if given := s.Description.WithRole(catalog.RoleMethod); len(given) > 0 {
		return strings.ToUpper(given[len(given)-1].Text)
	}
	return cmp.Or(s.Description.Method, "GET")
}

// addresses returns the values of a word that names a host. For "https://example.com/$path" that is
// the known start, since the rest cannot change the host.
func addresses(s *segment.Segment, word command.Word) []string {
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
	s.Unresolved(word.Text)
	s.URLs = append(s.URLs, document.URL{})
	return nil
}

// URL records a request. A word without a scheme is taken as curl takes it: for HTTP, unless it starts like ftp.example.com.
func URL(s *segment.Segment, word command.Word, method string) {
	for _, address := range addresses(s, word) {
		if !strings.Contains(address, "://") && !strings.HasPrefix(strings.ToLower(address), "file:") {
			authority, _, _ := strings.Cut(strings.ToLower(address), "/")
			// To wget, a.example:x@localhost is a path on a.example.
			if strings.Contains(authority, "@") {
				s.Unresolved(address)
			}
			address = guessedScheme(authority) + "://" + address
		}
		contact(s, address, method)
	}
}

func guessedScheme(authority string) string {
	if label, _, _ := strings.Cut(authority[strings.LastIndex(authority, "@")+1:], "."); command.Listed("ftp dict ldap imap smtp pop3", label) {
		return label
	}
	return "http"
}

func host(s *segment.Segment, word command.Word) {
	for _, address := range addresses(s, word) {
		// A URL's host ends at "/", "?" or "#", and ssh's does not.
		if slices.Contains(s.Description.Tags, "remote-shell") && strings.ContainsAny(strings.Replace(address, "://", "", 1), "/?#") {
			s.Unresolved(address)
		}
		if !strings.Contains(address, "://") {
			if strings.Count(address, ":") > 1 && !strings.Contains(address, "[") {
				address = "[" + address + "]"
			}
			address = "//" + strings.TrimPrefix(address, "@")
		}
		contact(s, address, "")
	}
}

func contact(s *segment.Segment, address, method string) {
	if s.Call.Budget.Steps(4); s.Call.Budget.Spent() {
		return
	}
	parsed, err := url.Parse(address)
	// Clients disagree on where the host is when there are two "@", wget takes "host:/path" for FTP, and curl expands braces.
	if err != nil || strings.HasSuffix(parsed.Host, ":") || parsed.User != nil && strings.Contains(parsed.User.String(), "%40") ||
		parsed.Scheme == "file" && strings.ContainsAny(address, "{[") {
		s.Unresolved(address)
		s.URLs = append(s.URLs, document.URL{})
		return
	}
	if parsed.Scheme == "file" {
		how := segment.Touch{Access: document.Read}
		if method != "GET" && method != "HEAD" && method != "" {
			how.Access = document.Write
		}
		s.Files.Add(command.Lit(cmp.Or(parsed.Path, parsed.Opaque)), how)
		return
	}
	// A server for a project's files also serves its .env, which curl would make of .en[v-v] too.
	// Vite serves any file under /@fs/.
	if strings.ContainsAny(parsed.Path, "[{") || strings.Contains(parsed.Path, "/@fs/") || parsed.Path != "" && s.Call.Paths.IsSecret(parsed.Path) {
		s.Unresolved(address + ", which may be a secret")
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
	host, file, found := strings.Cut(text, ":")
	// One letter is a Windows drive.
	if !found || len(host) < 2 || strings.Contains(host, "/") {
		return "", false
	}
	return "ssh://" + host + "/" + (&url.URL{Path: strings.TrimLeft(file, ":/")}).EscapedPath(), true
}

// location handles a place that is copied from or to, here or on another host.
func location(s *segment.Segment, word command.Word, written bool) {
	how := segment.Touch{Access: document.Read, Recursive: s.Description.Recursive.Descends()}
	if written {
		how.Access, how.MayLink = document.Write, true
	}
	if word.Certainty > command.OneOf {
		s.Files.AddUnresolved(word, how)
		return
	}
	for _, text := range word.Candidates() {
		address, remote := remoteAddress(text)
		switch {
		case !remote:
			s.Files.Add(command.Lit(text), how)
			continue
		case written:
			s.AddEffect(document.EffectRemoteWrite)
		default:
			s.AddEffect(document.EffectRemoteRead)
		}
		contact(s, address, "")
	}
}

// namedRemote handles a remote or registry. It may be a URL or a path, and git takes even a plain name for a path if no remote has it.
// Only origin is sure to be a remote in a clone.
func namedRemote(s *segment.Segment, word command.Word) {
	for _, text := range s.Values(word) {
		if strings.Contains(text, "::") && !strings.Contains(text, "[") {
			s.AddUnknown(document.HiddenCode, "the remote helper in "+text)
		} else if address, remote := remoteAddress(text); remote {
			contact(s, address, "")
		} else if strings.ContainsAny(text, "/.") {
			maybePath(s, command.Lit(text), segment.Touch{Access: document.Read})
		} else if s.Description.Repository != "" && !s.Remote && text != "origin" {
			// git looks from the repository's root.
			root, _ := s.Disk.RepositoryRoot()
			for _, name := range []string{text, text + ".git", text + ".bundle"} {
				s.Files.CheckOrdinary(text, path.Join(root, name), segment.Touch{Access: document.Read})
			}
		}
	}
}

// requestBody handles a request's body, which names a file as @file, key@file, key=@file or key=<file.
func requestBody(s *segment.Segment, word command.Word) {
	if word.Certainty == command.Opaque {
		lead := word.KnownPrefix()
		key, value, _ := strings.Cut(lead, "=")
		settled := value != "" && !strings.ContainsAny(value[:1], "@<") || strings.HasPrefix(lead, "{")
		if !settled || strings.Contains(key, "@") {
			s.Unresolved(word.Text)
		}
		return
	}
	for _, value := range word.Candidates() {
		key, rest, _ := strings.Cut(value, "=")
		name := ""
		if before, file, ok := strings.Cut(value, "@"); ok && strings.Contains(key, "@") && !strings.ContainsAny(before, `{"[ `) {
			name = file
		} else if strings.HasPrefix(rest, "@") || strings.HasPrefix(rest, "<") {
			name, _, _ = strings.Cut(rest[1:], ";")
		}
		// curl takes a list of files, and drops what follows a quoted name.
		if name = strings.Trim(strings.TrimSpace(name), `"`); strings.ContainsAny(name, `,"`) {
			s.Unresolved("the files in " + value)
		}
		s.Files.Add(command.Lit(name), segment.Touch{Access: document.Read})
	}
}
