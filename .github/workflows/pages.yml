# Publishes the site to GitHub Pages. To copy it, change the two lines marked "Yours".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

env:
  BTDOC_DIR: testdata/example # Yours: the folder to scan, usually "."

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: ./.github/actions/btdoc # Yours: OWNER/btdoc/.github/actions/btdoc@REF

      - name: Build the site
        run: btdoc build "$BTDOC_DIR" -o "$RUNNER_TEMP/site" --repo-url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"

      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
