//go:build !js

package browser

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	// patience bounds each step. Only a failing test waits this long.
	patience     = 45 * time.Second
	pollInterval = 20 * time.Millisecond
)

// A Screen is a viewport in CSS pixels.
type Screen struct {
	Width, Height int64
	PixelRatio    float64
	Touch         bool
}

// The screens that the layout is designed for.
var (
	Desktop = Screen{Width: 1440, Height: 900, PixelRatio: 1}
	Phone   = Screen{Width: 390, Height: 844, PixelRatio: 3, Touch: true}
)

// A Tab is a browser tab that lives until its test ends.
type Tab struct {
	t   testing.TB
	ctx context.Context

	mu      sync.Mutex
	allowed []string

	askedToLeave atomic.Int64
}

// NewTab starts a browser showing a blank page on the Desktop screen.
func NewTab(t testing.TB, options ...chromedp.ExecAllocatorOption) *Tab {
	t.Helper()
	ctx, stop, err := Launch(context.Background(), options...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return attach(ctx, t)
}

// Sibling opens another tab in the same browser.
func (tab *Tab) Sibling() *Tab {
	tab.t.Helper()
	ctx, stop := chromedp.NewContext(tab.ctx)
	tab.t.Cleanup(stop)
	tab.check(chromedp.Do(ctx))
	return attach(ctx, tab.t)
}

func attach(ctx context.Context, t testing.TB) *Tab {
	t.Helper()
	tab := &Tab{t: t, ctx: ctx}
	tab.watchConsole()
	tab.agreeToLeave()
	tab.SetScreen(Desktop)
	return tab
}

func (tab *Tab) watchConsole() {
	ctx, stop := context.WithCancel(tab.ctx)
	messages := chromedp.Console(ctx)
	var reader sync.WaitGroup
	reader.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if (m.IsException() || m.Type == chromedp.ConsoleError) && !tab.allows(m.String()) {
				tab.t.Errorf("console: %s", m)
			} else {
				tab.t.Logf("console: %s", m) // a Go panic arrives as plain lines
			}
		}
	})
	tab.t.Cleanup(func() {
		stop()
		reader.Wait()
	})
}

// agreeToLeave answers yes whenever the browser asks whether to leave a page, which would otherwise hold the test up.
func (tab *Tab) agreeToLeave() {
	dialogs := chromedp.Events(tab.ctx, page.JavascriptDialogOpening)
	go func() {
		for dialog, err := range dialogs {
			if err != nil {
				return
			}
			if dialog.Type == page.DialogTypeBeforeunload {
				tab.askedToLeave.Add(1)
				_, _ = chromedp.Call(tab.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true}) // the tab may have closed
			}
		}
	}()
}

// AskedToLeave returns how often the browser has asked whether to leave a page.
func (tab *Tab) AskedToLeave() int64 { return tab.askedToLeave.Load() }

// AllowConsoleError lets errors that contain text pass from now on.
func (tab *Tab) AllowConsoleError(text string) {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	tab.allowed = append(tab.allowed, text)
}

func (tab *Tab) allows(message string) bool {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	return slices.ContainsFunc(tab.allowed, func(text string) bool { return strings.Contains(message, text) })
}

// Context returns the tab's chromedp context, for listening to events.
func (tab *Tab) Context() context.Context { return tab.ctx }

func (tab *Tab) check(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

func try[T any](tab *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func command[P, R any](cmd cdp.Command[P, R], params P) chromedp.Action[R] {
	return func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, cmd, params) }
}

// Run performs any chromedp action.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	result, err := try(tab, action)
	tab.check(err)
	return result
}

// Call sends any DevTools command.
func Call[P, R any](tab *Tab, cmd cdp.Command[P, R], params P) R {
	tab.t.Helper()
	return Run(tab, command(cmd, params))
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	result, err := try(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		tab.t.Fatalf("evaluating %s: %v", expression, err)
	}
	return result
}

// Exec runs JavaScript for its effect.
func (tab *Tab) Exec(script string) {
	tab.t.Helper()
	Eval[chromedp.Void](tab, script)
}

// BeforeLoad runs JavaScript ahead of the scripts of every page opened from now on.
func (tab *Tab) BeforeLoad(script string) {
	tab.t.Helper()
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// SetScreen resizes the viewport.
func (tab *Tab) SetScreen(s Screen) {
	tab.t.Helper()
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(s.PixelRatio)}
	if s.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	Run(tab, chromedp.EmulateViewport(s.Width, s.Height, options...))
}

// UseStepper has the page start with a stepper chosen in its settings, at 60 generations a second.
func (tab *Tab) UseStepper(name string) {
	tab.t.Helper()
	tab.BeforeLoad(fmt.Sprintf(`try { localStorage["lifeboat.settings"] = '{"version":1,"speed":60,"stepper":%q}' } catch {}`, name))
}

// SetMedia replaces the emulated media features, such as "prefers-reduced-motion": "reduce".
func (tab *Tab) SetMedia(features map[string]string) {
	tab.t.Helper()
	var params emulation.SetEmulatedMediaParams
	for name, value := range features {
		params.Features = append(params.Features, &emulation.MediaFeature{Name: name, Value: value})
	}
	Call(tab, emulation.SetEmulatedMedia, params)
}

// Navigate loads url afresh, even if only its fragment is new, without waiting for the app.
func (tab *Tab) Navigate(url string) {
	tab.t.Helper()
	Run(tab, chromedp.Navigate("about:blank"))
	Run(tab, chromedp.Navigate(url))
}

// Open loads url and waits until the board takes input.
func (tab *Tab) Open(url string) {
	tab.t.Helper()
	tab.Navigate(url)
	tab.WaitReady()
}

// Reload reloads the page and waits until the board takes input.
func (tab *Tab) Reload() {
	tab.t.Helper()
	Run(tab, chromedp.Reload())
	tab.WaitReady()
}

// WaitReady waits until the board takes input.
func (tab *Tab) WaitReady() {
	tab.t.Helper()
	tab.Wait(`document.querySelector('canvas#board[data-ready="true"]')`)
}

// Wait waits until a JavaScript expression, awaited if it is a promise, is truthy.
// It outlasts exceptions and page loads.
func (tab *Tab) Wait(condition string) {
	tab.t.Helper()
	test := chromedp.Evaluate[bool]("(async () => Boolean(await ("+condition+")))()", chromedp.EvalAwaitPromise)
	tab.poll(condition, func() (bool, error) { return try(tab, test) })
}

// WaitUntil waits until done returns true. The description appears if it never does.
func (tab *Tab) WaitUntil(description string, done func() bool) {
	tab.t.Helper()
	tab.poll(description, func() (bool, error) { return done(), nil })
}

func (tab *Tab) poll(description string, done func() (bool, error)) {
	tab.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(pollInterval) {
		ok, err := done()
		if ok && err == nil {
			return
		}
		if time.Now().After(deadline) {
			tab.t.Fatalf("gave up waiting for %s (last error: %v)", description, err)
		}
	}
}

// Text returns the text of the first element that matches selector, or "" if none does.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return Eval[string](tab, fmt.Sprintf(`document.querySelector(%q)?.textContent ?? ""`, selector))
}

// Attribute returns an attribute of the first element that matches selector, or "".
func (tab *Tab) Attribute(selector, name string) string {
	tab.t.Helper()
	return Eval[string](tab, fmt.Sprintf(`document.querySelector(%q)?.getAttribute(%q) ?? ""`, selector, name))
}
