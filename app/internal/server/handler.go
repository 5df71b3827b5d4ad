package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// mediaTypes is spelt out because package mime trusts the system's tables, which vary.
var mediaTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

type file struct {
	mediaType    string
	cacheControl string
	hash         string
	plain        []byte
	gzipped      func() []byte
}

// handler maps URL paths to files.
type handler map[string]*file

// NewHandler serves the files that site holds now, with index.html also at "/".
func NewHandler(site fs.FS) (http.Handler, error) {
	h := handler{}
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(site, name)
		h["/"+name] = newFile(name, content)
		return err
	})
	if err != nil {
		return nil, err
	}
	if h["/"] = h["/index.html"]; h["/"] == nil {
		return nil, fmt.Errorf("index.html: %w", fs.ErrNotExist)
	}
	return h, nil
}

func newFile(name string, content []byte) *file {
	f := &file{
		mediaType:    cmp.Or(mediaTypes[path.Ext(name)], "application/octet-stream"),
		cacheControl: "no-cache",
		hash:         fmt.Sprintf("%.12x", sha256.Sum256(content)),
		plain:        content,
		gzipped:      sync.OnceValue(func() []byte { return Gzip(content) }),
	}
	if strings.HasPrefix(name, "assets/") {
		f.cacheControl = "public, max-age=31536000, immutable"
	}
	return f
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}
	f := h[r.URL.Path]
	if f == nil {
		http.NotFound(w, r)
		return
	}
	body, tag := f.plain, f.hash
	if acceptsGzip(r) && len(f.gzipped()) < len(body) {
		body, tag = f.gzipped(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", f.mediaType)
	header.Set("Cache-Control", f.cacheControl)
	header.Set("ETag", `"`+tag+`"`)
	header.Set("Vary", "Accept-Encoding")
	header.Set("X-Content-Type-Options", "nosniff")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		coding, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if coding == "gzip" {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}

// gzipLevel comes closest, on wasm, to the `gzip -6` of other hosts without beating it.
const gzipLevel = 8

// Gzip returns content as it is sent.
func Gzip(content []byte) []byte {
	var packed bytes.Buffer
	// Neither a valid level nor a bytes.Buffer can fail.
	w, _ := gzip.NewWriterLevel(&packed, gzipLevel)
	_, _ = w.Write(content)
	_ = w.Close()
	return packed.Bytes()
}
