package main

import (
	"bufio"
	"context"
	"io"
	"io/fs"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
)

var smallBundle = fstest.MapFS{"bundle/site/index.html": {Data: []byte("home")}}

func TestServesUntilStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	output, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, smallBundle, []string{"--addr", "127.0.0.1:0"}, stdout, t.Output())
	}()
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	url := strings.Fields(strings.TrimPrefix(line, "Lifeboat is at "))[0]
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "home" {
		t.Errorf("%s gave %q", url, body)
	}
	stop()
	if got := <-status; got != 0 {
		t.Errorf("exit status %d, want 0", got)
	}
}

func TestExplainsWhyItDoesNotServe(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()

	for _, c := range []struct {
		bundle  fs.FS
		args    string
		status  int
		message string
	}{
		{smallBundle, "--addr " + taken.Addr().String(), 1, taken.Addr().String() + " is already in use"},
		{fstest.MapFS{"bundle/README.txt": {}}, "", 1, "make build"},
		{smallBundle, "--addr 8080", 2, "HOST:PORT with a port"},
		{smallBundle, "--addr 127.0.0.1:70000", 2, "HOST:PORT with a port"},
		{smallBundle, "--port 1", 2, "not defined: -port"},
		{smallBundle, "glider.rle", 2, `"glider.rle"`},
	} {
		var stderr strings.Builder
		status := run(t.Context(), c.bundle, strings.Fields(c.args), io.Discard, &stderr)
		if status != c.status || !strings.Contains(stderr.String(), c.message) {
			t.Errorf("%q: status %d and %q, want %d and %q", c.args, status, &stderr, c.status, c.message)
		}
	}
}
