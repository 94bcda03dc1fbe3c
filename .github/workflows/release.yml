# Attaches the archives of make dist to each release that is published.
name: Release

on:
  release:
    types: [published]

permissions: {}

jobs:
  attach:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      VERSION: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
          cache: false
      - run: make dist
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release upload "$VERSION" dist/* --repo "$GITHUB_REPOSITORY" --clobber
