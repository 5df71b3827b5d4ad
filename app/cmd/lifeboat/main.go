package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"lifeboat/app/internal/server"
)

//go:embed bundle
var embedded embed.FS

const (
	defaultAddr = "127.0.0.1:8080"
	usage       = `Usage: lifeboat [--addr HOST:PORT]

Serves Lifeboat, Conway's Game of Life, to your browser.

  --addr HOST:PORT  where to listen (default ` + defaultAddr + `); port 0 picks a free one
`
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, embedded, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// run returns the exit status: 1 for a failure, 2 for bad usage.
func run(ctx context.Context, bundle fs.FS, args []string, stdout, stderr io.Writer) int {
	addr, err := parseArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, usage)
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "lifeboat: %v\n\n%s", err, usage)
		return 2
	}
	if err := serve(ctx, bundle, addr, stdout); err != nil {
		fmt.Fprintln(stderr, "lifeboat:", err)
		return 1
	}
	return 0
}

func parseArgs(args []string) (addr string, err error) {
	flags := flag.NewFlagSet("lifeboat", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&addr, "addr", defaultAddr, "")
	if err := flags.Parse(args); err != nil {
		return "", err
	}
	if flags.NArg() > 0 {
		return "", fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	_, port, _ := net.SplitHostPort(addr)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", fmt.Errorf("--addr %q is not HOST:PORT with a port from 0 to 65535", addr)
	}
	return addr, nil
}

func serve(ctx context.Context, bundle fs.FS, addr string, stdout io.Writer) error {
	site, err := fs.Sub(bundle, "bundle/site")
	if err != nil {
		return err
	}
	handler, err := server.NewHandler(site)
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("this program was built without the site; build it with `make build` and run bin/lifeboat")
	}
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is already in use; stop the program that has the port, or choose another with --addr (make run ADDR=…)", addr)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Lifeboat is at %s (Ctrl+C stops it)\n", browserURL(listener.Addr()))
	return server.Serve(ctx, listener, handler)
}

// browserURL returns an address to open: browsers refuse "all interfaces".
func browserURL(addr net.Addr) string {
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", tcp.Port)
	}
	return fmt.Sprintf("http://%s/", addr)
}
