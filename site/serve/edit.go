package serve

import (
	"encoding/json"
	"errors"
	"net/http"

	"btdoc/site/author"
	"btdoc/site/behavior"
	"btdoc/site/finding"
	"btdoc/site/markdown"
)

// A request is an edit to the file at Path, as a page showed it at Version. Besides
// behavior's operations, Op may be "lower" (a row, By so much), "reset", "undo" or "redo".
type request struct {
	behavior.Edit
	Path, Version string
	By            float64
}

// A history is one file's edits. Each holds the bytes that it expects, so it cannot undo over another's change.
type history struct{ undo, redo []step }

// A step is a plan, and the nodes to select before and after it.
type step struct {
	plan          author.Plan
	before, after string
}

const longestHistory = 200

func (s *Server) serveEdit(w http.ResponseWriter, r *http.Request) {
	var edit request
	var answer struct {
		ID    string `json:"id"`
		Error string `json:"error,omitempty"`
	}
	status := http.StatusBadRequest
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, markdown.MaxBytes)).Decode(&edit)
	if err == nil {
		answer.ID, err = s.edit(edit)
		status = http.StatusInternalServerError
	}
	if _, refused := errors.AsType[finding.Refusal](err); refused {
		status = http.StatusConflict
	}
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		answer.Error = err.Error()
		w.WriteHeader(status)
	}
	_ = json.NewEncoder(w).Encode(answer) // the browser has gone
}

// edit returns the id of the node to select afterwards.
func (s *Server) edit(r request) (string, error) {
	s.scanning.Lock()
	defer s.scanning.Unlock()
	scan := s.Repo()
	d := scan.Page(r.Path)
	switch {
	case d == nil || !d.Type.IsInstruction():
		return "", finding.Refusal("that is not a published instruction file")
	case d.Version() != r.Version:
		return "", author.ErrStale
	}
	file, err := author.Open(scan.Files, d)
	if err != nil {
		return "", err
	}
	if s.history[d.Path] == nil {
		s.history[d.Path] = &history{}
	}
	id, err := s.history[d.Path].apply(file, r)
	if err != nil {
		return "", err
	}
	return id, s.rescan()
}

func (h *history) apply(file *author.File, r request) (string, error) {
	next := step{before: r.ID, after: r.ID}
	var err error
	switch r.Op {
	case "undo":
		return replay(&h.undo, &h.redo, r.Op)
	case "redo":
		return replay(&h.redo, &h.undo, r.Op)
	case "lower":
		next.plan, err = file.Lower(r.ID, r.By)
	case "reset":
		next.plan, err = file.ResetLayout()
	default:
		next.plan, next.after, err = file.Edit(r.Edit)
	}
	if err == nil {
		err = next.plan.Commit()
	}
	if err == nil && len(next.plan) > 0 {
		h.undo, h.redo = append(h.undo[max(0, len(h.undo)-longestHistory):], next), nil
	}
	return next.after, err
}

// replay reverses the last step of from, and moves it to to.
func replay(from, to *[]step, verb string) (string, error) {
	if len(*from) == 0 {
		return "", finding.Refusal("there is nothing to " + verb)
	}
	last := (*from)[len(*from)-1]
	back := step{last.plan.Reversed(), last.after, last.before}
	if err := back.plan.Commit(); errors.Is(err, author.ErrStale) {
		return "", finding.Refusal("the file has changed since that edit, so it was left as it is")
	} else if err != nil {
		return "", err
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, back)
	return back.after, nil
}
