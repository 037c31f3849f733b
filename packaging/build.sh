#!/usr/bin/env bash
# Makes one system's downloads in target/downloads. docs/contributing.md lists the tools that it needs.
# Usage: packaging/build.sh linux|windows|macos
set -euo pipefail
cd "$(dirname "$0")/.."

system=${1:?name a system: linux, windows or macos}
version=$(cargo pkgid | sed 's/.*[#@]//')
work=target/packaging
downloads=target/downloads
# What every download holds beside the program.
contents=$work/jewelmaze-$version
# The manifest names paths under target/ too.
export CARGO_TARGET_DIR=target

gather_contents() {
    rm -rf "$work"
    mkdir -p "$contents/licences" "$downloads"
    cp -R README*.md CHANGELOG.md docs LICENSE-* "$contents"
    cp assets/fonts/OFL.txt "$contents/licences/Inter.txt"
    cargo about generate --locked --fail --target "$1" --config packaging/about.toml \
        --output-file "$contents/licences/crates.txt" packaging/licences.hbs
}

linux() {
    gather_contents "$(rustc --print host-tuple)"
    cargo build --locked --profile dist
    cargo run --locked --example shell-help -- "$work/share"
    gzip -9n "$work"/share/man/man1/*

    local maintainer
    maintainer=$(git log -1 --format='%an <%ae>')
    printf 'jewelmaze (%s-1) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
        "$version" "$version" "$maintainer" "$(git log -1 --format=%aD)" >"$work/changelog"
    printf '%s\n\nAt your option, /usr/share/common-licenses/Apache-2.0 applies instead.\n' \
        "$(cat LICENSE-MIT)" >"$work/copyright"
    cp -R "$contents/licences" "$work"
    cargo deb --no-build --profile dist --maintainer "$maintainer" --output "$downloads"

    cp -R target/dist/jewelmaze "$work/share" "$contents"
    tar -czf "$downloads/jewelmaze-$version-linux-$(uname -m).tar.gz" --owner 0 --group 0 \
        -C "$work" "jewelmaze-$version"
}

windows() {
    local target=x86_64-pc-windows-gnu name=jewelmaze-$version-windows-x86_64 windres
    gather_contents $target
    windres=$(command -v x86_64-w64-mingw32-windres || command -v windres)
    sed "s/@VERSION@/$version/; s/@NUMBERS@/${version//./,},0/" packaging/jewelmaze.rc >"$work/jewelmaze.rc"
    # Cargo does not watch the object, so its name changes with what is in it.
    local resources
    resources=$work/resources-$(cat "$work/jewelmaze.rc" packaging/icon.ico | git hash-object --stdin).o
    "$windres" --include-dir packaging "$work/jewelmaze.rc" "$resources"
    cargo rustc --locked --profile dist --target $target --bin jewelmaze -- -C "link-arg=$resources"

    cp target/$target/dist/jewelmaze.exe "$contents"
    makensis -V2 -NOCD "-DVERSION=$version" "-DCONTENTS=$contents" "-DOUT=$downloads/$name-setup.exe" \
        packaging/installer.nsi
    rm -f "$downloads/$name.zip"
    (cd "$work" && zip -qr "../downloads/$name.zip" "jewelmaze-$version")
}

macos() {
    gather_contents "$(rustc --print host-tuple)"
    cargo build --locked --profile dist
    mv "$contents" "$work/resources"
    cargo packager --profile dist --formats app
    # cargo-packager always writes this key, which marks the app as one for an API that macOS has dropped.
    plutil -remove LSRequiresCarbon "$work/jewelmaze.app/Contents/Info.plist"
    # Apple silicon refuses a bundle with no signature at all. This one names nobody.
    codesign --force --sign - "$work/jewelmaze.app"
    ditto -c -k --keepParent "$work/jewelmaze.app" "$downloads/jewelmaze-$version-macos-$(uname -m).zip"
}

case $system in
linux) linux ;;
windows) windows ;;
macos) macos ;;
*) echo "$system is not linux, windows or macos" >&2 && exit 2 ;;
esac
ls -l "$downloads"
