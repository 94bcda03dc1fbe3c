//go:build browser

package browsertest

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"
	"time"

	"btdoc/site/sitetest"
)

// firefoxPage uses the site in a frame, and posts what it saw. That needs no driver.
const firefoxPage = `<!doctype html><iframe width=1280 height=900></iframe><script>
const frame = document.querySelector("iframe"), seen = [];
const $ = (selector) => frame.contentDocument.querySelector(selector);
const until = async (test) => { while (!test()) await new Promise((done) => setTimeout(done, 50)); };
const open = (address) => new Promise((done) => {
  frame.onload = () => { frame.contentWindow.onerror = (error) => seen.push(error); done(); };
  frame.src = address;
});
const click = (element) => element.dispatchEvent(new frame.contentWindow.MouseEvent("click", {bubbles: true, cancelable: true}));
(async () => {
  await open("site/agents/index.html");
  click($('.stage [data-id="1"]'));
  seen.push($(".stage .selected").dataset.id, $(".panel").offsetHeight > 0);
  seen.push([...frame.contentDocument.querySelectorAll(".stage .label")].every((text) =>
    text.getBBox().width < text.closest("[data-id]").querySelector(".shape").getBBox().width));
  $("body").dispatchEvent(new frame.contentWindow.KeyboardEvent("keydown", {key: "/", bubbles: true}));
  $("dialog input").value = "triage";
  $("dialog input").dispatchEvent(new frame.contentWindow.Event("input"));
  await until(() => $("dialog a"));
  seen.push($("dialog a").getAttribute("href").includes("triage"));
  await open("site/map.html#file:AGENTS.md");
  await until(() => $(".map .panel"));
  seen.push($(".map .panel a").textContent);
})().catch((error) => seen.push(error)).then(() => fetch("seen", {method: "POST", body: seen.join(" ")}));
</script>`

func TestInFirefox(t *testing.T) {
	seen := make(chan string, 1)
	routes := http.NewServeMux()
	routes.Handle("/site/", http.StripPrefix("/site", http.FileServer(http.Dir(build(t, sitetest.Example(t))))))
	routes.HandleFunc("/test", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, firefoxPage) })
	routes.HandleFunc("/seen", func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		seen <- string(body)
	})
	web := httptest.NewServer(routes)
	defer web.Close()

	// With this server as its proxy, Firefox's own requests reach nothing else.
	profile, port := t.TempDir(), web.Listener.Addr().(*net.TCPAddr).Port
	preferences := `user_pref("network.proxy.type", 1); user_pref("network.proxy.failover_direct", false);`
	for _, scheme := range []string{"http", "ssl"} {
		preferences += fmt.Sprintf(`user_pref("network.proxy.%s", "127.0.0.1"); user_pref("network.proxy.%[1]s_port", %d);`, scheme, port)
	}
	sitetest.Write(t, profile, "user.js", preferences)
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	firefox := exec.CommandContext(ctx, cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"), "--headless", "--profile", profile, web.URL+"/test")
	firefox.Env = append(os.Environ(), "HOME="+profile)
	sitetest.Must(t, firefox.Start())
	select {
	case got := <-seen:
		if want := "1 true true true AGENTS.md"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	case <-ctx.Done():
		t.Error("Firefox did not finish")
	}
	stop()
	_ = firefox.Wait() // it was killed
}
