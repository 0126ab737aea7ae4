package fetch

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/cenkalti/backoff/v5"
	"github.com/docker/docker-credential-helpers/client"
	"github.com/docker/docker-credential-helpers/credentials"

	"regate/internal/plumbing/jsonfile"
)

const (
	dockerHub = "docker.io"
	// identityUser is the user's name under which Docker keeps a token for the token service, in place of a password.
	identityUser = "<token>"
)

// login is what is known of the user at a registry. A bare token has no user.
type login struct{ user, secret string }

func (l login) basic() string {
	if l.user == "" {
		if _, err := base64.StdEncoding.DecodeString(l.secret); err == nil {
			return "Basic " + l.secret
		}
	}
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(l.user+":"+l.secret))
}

// logins returns the ways to answer a registry's challenge, each giving an Authorization header.
func (r *repository) logins(ctx context.Context, challenge string) []func() (string, error) {
	l, err := r.login()
	given := func(authorization string) func() (string, error) {
		return func() (string, error) { return authorization, err }
	}
	scheme, rest, _ := strings.Cut(challenge, " ")
	fromService := func() (string, error) { return r.askForToken(ctx, challengeParameters(rest), l) }
	switch {
	case err != nil:
		return []func() (string, error){given("")}
	case strings.EqualFold(scheme, "Bearer") && l.user == "" && l.secret != "":
		return []func() (string, error){given("Bearer " + l.secret), fromService}
	case strings.EqualFold(scheme, "Bearer"):
		return []func() (string, error){fromService}
	case l.secret != "":
		return []func() (string, error){given(l.basic())}
	}
	return nil
}

// challengeParameters reads realm="...",service="...", where a quoted value may hold commas.
func challengeParameters(text string) map[string]string {
	parameters := map[string]string{}
	for _, match := range regexp.MustCompile(`(\w+)=(?:"([^"]*)"|([^,\s]*))`).FindAllStringSubmatch(text, -1) {
		parameters[strings.ToLower(match[1])] = match[2] + match[3]
	}
	return parameters
}

// askForToken gets a token from the service that the challenge names.
func (r *repository) askForToken(ctx context.Context, challenge map[string]string, l login) (string, error) {
	service, err := url.Parse(challenge["realm"])
	if err != nil || service.Scheme != "https" && (service.Scheme != "http" || r.base.Scheme != "http") {
		return "", backoff.Permanent(fmt.Errorf("%s names the token service %q, which is no HTTPS URL", r.base.Host, challenge["realm"]))
	}
	values := service.Query()
	values.Set("service", challenge["service"])
	values.Set("scope", r.scope)
	q, authorization := request{method: http.MethodGet}, ""
	switch {
	case l.user == identityUser:
		values.Set("grant_type", "refresh_token")
		values.Set("refresh_token", l.secret)
		values.Set("client_id", "regate")
		q, values = request{method: http.MethodPost, contentType: "application/x-www-form-urlencoded", body: []byte(values.Encode())}, nil
	case l.user != "":
		authorization = l.basic()
	case l.secret != "":
		authorization = "Bearer " + l.secret
	}
	service.RawQuery = values.Encode()
	got, err := r.exchange(ctx, q, service, authorization)
	if got.status == http.StatusUnauthorized && l.user == "" && l.secret != "" {
		got, err = r.exchange(ctx, q, service, l.basic())
	}
	if err != nil {
		return "", err
	}
	var issued struct {
		Token       string `json:"token"`
		AccessToken string `json:"access_token"`
	}
	if json.Unmarshal(got.body, &issued) != nil || issued.Token+issued.AccessToken == "" {
		return "", fmt.Errorf("%s gave no token", service.Host)
	}
	return "Bearer " + cmp.Or(issued.Token, issued.AccessToken), nil
}

// login comes from token_file, which may hold USER:PASSWORD, or else from Docker's configuration.
func (r *repository) login() (login, error) {
	if user, password, ok := strings.Cut(r.token, ":"); ok {
		return login{user, password}, nil
	} else if r.token != "" {
		return login{secret: r.token}, nil
	}
	l, err := dockerLogin(r.base.Host)
	return l, backoff.Permanent(err)
}

func dockerLogin(host string) (login, error) {
	var docker struct {
		Auths       map[string]struct{ Auth, Username, Password, IdentityToken, RegistryToken string }
		CredHelpers map[string]string
		CredsStore  string
	}
	home, _ := os.UserHomeDir()
	file, err := jsonfile.ReadObject(filepath.Join(cmp.Or(os.Getenv("DOCKER_CONFIG"), filepath.Join(home, ".docker")), "config.json"))
	if err == nil {
		err = json.Unmarshal([]byte(file.Text), &docker)
	}
	if err != nil {
		return login{}, fmt.Errorf("Docker's configuration: %w", err) //nolint:staticcheck // Docker is a name.
	}
	server := host
	if strings.HasSuffix(host, "."+dockerHub) {
		host = "index." + dockerHub
		server = "https://" + host + "/v1/"
	}
	if helper := cmp.Or(docker.CredHelpers[server], docker.CredsStore); helper != "" {
		stored, err := client.Get(client.NewShellProgramFunc("docker-credential-"+helper), server)
		if credentials.IsErrCredentialsNotFound(err) {
			return login{}, nil
		} else if err != nil {
			return login{}, err
		}
		return login{stored.Username, stored.Secret}, nil
	}
	for key, stored := range docker.Auths {
		// Old versions of Docker wrote a whole URL as the key.
		if name, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(key, "https://"), "http://"), "/"); name != host {
			continue
		}
		pair, _ := base64.StdEncoding.DecodeString(stored.Auth)
		user, password, _ := strings.Cut(string(pair), ":")
		switch {
		case stored.RegistryToken != "":
			return login{secret: stored.RegistryToken}, nil
		case stored.IdentityToken != "":
			return login{identityUser, stored.IdentityToken}, nil
		}
		return login{cmp.Or(user, stored.Username), cmp.Or(password, stored.Password)}, nil
	}
	return login{}, nil
}
