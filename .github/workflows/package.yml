# Builds the wheel and the archive on each platform, tests them as installed, and keeps them.
name: package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - {platform: linux-x86_64, runner: ubuntu-24.04}
          - {platform: linux-aarch64, runner: ubuntu-24.04-arm}
          - {platform: windows-x86_64, runner: windows-2025}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Temurin asks for nothing newer than glibc 2.17, so the wheel suits old systems though the runner is new.
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
          cache: maven
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build
        run: python scripts/package dist
      - name: Test
        run: python scripts/test-package
        env:
          GPUWHY_TEST_DIST: dist
      - uses: actions/upload-artifact@v4
        with:
          name: gpuwhy-${{ matrix.platform }}
          path: dist/
          if-no-files-found: error
          compression-level: 0
