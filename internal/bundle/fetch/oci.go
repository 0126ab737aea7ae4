package fetch

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/cenkalti/backoff/v5"

	"regate/internal/bundle/archive"
	"regate/internal/config"
)

// The media types of the OCI image specification that a bundle uses.
const (
	manifestType = "application/vnd.oci.image.manifest.v1+json"
	indexType    = "application/vnd.oci.image.index.v1+json"
	configType   = "application/vnd.oci.image.config.v1+json"
	layerType    = "application/vnd.oci.image.layer.v1.tar+gzip"
)

type descriptor struct {
	MediaType   string            `json:"mediaType"`
	Digest      string            `json:"digest"`
	Size        int64             `json:"size"`
	Annotations map[string]string `json:"annotations,omitempty"`
}

// manifest is an image, or with Manifests an index of images.
type manifest struct {
	SchemaVersion int          `json:"schemaVersion"`
	MediaType     string       `json:"mediaType"`
	Config        descriptor   `json:"config"`
	Layers        []descriptor `json:"layers"`
	Manifests     []descriptor `json:"manifests,omitempty"`
}

func describe(mediaType string, content []byte) descriptor {
	return descriptor{MediaType: mediaType, Digest: "sha256:" + archive.Digest(content), Size: int64(len(content))}
}

// Push publishes an archive at the entry's oci:// URL, as the one layer of an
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
	imageConfig, layer := []byte("{}"), describe(layerType, tarball)
	layer.Annotations = map[string]string{"org.opencontainers.image.title": "bundle.tar.gz"}
	text, err := json.Marshal(manifest{SchemaVersion: 2, MediaType: manifestType, Config: describe(configType, imageConfig), Layers: []descriptor{layer}})
	if err != nil {
		return "", err
	}
	return retry(ctx, to, func(ctx context.Context, c connection) (string, error) {
		r, err := c.repository("pull,push")
		for _, blob := range [][]byte{imageConfig, tarball} {
			if err == nil {
				err = r.pushBlob(ctx, blob)
			}
		}
		if err == nil {
			_, err = r.send(ctx, request{method: http.MethodPut, path: "manifests/" + r.reference, contentType: manifestType, body: text})
		}
		return describe(manifestType, text).Digest, err
	})
}

func (r *repository) pushBlob(ctx context.Context, blob []byte) error {
	got, err := r.send(ctx, request{method: http.MethodPost, path: "blobs/uploads/"})
	if err != nil {
		return err
	}
	upload := got.location
	if upload == nil {
		return fmt.Errorf("%s did not say where to upload", r.base.Host)
	}
	upload.RawQuery = strings.TrimPrefix(upload.RawQuery+"&digest="+url.QueryEscape(describe("", blob).Digest), "&")
	_, err = r.send(ctx, request{method: http.MethodPut, path: upload.String(), contentType: "application/octet-stream", body: blob})
	return err
}

// fetchOCI uses the image's digest as the ETag.
func fetchOCI(ctx context.Context, c connection, etag string, progress Progress) (archive.Download, error) {
	r, err := c.repository("pull")
	if err != nil {
		return archive.Download{}, err
	}
	image, digest, err := r.manifest(ctx, r.reference)
	if err != nil || digest == etag {
		return archive.Download{ETag: etag, Unchanged: err == nil}, err
	}
	layers, err := r.layers(ctx, image)
	if err != nil {
		return archive.Download{}, err
	}
	if len(layers) != 1 {
		return archive.Download{}, backoff.Permanent(fmt.Errorf("the image has %d layers of type %s, and a bundle has one; publish it with regate bundle push",
			len(layers), layerType))
	}
	tarball, err := r.get(ctx, "blobs/", layers[0].Digest, progress)
	return archive.Download{Content: tarball, ETag: digest}, err
}

// layers returns the distinct archives of an image, or of the images in an index.
func (r *repository) layers(ctx context.Context, image manifest) ([]descriptor, error) {
	const mostImages = 32
	all := image.Layers
	for _, listed := range image.Manifests[:min(len(image.Manifests), mostImages)] {
		inner, _, err := r.manifest(ctx, listed.Digest)
		if err != nil {
			return nil, err
		}
		all = append(all, inner.Layers...)
	}
	all = slices.DeleteFunc(all, func(layer descriptor) bool { return layer.MediaType != layerType })
	return slices.CompactFunc(all, func(a, b descriptor) bool { return a.Digest == b.Digest }), nil
}

func (r *repository) manifest(ctx context.Context, reference string) (image manifest, digest string, err error) {
	text, err := r.get(ctx, "manifests/", reference, nil)
	if err != nil {
		return image, "", err
	}
	if err := json.Unmarshal(text, &image); err != nil {
		return image, "", backoff.Permanent(fmt.Errorf("%s gave no image manifest: %w", r.base.Host, err))
	}
	return image, describe("", text).Digest, nil
}

// get checks what is asked for by its digest against that digest.
func (r *repository) get(ctx context.Context, kind, reference string, progress Progress) ([]byte, error) {
	got, err := r.send(ctx, request{method: http.MethodGet, path: kind + url.PathEscape(reference), progress: progress})
	if err == nil && strings.Contains(reference, ":") && describe("", got.body).Digest != reference {
		return nil, fmt.Errorf("what %s gave does not have the digest %s", r.base.Host, reference)
	}
	return got.body, err
}
