package fetch

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"regate/internal/bundle/archive"
	"regate/internal/config"

	"github.com/cenkalti/backoff/v5"
	"github.com/opencontainers/image-spec/specs-go"
	oci "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/credentials"
	"oras.land/oras-go/v2/registry/remote/errcode"
)

// Push publishes an tarball at the entry's oci:// URL, as the one layer of an
// image, which is where OPA looks for it. It returns the image's digest.
func Push(ctx context.Context, to config.Bundle, tarball []byte) (string, error) {
	if to.Scheme() != "oci" {
		return "", errors.New("only oci:// can be pushed to; for a web server, upload the file as you would any other")
	}
	if err := to.CheckURL(); err != nil {
		return "", fmt.Errorf("the destination: %w", err)
	}
	if _, err := archive.Read(tarball); err != nil {
		return "", err
	}
	imageConfig := []byte("{}")
	manifest := oci.Manifest{
		Versioned: specs.Versioned{SchemaVersion: 2},
		MediaType: oci.MediaTypeImageManifest,
		Config:    content.NewDescriptorFromBytes(oci.MediaTypeImageConfig, imageConfig),
		Layers:    []oci.Descriptor{content.NewDescriptorFromBytes(oci.MediaTypeImageLayerGzip, tarball)},
	}
	manifest.Layers[0].Annotations = map[string]string{oci.AnnotationTitle: "bundle.tar.gz"}
	text, err := json.Marshal(manifest)
	if err != nil {
		return "", err
	}
	image := content.NewDescriptorFromBytes(oci.MediaTypeImageManifest, text)
	return retry(ctx, to, func(ctx context.Context, c connection) (string, error) {
		repository, err := c.repository()
		if err != nil {
			return "", err
		}
		if err := repository.Push(ctx, manifest.Config, bytes.NewReader(imageConfig)); err != nil {
			return "", registryError(err)
		}
		if err := repository.Push(ctx, manifest.Layers[0], bytes.NewReader(tarball)); err != nil {
			return "", registryError(err)
		}
		err = repository.PushReference(ctx, image, bytes.NewReader(text), repository.Reference.ReferenceOrDefault())
		return image.Digest.String(), registryError(err)
	})
}

// fetchOCI uses the image's digest as the etag.
func fetchOCI(ctx context.Context, c connection, etag string, progress Progress) (archive.Download, error) {
	repository, err := c.repository()
	if err != nil {
		return archive.Download{}, err
	}
	image, err := repository.Resolve(ctx, repository.Reference.ReferenceOrDefault())
	if err != nil {
		return archive.Download{}, registryError(err)
	}
	if image.Digest.String() == etag {
		return archive.Download{ETag: etag, Unchanged: true}, nil
	}
	if image.Size > archive.MaxSize {
		return archive.Download{}, backoff.Permanent(archive.ErrTooLarge)
	}
	parts, err := content.Successors(ctx, repository, image)
	if err != nil {
		return archive.Download{}, registryError(err)
	}
	parts = slices.DeleteFunc(parts, func(part oci.Descriptor) bool { return part.MediaType != oci.MediaTypeImageLayerGzip })
	if len(parts) != 1 {
		return archive.Download{}, backoff.Permanent(fmt.Errorf("the image has %d layers of type %s, and a bundle has one; publish it with regate bundle push",
			len(parts), oci.MediaTypeImageLayerGzip))
	}
	blob, err := repository.Fetch(ctx, parts[0])
	if err != nil {
		return archive.Download{}, registryError(err)
	}
	defer func() { _ = blob.Close() }()
	checked := content.NewVerifyReader(blob, parts[0])
	tarball, err := receive(checked, parts[0].Size, progress)
	if err != nil {
		return archive.Download{}, err
	}
	return archive.Download{Content: tarball, ETag: image.Digest.String()}, checked.Verify()
}

func (c connection) repository() (*remote.Repository, error) {
	_, reference, _ := strings.Cut(c.URL, "://")
	repository, err := remote.NewRepository(reference)
	if err != nil {
		return nil, backoff.Permanent(fmt.Errorf("%w; write it like oci://registry.example.com/policy:latest", err))
	}
	client := &auth.Client{Client: c.client, Cache: auth.NewCache(), Credential: c.credential}
	client.SetUserAgent("regate")
	repository.Client, repository.PlainHTTP = client, c.Cleartext()
	return repository, nil
}

// credential is called only when a registry asks for a login.
func (c connection) credential(ctx context.Context, host string) (auth.Credential, error) {
	if c.token != "" {
		return auth.Credential{AccessToken: c.token}, nil
	}
	docker, err := credentials.NewStoreFromDocker(credentials.StoreOptions{})
	if err != nil {
		return auth.EmptyCredential, backoff.Permanent(err)
	}
	return credentials.Credential(docker)(ctx, host)
}

func registryError(err error) error {
	const hint = "log in with docker login"
	if response, ok := errors.AsType[*errcode.ErrorResponse](err); ok {
		return refusal(err, response.StatusCode, hint)
	}
	switch {
	case errors.Is(err, errdef.ErrNotFound):
		return refusal(err, http.StatusNotFound, hint)
	case errors.Is(err, auth.ErrBasicCredentialNotFound):
		return refusal(err, http.StatusUnauthorized, hint)
	}
	return err
}
