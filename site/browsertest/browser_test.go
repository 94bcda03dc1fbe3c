//go:build browser

package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"btdoc/site/pages"
	"btdoc/site/repo"
	"btdoc/site/sitetest"
	"btdoc/site/source"
)

var browser context.Context

// publicHost leads to the tests' own servers, under a name that is not this machine's.
const publicHost = "site.test"

func TestMain(m *testing.M) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	options = append(options, chromedp.Flag("host-resolver-rules", "MAP "+publicHost+" 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium does not start as root with one
	}
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ = chromedp.NewContext(allocator)
	if err := chromedp.Do(browser); err != nil {
		log.Fatal("cannot start Chromium; put it on PATH, or name it in CHROMIUM: ", err)
	}
	defer stop()
	m.Run()
}

// A tab fails its test on any console error, and on any request outside base.
type tab struct {
	testing.TB
	ctx    context.Context
	base   string
	clicks int
	// allowsFailedLoads is set by a test whose server refuses files on purpose.
	allowsFailedLoads atomic.Bool
}

// helpers are in scope for every expression.
const helpers = `
window.$ = (s) => document.querySelector(s);
window.$$ = (s) => [...document.querySelectorAll(s)];
window.node = (id) => $('.stage [data-id="' + id + '"]');
window.box = (id) => node(id).querySelector(".shape").getBoundingClientRect();
window.named = (name) => $$("button, a").findLast((e) => e.offsetParent && (e.textContent.startsWith(name) || e.title === name));
window.selected = () => $(".stage .selected")?.dataset.id;
window.width = () => $(".stage > svg").getBoundingClientRect().width;
window.inSight = (id) => (({left, right, top, bottom}) => [[left + 30, top + 12], [right - 30, bottom - 12]]
	.every(([x, y]) => node(id).contains(document.elementFromPoint(x, y))))(box(id));
`

func newTab(t testing.TB, base string) *tab {
	ctx, closeTab := chromedp.NewContext(browser)
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	b := &tab{TB: t, ctx: ctx, base: base}
	b.do(chromedp.EmulateViewport(1440, 900))
	b.call("Page.addScriptToEvaluateOnNewDocument", object{"source": helpers})
	var watching sync.WaitGroup
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watching.Go(func() {
		for m := range messages {
			if b.allowsFailedLoads.Load() && strings.HasPrefix(m.Text, "Failed to load resource") {
				continue
			}
			// The browser also logs the icon that it seeks for a bare SVG, and each edit that is refused.
			if (m.Type == "error" || m.Type == chromedp.ConsoleException) && !strings.HasSuffix(m.URL, "/favicon.ico") && !strings.Contains(m.URL, "/_btdoc/") {
				t.Errorf("the console has: %s", m.Text)
			}
		}
	})
	watching.Go(func() {
		for event, err := range requests {
			if err == nil && !strings.HasPrefix(event.Request.URL, base) && !strings.HasPrefix(event.Request.URL, "data:") && !strings.HasSuffix(event.Request.URL, "/favicon.ico") {
				t.Errorf("the page asked for %s", event.Request.URL)
			}
		}
	})
	t.Cleanup(func() {
		cancel()
		closeTab()
		watching.Wait()
	})
	return b
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	sitetest.Must(b, chromedp.Do(b.ctx, actions...))
}

type object = map[string]any

// call sends a command of the DevTools protocol.
func (b *tab) call(method string, params any) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, cdp.Command[any, any]{Method: method}, params)
	sitetest.Must(b, err)
}

func (b *tab) open(address string) {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.base+address))
}

// try returns an expression's value as JSON, waiting for it if it is a promise.
func (b *tab) try(expression string) (string, error) {
	return chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => JSON.stringify((await ("+expression+")) ?? null))()", chromedp.EvalAwaitPromise))
}

func (b *tab) eval(expression string) string {
	b.Helper()
	value, err := b.try(expression)
	if err != nil {
		b.Fatalf("%s: %v", expression, err)
	}
	return value
}

// expect waits until an expression has the wanted value, through any reloads.
func (b *tab) expect(expression string, want any) {
	b.Helper()
	var wanted strings.Builder
	encoder := json.NewEncoder(&wanted)
	encoder.SetEscapeHTML(false)
	sitetest.Must(b, encoder.Encode(want))
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		got, err := b.try(`document.readyState === "complete" ? (` + expression + `) : "loading"`)
		if got+"\n" == wanted.String() {
			return
		}
		if time.Now().After(deadline) {
			b.Fatalf("%s\n got %s %v\nwant %s", expression, got, err, &wanted)
		}
	}
}

type point struct{ X, Y float64 }

// centre scrolls an element into view if it must, and returns its middle.
func (b *tab) centre(element string) (at point) {
	b.Helper()
	b.expect("!!"+element, true)
	sitetest.Must(b, json.Unmarshal([]byte(b.eval(`((e) => {
		const middle = () => { const r = e.getBoundingClientRect(); return {X: r.x + r.width / 2, Y: r.y + r.height / 2}; };
		if (!e.contains(document.elementFromPoint(middle().X, middle().Y))) e.scrollIntoView({block: "center", inline: "center"});
		return middle();
	})(`+element+`)`)), &at))
	return at
}

func (b *tab) click(element string) {
	b.Helper()
	at := b.centre(element)
	// A hand is never so quick and so still that two clicks could not be told from a double-click.
	b.do(chromedp.MouseClickXY(at.X+float64(b.clicks%2*4-2), at.Y))
	b.clicks++
}

// clickAt presses and releases the mouse. count is 2 for the second click of a double-click.
func (b *tab) clickAt(at point, count int) {
	b.Helper()
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", object{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": count})
	}
}

// frames waits until the page has been painted twice, by when it has handled any scroll or resize.
func (b *tab) frames() {
	b.Helper()
	b.eval("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
}

func (b *tab) press(name string) { b.Helper(); b.click(fmt.Sprintf("named(%q)", name)) }

func (b *tab) drag(from point, dx, dy float64) {
	b.Helper()
	for step, kind := range []string{"mousePressed", "mouseMoved", "mouseMoved", "mouseReleased"} {
		share := min(1, float64(step)/2)
		b.call("Input.dispatchMouseEvent", object{"type": kind, "x": from.X + dx*share, "y": from.Y + dy*share, "button": "left", "clickCount": 1})
	}
}

// Modifier keys, as the protocol numbers them.
const (
	alt   = 1
	ctrl  = 2
	shift = 8
)

func (b *tab) key(key string, modifiers int) {
	b.Helper()
	code := map[string]int{"Enter": 13, "Escape": 27, "Tab": 9}[key]
	for _, kind := range []string{"rawKeyDown", "keyUp"} {
		b.call("Input.dispatchKeyEvent", object{"type": kind, "key": key, "modifiers": modifiers, "windowsVirtualKeyCode": code})
	}
}

// strike presses the key of each character, where write only inserts text.
func (b *tab) strike(text string) {
	b.Helper()
	for _, character := range text {
		b.call("Input.dispatchKeyEvent", object{"type": "keyDown", "key": string(character), "text": string(character)})
		b.call("Input.dispatchKeyEvent", object{"type": "keyUp", "key": string(character)})
	}
}

func (b *tab) write(text string) { b.Helper(); b.call("Input.insertText", object{"text": text}) }

func (b *tab) prefer(scheme string) {
	b.call("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-color-scheme", "value": scheme}}})
}

// library returns a script that .ci/package.json installs.
func library(t testing.TB, name string) string {
	return sitetest.Read(t, sitetest.Testdata("../.ci/node_modules/"+name))
}

func (b *tab) load(script string) {
	b.Helper()
	b.call("Runtime.evaluate", object{"expression": script + ";0"})
}

func scan(t testing.TB, dir string) *repo.Repo {
	files, err := source.Folder(dir)
	sitetest.Must(t, err)
	r, err := repo.Open(files, repo.Options{Render: pages.Render})
	sitetest.Must(t, err)
	r.Scan()
	return r
}

func build(t testing.TB, dir string) (out string) {
	r := scan(t, dir)
	forge, err := r.Files.Forge("https://github.com/o/r")
	sitetest.Must(t, err)
	out = filepath.Join(t.TempDir(), "out")
	site, err := pages.New(r, pages.Options{Forge: forge})
	sitetest.Must(t, err)
	sitetest.Must(t, site.Write(out, nil))
	return out
}

// publish serves a built site under a sub-path, and returns its address.
func publish(t *testing.T, out string) string {
	return publishThrough(t, out, func(http.ResponseWriter, *http.Request) bool { return false })
}

// publishThrough is publish with a handler in front, which reports whether it has answered.
func publishThrough(t *testing.T, out string, front func(http.ResponseWriter, *http.Request) bool) string {
	web := httptest.NewServer(http.StripPrefix("/some/base/", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if front(w, r) {
			return
		}
		// http.FileServer would redirect index.html, which a static host does not.
		file, err := os.Open(filepath.Join(out, r.URL.Path))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer file.Close()
		http.ServeContent(w, r, r.URL.Path, time.Time{}, file)
	})))
	t.Cleanup(web.Close)
	return web.URL + "/some/base/"
}

// everywhere runs a test on a repository's site from disk, and from a server under a sub-path.
func everywhere(t *testing.T, dir string, test func(*tab)) {
	out := build(t, dir)
	t.Run("from disk", func(t *testing.T) { test(newTab(t, "file://"+filepath.ToSlash(out)+"/")) })
	t.Run("under a sub-path", func(t *testing.T) { test(newTab(t, publish(t, out))) })
}

// showcase is the example, with a large tree beside it.
func showcase(t testing.TB) string {
	dir := sitetest.Example(t)
	sitetest.Write(t, dir, "large.md", sitetest.Read(t, sitetest.Testdata("release.md")))
	return dir
}

func awkward(t testing.TB) string {
	return sitetest.Folder(t, sitetest.Read(t, sitetest.Testdata("awkward.txtar")))
}
