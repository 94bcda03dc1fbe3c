name: Set up btdoc
description: Builds btdoc from this action's own checkout, and puts it on the PATH of later steps.

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v7
      with:
        go-version-file: ${{ github.action_path }}/../../../go.mod
        # The cache's key can only come from files in the caller's workspace.
        cache: false

    - name: Build btdoc
      shell: bash
      run: |
        bin="$RUNNER_TEMP/btdoc-bin"
        CGO_ENABLED=0 GOWORK=off go build -C "$GITHUB_ACTION_PATH/../../.." -buildvcs=false -o "$bin/" ./cmd/btdoc
        echo "$bin" >> "$GITHUB_PATH"
