package serve

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
)

// A token allows edits for one run of the server. Every user of the machine can
// reach the port, so no response holds the secret: only the printed address does.
// It is never a cookie, which a browser would send to every other port too.
type token struct {
	// run is public. It also starts each page's generation, which tells the page whether a stored token is this run's.
	run    string
	secret string
}

const runLength = 6

func newToken() token { return token{run: rand.Text()[:runLength], secret: rand.Text()} }

func (t token) String() string { return t.run + "-" + t.secret }

// allows reports whether a request carries the token.
func (t token) allows(r *http.Request) bool {
	return subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+t.String())) == 1
}

// Address returns what to open in a browser, for a server that listens at host.
// With editing on, it carries the token, so it is for the user's eyes only.
func (s *Server) Address(host string) string {
	if !s.config.Site.Edit {
		return "http://" + host + "/"
	}
	return "http://" + host + "/?token=" + s.token.String()
}
