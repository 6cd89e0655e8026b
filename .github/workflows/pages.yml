name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each branch, and a newer push ends an older run, so no older build is published last.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # the upgrade tests build a past release
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version-file: web/package.json
      - run: pip install uv
      - run: uv run python -m tools.lint
      - run: uv run playwright install --with-deps firefox
      - run: uv run pytest -m "not webkit and not namespaces"
      - id: pages
        if: github.ref == 'refs/heads/main' # it fails where Pages is not enabled, as in a fork
        uses: actions/configure-pages@v6
      - run: uv run build.py
        env:
          EUCHRE_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - name: Refuse a commit that is no longer the newest, as when an old run is run again
        run: test "$(gh api "repos/$GITHUB_REPOSITORY/commits/main" --jq .sha)" = "$GITHUB_SHA"
        env:
          GH_TOKEN: ${{ github.token }}
      - id: deploy
        uses: actions/deploy-pages@v5
