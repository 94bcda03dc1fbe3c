// Package serve shows a site from memory on this machine, and keeps it up to
// date with the files. With editing on, it also changes them.
package serve

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/maphash"
	"mime"
	"net"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"btdoc/site/output"
	"btdoc/site/pages"
	"btdoc/site/repo"
	"btdoc/site/source"
)

// A Config says what to serve.
type Config struct {
	Dir     string
	RepoURL string
	Scan    repo.Options
	Site    pages.Options
	// Log is told what a rescan found, or why it failed.
	Log func(message string)
}

// A Server is an http.Handler. Watch keeps it current.
type Server struct {
	config Config
	token  token

	scanning sync.Mutex // held through a rescan, and through an edit
	history  map[string]*history
	versions versions

	mu      sync.Mutex
	current *snapshot
}

// A snapshot is the site as the files were at one moment.
type snapshot struct {
	repo  *repo.Repo
	site  *pages.Site
	files map[string]output.File
	// replaced is closed when a snapshot that differs takes this one's place.
	replaced chan struct{}
}

// New scans the folder.
func New(config Config) (*Server, error) {
	s := &Server{config: config, token: newToken(), history: map[string]*history{}, versions: versions{}}
	return s, s.Rescan()
}

func (s *Server) snapshot() *snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current
}

// Repo returns the latest scan.
func (s *Server) Repo() *repo.Repo { return s.snapshot().repo }

// Rescan reads the folder again, and tells open pages if they have changed.
func (s *Server) Rescan() error {
	s.scanning.Lock()
	defer s.scanning.Unlock()
	return s.rescan()
}

// scan reads the folder, and reuses what is unchanged since the latest scan.
func (s *Server) scan() (*repo.Repo, error) {
	files, err := source.Folder(s.config.Dir)
	if err != nil {
		return nil, err
	}
	options := s.config.Scan
	if old := s.snapshot(); old != nil {
		options.Previous = old.repo
	}
	options.Render = pages.Render
	r, err := repo.Open(files, options)
	if err != nil {
		return nil, err
	}
	r.Scan()
	return r, nil
}

func (s *Server) rescan() error {
	old, options := s.snapshot(), s.config.Site
	r, err := s.scan()
	if err == nil && old != nil && awaitReturn(lostFiles(old.repo, r)) {
		r, err = s.scan()
	}
	if err != nil {
		return err
	}
	options.Forge, err = r.Forge(s.config.RepoURL) // the branch may have changed
	if err != nil {
		return err
	}
	if options.Edit {
		s.versions.remember(r)
	}
	options.Generation = s.token.run + "-" + generation(r, options.Forge)
	site, err := pages.New(r, options)
	if err != nil {
		return err
	}
	next := &snapshot{repo: r, site: site, files: map[string]output.File{}, replaced: make(chan struct{})}
	for _, file := range next.site.Files {
		next.files[file.Path] = file
	}
	changed := old != nil && old.site.Generation != options.Generation
	if old != nil && !changed {
		next.replaced = old.replaced
	}
	s.mu.Lock()
	s.current = next
	s.mu.Unlock()
	if changed {
		close(old.replaced)
	}
	return nil
}

var generationSeed = maphash.MakeSeed()

// generation differs whenever the site would.
func generation(r *repo.Repo, forge *source.Forge) string {
	var h maphash.Hash
	h.SetSeed(generationSeed)
	intro, _ := r.Intro() // whose error stops the site from being made
	shown := append(slices.Clone(r.Documents), intro)
	for _, p := range r.Plugins {
		shown = append(shown, p.Readme)
	}
	for _, d := range shown {
		if d == nil {
			continue
		}
		fmt.Fprintln(&h, d.Path, d.Aliases, d.Type, d.Version(), d.Plugin, len(d.Targets), d.UnreadScripts)
		for _, image := range d.Images {
			fmt.Fprintln(&h, r.Files.Modified(image))
		}
		for _, e := range d.Effects {
			fmt.Fprintln(&h, e.Script, e.Text)
		}
	}
	fmt.Fprintln(&h, r.Findings(), forge.Link(".", 0), r.Options, r.Description())
	for _, asset := range []string{r.Options.Logo, r.Options.CSS} {
		if asset != "" {
			fmt.Fprintln(&h, r.Files.Modified(path.Join(".", asset)))
		}
	}
	return fmt.Sprintf("%x", h.Sum64())
}

// The server's own addresses. No page's address starts with an underscore.
const (
	eventsPath = "/_btdoc/events"
	editPath   = "/_btdoc/edit"
)

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Content-Security-Policy", "frame-ancestors 'none'")
	switch {
	case !isOwnRequest(r):
		http.Error(w, "btdoc serves only its own pages, on localhost", http.StatusForbidden)
	case r.URL.Path == editPath && r.Method == http.MethodPost && s.config.Site.Edit:
		s.serveEdit(w, r)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "nothing is written here; editing needs btdoc serve --edit", http.StatusMethodNotAllowed)
	case r.URL.Path == eventsPath:
		s.serveEvents(w, r)
	default:
		s.serveFile(w, r)
	}
}

// isOwnRequest refuses another site's pages: by Host if it has made its name
// lead here, and by Origin and Sec-Fetch-Site otherwise. It may still link here.
func isOwnRequest(r *http.Request) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	if ip := net.ParseIP(host); host != "localhost" && (ip == nil || !ip.IsLoopback()) {
		return false
	}
	isRead := r.Method == http.MethodGet || r.Method == http.MethodHead
	if origin := r.Header.Get("Origin"); origin != "http://"+r.Host && (origin != "" || !isRead) {
		return false
	}
	from := r.Header.Get("Sec-Fetch-Site")
	isFromHere := from == "" || from == "none" || from == "same-origin"
	followsLink := isRead && r.Header.Get("Sec-Fetch-Dest") == "document"
	return isFromHere || followsLink
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	name, current, status := strings.TrimPrefix(r.URL.Path, "/"), s.snapshot(), http.StatusOK
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	file, ok := current.files[name]
	if !ok {
		renderMissing := func(out *bytes.Buffer) error { return current.site.RenderMissing(out, name) }
		file, status = output.File{Path: ".html", Render: renderMissing}, http.StatusNotFound
	}
	var content bytes.Buffer
	if err := file.Render(&content); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(file.Path)), "text/plain; charset=utf-8"))
	w.WriteHeader(status)
	_, _ = content.WriteTo(w) // the browser has gone
}

// serveEvents sends the current generation, and then each new one.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		current := s.snapshot()
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", current.site.Generation)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-current.replaced:
		case <-r.Context().Done():
			return
		}
	}
}
