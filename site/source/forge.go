package source

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"btdoc/site/phrase"
)

// A Forge makes links to files on GitHub or GitLab. A nil Forge makes none.
type Forge struct {
	// Home is the repository's page, and Name the last part of that.
	Home, Name string

	blob  string // the address of the root
	files *Files
}

var scpRemote = phrase.Pattern(`^(?:[^/]*@)?([^/:]+):([^/].*)$`)

// Forge returns the forge at repoURL, or for "" the one that the git remote
// names, if that is GitHub or GitLab. No user name or token is kept.
func (f *Files) Forge(repoURL string) (*Forge, error) {
	remote := repoURL
	if remote == "" {
		remote = f.remote()
	}
	if m := scpRemote().FindStringSubmatch(remote); m != nil && strings.Contains(m[1], ".") {
		remote = "ssh://" + m[1] + "/" + m[2]
	}
	u, err := url.Parse(remote)
	if err != nil || u.Host == "" || !slices.Contains([]string{"https", "http", "ssh", "git"}, u.Scheme) {
		if repoURL != "" {
			return nil, errors.New("--repo-url takes an address such as https://github.com/OWNER/NAME")
		}
		return nil, nil
	}
	if !strings.HasPrefix(u.Scheme, "http") {
		u.Scheme, u.Host = "https", webHost(u.Hostname())
	}
	isGitLab := strings.Contains(u.Host, "gitlab") || strings.Contains(u.Path, "/-/")
	if repoURL == "" && (!isGitLab && !strings.Contains(u.Host, "github") || !strings.Contains(u.Host, ".")) {
		return nil, nil
	}
	project, place := strings.TrimSuffix(strings.Trim(u.Path, "/"), ".git"), ""
	for _, marker := range []string{"/-/tree/", "/-/blob/", "/tree/", "/blob/"} {
		if before, after, ok := strings.Cut(project, marker); ok && strings.Contains(before, "/") {
			project, place = before, after
		}
	}
	if place == "" {
		place = path.Join(f.ref(), f.Prefix)
	}
	forge := &Forge{Home: u.Scheme + "://" + u.Host + "/" + EscapePath(project), Name: path.Base(project), files: f}
	forge.blob = forge.Home + "/blob/" + EscapePath(place)
	if isGitLab {
		forge.blob = forge.Home + "/-/blob/" + EscapePath(place)
	}
	return forge, nil
}

// webHost undoes SSH's names for the two public forges, such as "github.com-work".
func webHost(host string) string {
	for _, public := range []string{"github.com", "gitlab.com"} {
		if strings.HasPrefix(host, public+"-") || strings.HasSuffix(host, "ssh."+public) {
			return public
		}
	}
	return host
}

// remote returns the address of origin, else of the first remote.
func (f *Files) remote() (address string) {
	if f.Checkout == "" {
		return ""
	}
	remotes, _ := git(f.Dir, "config", "--get-regexp", `^remote\..*\.url$`) // fails when there is none
	for line := range strings.Lines(remotes) {
		if key, value, _ := strings.Cut(strings.TrimSpace(line), " "); address == "" || key == "remote.origin.url" {
			address = value
		}
	}
	return address
}

// ref returns the branch, so that a site's links stay the same from commit to commit.
func (f *Files) ref() string {
	if f.Commit != "" {
		return f.Commit
	}
	if f.Checkout != "" {
		for _, args := range [][]string{{"symbolic-ref", "--short", "-q", "HEAD"}, {"rev-parse", "HEAD"}} {
			if ref, err := git(f.Dir, args...); err == nil {
				return ref
			}
		}
	}
	return "HEAD"
}

// Link returns the address of a file or folder, or of a line's source if line is not 0.
// It is "" for a file of a nested checkout, which the forge does not hold.
func (f *Forge) Link(name string, line int) string {
	if f == nil || f.files.IsNested(name) {
		return ""
	}
	link := f.blob + "/" + EscapePath(name)
	if line > 0 {
		link += fmt.Sprintf("?plain=1#L%d", line)
	}
	return link
}

// IsNested reports whether a file belongs to a checkout within the root, such as a submodule.
func (f *Files) IsNested(name string) bool {
	return slices.ContainsFunc(f.nested, func(dir string) bool { return within(name, dir) })
}

// EscapePath percent-encodes a slash-separated path for use as a relative address.
func EscapePath(name string) string {
	return strings.ReplaceAll((&url.URL{Path: name}).EscapedPath(), ":", "%3A")
}
