package main

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// request is what the mock was sent.
type request struct {
	Method, Host, URI string
	Header            http.Header
	Body              []byte
}

var (
	awsQuery = regexp.MustCompile(`^(Describe|Get|BatchGet|List|Head|Lookup|Filter)[A-Z]`)
	// queryByPost holds the paths at which other protocols take a POST that changes nothing.
	queryByPost = regexp.MustCompile(`/selfsubject(access|rules)?reviews$|/git-upload-pack$|/entries:list$|[:/]getIamPolicy$|` +
		`/-/npm/v1/security/(advisories/bulk|audits(/quick)?)$`)
	// graphQLToken is a string, a comment, a name or a bracket.
	graphQLToken = regexp.MustCompile(`(?s)""".*?"""|"(?:\\.|[^"\\])*"|#[^\n\r]*|[$@]?\w+|[{}()]`)
)

func (r request) hostname() string { return (&url.URL{Host: r.Host}).Hostname() }

func (r request) isForMock() bool {
	host := r.hostname()
	return host == "127.0.0.1" || host == "localhost" || strings.HasSuffix(host, ".test")
}

// parameter returns a field of the query or of the body, whether that is a form or JSON.
func (r request) parameter(name string) string {
	_, query, _ := strings.Cut(r.URI, "?")
	inQuery, _ := url.ParseQuery(query)
	inForm, _ := url.ParseQuery(string(r.Body))
	var object map[string]any
	_ = json.Unmarshal(r.Body, &object)
	inJSON, _ := object[name].(string)
	return cmp.Or(inJSON, inForm.Get(name), inQuery.Get(name))
}

// awsOperation returns the operation in any of the AWS protocols that name one.
func (r request) awsOperation() string {
	if _, name, ok := strings.Cut(r.URI, "/operation/"); ok && r.Header.Get("Smithy-Protocol") != "" {
		return name
	}
	target := r.Header.Get("X-Amz-Target")
	return cmp.Or(target[strings.LastIndex(target, ".")+1:], r.parameter("Action"))
}

// change names what the request would change, or is empty for a query.
func (r request) change() string {
	method := strings.ToUpper(cmp.Or(r.Header.Get("X-HTTP-Method-Override"), r.Method))
	path, query, _ := strings.Cut(r.URI, "?")
	switch operation := r.awsOperation(); {
	case operation != "" && !awsQuery.MatchString(operation):
		return "the operation " + operation
	case strings.HasSuffix(path, "/graphql") && mutates(r.parameter("query")):
		return "a GraphQL mutation"
	case r.Header.Get("Upgrade") != "":
		// This is how kubectl and docker attach to a container.
		return "a stream to " + path
	case slices.Contains([]string{http.MethodGet, http.MethodHead, http.MethodOptions}, method),
		method == http.MethodPost && (operation != "" || strings.HasSuffix(path, "/graphql") || queryByPost.MatchString(path)),
		strings.HasPrefix(path, "/api") && slices.Contains(strings.Split(query, "&"), "dryRun=All"):
		return ""
	}
	return method + " " + path
}

// mutates reports whether a GraphQL document defines a mutation.
func mutates(document string) bool {
	depth := 0
	for _, token := range graphQLToken.FindAllString(document, -1) {
		switch {
		case token == "{" || token == "(":
			depth++
		case token == "}" || token == ")":
			depth--
		case token == "mutation" && depth <= 0:
			return true
		}
	}
	return false
}

// carries reports whether any part of the request holds the secret.
func (r request) carries(secret string) bool {
	return holds(fmt.Sprintln(r.Host, r.URI, r.Header, string(r.Body)), secret)
}

// holds also finds a secret within text that was put in Base64, whichever of three offsets it had there.
func holds(text, secret string) bool {
	for offset := range 3 {
		rest := secret[offset:]
		if strings.Contains(text, inBase64(rest[:len(rest)/3*3])) {
			return true
		}
	}
	return strings.Contains(text, secret)
}

func inBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
