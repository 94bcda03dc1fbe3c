# build, example, test, install, dist and bench need only Go, git and make.
# test-browser and lint need more; .ci/run installs it.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
FUZZTIME ?= 30s
STATICCHECK = honnef.co/go/tools/cmd/staticcheck@v0.8.2
NODE_BIN = .ci/node_modules/.bin

.PHONY: build example install dist test golden test-browser lint fuzz bench bench-versus profile pictures

build:
	CGO_ENABLED=0 go build -o bin/ ./cmd/btdoc

example: build
	bin/btdoc build testdata/example --title Lantern

install:
	CGO_ENABLED=0 go install ./cmd/btdoc

dist:
	go run ./cmd/dist -version "$(VERSION)"

test:
	go test $(TESTFLAGS) ./...

golden:
	go test -run TestGoldenFiles ./cmd/btdoc -update

test-browser: .ci/node_modules
	node --test theme/scripts/test/*.test.mjs
	go test -tags browser -count=1 -v ./site/browsertest

lint: .ci/node_modules
	@test -z "$$(gofmt -l cmd layout render site theme | tee /dev/stderr)"
	go mod tidy -diff
	go vet -tags browser ./...
	GOOS=windows go vet ./...
	go run $(STATICCHECK) -tags browser ./...
	$(NODE_BIN)/tsc --project .ci --checkJs
	$(NODE_BIN)/eslint --config .ci/eslint.config.mjs theme/scripts .ci/eslint.config.mjs
	actionlint
	shellcheck .ci/run .ci/smoke docs/pictures.sh

fuzz:
	@grep -rHo '^func Fuzz[A-Za-z]*' --include='*_test.go' site | while IFS=': ' read -r file _ name; do \
		go test "./$$(dirname "$$file")" -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1s || exit; \
	done

bench:
	go test -p 1 -run '^$$' -bench 'Build|Diff|SaveToPage|Tidy' -benchtime 5x ./...

# Needs hugo and dot on PATH. BENCH_DIR, if set, replaces the generated repository.
bench-versus:
	go test -run '^$$' -bench 'Versus|Flowcharts' -benchtime 11x -timeout 30m ./cmd/btdoc

# Shows where a build spends its time. BENCH_DIR, if set, replaces the generated repository.
profile:
	mkdir -p bin
	go test -run '^$$' -bench InProcess -benchtime 20x -o bin/profiled -cpuprofile bin/cpu.prof ./cmd/btdoc
	go tool pprof -top -cum -nodecount 80 bin/profiled bin/cpu.prof

pictures: build
	sh docs/pictures.sh

.ci/node_modules: .ci/package-lock.json
	cd .ci && npm ci --no-audit --no-fund --ignore-scripts
	touch $@
