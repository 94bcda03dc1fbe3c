name: Set up btdoc
description: Builds btdoc from this action's own checkout, or takes it from the cache, and puts it on the PATH of later steps.

runs:
  using: composite
  steps:
    # hashFiles sees only the caller's workspace.
    - name: Name this version of the source
      id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH/../../.."
        hash=$(find go.mod go.sum cmd layout render site theme -type f | LC_ALL=C sort |
          git hash-object --stdin-paths | git hash-object --stdin)
        echo "hash=$hash" >> "$GITHUB_OUTPUT"

    - uses: actions/cache@v5
      with:
        path: ${{ runner.temp }}/btdoc-bin
        key: btdoc-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}

    # Any Go from 1.21 on fetches the version that btdoc needs. Nothing set here outlives the step.
    - name: Build btdoc
      shell: bash
      run: |
        bin="$RUNNER_TEMP/btdoc-bin"
        if [ ! -d "$bin" ]; then
          for installed in "$RUNNER_TOOL_CACHE"/go/*/*/bin; do PATH="$PATH:$installed"; done
          unset GOOS GOARCH GOFLAGS
          CGO_ENABLED=0 GOWORK=off GOTOOLCHAIN=auto go build -C "$GITHUB_ACTION_PATH/../../.." -buildvcs=false -o "$bin/" ./cmd/btdoc
        fi
        echo "$bin" >> "$GITHUB_PATH"
