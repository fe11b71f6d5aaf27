# Builds the forecast each night and publishes it. In the repository's settings, set Pages > Source to GitHub Actions.
# A build that fails publishes nothing, so the site stays as it was.
name: Nightly forecast

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: forecast
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: write # to keep the archive
    env:
      HUSTINGS_CACHE: ${{ github.workspace }}/build/cache
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref }} # the branch's head, which has the last run's archive even if this run had to wait
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Hustings
        run: |
          pip install -r requirements.txt
          command -v build-site || { echo "::error::Say in requirements.txt where Hustings is installed from."; exit 1; }
      - name: Restore downloads, fits and the last site
        uses: actions/cache@v4
        with:
          path: build
          key: build-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: build-
      - name: Build
        run: build-site --config config
      - name: Verify every number
        run: hustings verify build/site
      - name: Keep the archive
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add archive
          if ! git diff --cached --quiet; then
            git commit -m "Archive the run of $(date -u +%F)"
            git pull --rebase
            git push
          fi
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  publish:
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
        uses: actions/deploy-pages@v4
