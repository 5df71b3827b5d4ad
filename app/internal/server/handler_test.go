package server

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

var program = strings.Repeat("wasm", 1000)

// request sends one request to a small site. headers alternates names and values.
func request(t *testing.T, method, path string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	h, err := NewHandler(fstest.MapFS{
		"index.html":           {Data: []byte("home")},
		"manifest.webmanifest": {},
		"service-worker.js":    {},
		"assets/a.css":         {},
		"assets/a.wasm":        {Data: []byte(program)},
	})
	if err != nil {
		t.Fatal(err)
	}
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	h.ServeHTTP(w, r)
	return w
}

func TestTypesAndCaching(t *testing.T) {
	const forever = "public, max-age=31536000, immutable"
	for path, want := range map[string][2]string{
		"/?from=mail":           {"text/html; charset=utf-8", "no-cache"},
		"/index.html":           {"text/html; charset=utf-8", "no-cache"},
		"/manifest.webmanifest": {"application/manifest+json", "no-cache"},
		"/service-worker.js":    {"text/javascript; charset=utf-8", "no-cache"},
		"/assets/a.css":         {"text/css; charset=utf-8", forever},
		"/assets/a.wasm":        {"application/wasm", forever},
	} {
		w := request(t, "GET", path)
		if got := [2]string{w.Header().Get("Content-Type"), w.Header().Get("Cache-Control")}; w.Code != http.StatusOK || got != want {
			t.Errorf("%s: %d %q, want 200 %q", path, w.Code, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, path := range []string{"/missing", "/assets", "/assets/", "/../index.html"} {
		if code := request(t, "GET", path).Code; code != http.StatusNotFound {
			t.Errorf("%s: %d, want 404", path, code)
		}
	}
	if code := request(t, "POST", "/").Code; code != http.StatusMethodNotAllowed {
		t.Errorf("POST: %d, want 405", code)
	}
}

func TestGzipOnlyWhenAccepted(t *testing.T) {
	for accept, want := range map[string]string{
		"": "", "br": "", "gzip;q=0": "", "gzip": "gzip", "br, GZIP; q=0.5": "gzip",
	} {
		w := request(t, "GET", "/assets/a.wasm", "Accept-Encoding", accept)
		if got := w.Header().Get("Content-Encoding"); got != want {
			t.Fatalf("accepting %q: encoding %q, want %q", accept, got, want)
		}
		var body io.Reader = w.Body
		if want == "gzip" {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := io.ReadAll(body); err != nil || string(got) != program {
			t.Errorf("accepting %q: wrong body (error %v)", accept, err)
		}
	}
}

func TestETagNamesContentAndEncoding(t *testing.T) {
	tag := request(t, "GET", "/assets/a.wasm").Header().Get("ETag")
	for _, c := range []struct {
		path, accept string
		want         int
	}{
		{"/assets/a.wasm", "", http.StatusNotModified},
		{"/assets/a.wasm", "gzip", http.StatusOK},
		{"/", "", http.StatusOK},
	} {
		if code := request(t, "GET", c.path, "If-None-Match", tag, "Accept-Encoding", c.accept).Code; code != c.want {
			t.Errorf("%s accepting %q: %d, want %d", c.path, c.accept, code, c.want)
		}
	}
}
