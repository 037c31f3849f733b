#!/usr/bin/env bash
# Type-checks the Windows and macOS builds. Nothing is linked, so neither system's SDK is needed.
set -euo pipefail
cd "$(dirname "$0")/.."
targets=(x86_64-pc-windows-gnu aarch64-apple-darwin)
check=(cargo check --locked "${targets[@]/#/--target=}" --target-dir "${CARGO_TARGET_DIR:-target}/cross")

if rustup target add "${targets[@]}" 2>/dev/null; then
    exec "${check[@]}"
fi

# Where rustup cannot fetch their standard libraries, these are built from conda-forge's rust-src.
sysroot=$(realpath -m "${CARGO_TARGET_DIR:-target}/cross-sysroot")
if [[ ! -d $sysroot/lib/rustlib/src ]]; then
    version=$(rustc -V | cut -d' ' -f2)
    micromamba create -y -q -p "$sysroot-src" -c conda-forge --no-deps "rust-src=$version"
    mkdir -p "$sysroot"
    cp -a "$(rustc --print sysroot)"/{bin,lib} "$sysroot"
    cp -a "$sysroot-src/lib/rustlib/src" "$sysroot/lib/rustlib/"
fi
PATH=$sysroot/bin:$PATH RUSTC_BOOTSTRAP=1 "${check[@]}" -Zbuild-std
