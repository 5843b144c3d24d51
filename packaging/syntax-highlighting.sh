# shellcheck shell=bash
# Provides KSyntaxHighlighting for Qt 6. Debian 12 packages it for Qt 5 only, so there it is built once
# from Debian's source package, into a cache outside the checkout.

# Fetches the source package with a private source list, leaving the system's apt set-up alone.
download_source() {
    local work=$1 package=$2
    mkdir -p "$work/lists/partial" "$work/none"
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' 'Component: main' 'Identifier: Packages' |
        sort -u | sed 's|.*|deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] & main|' \
        >"$work/sources.list"
    local options=(-qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none"
        -o "Dir::State::Lists=$work/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
        -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update
    (cd "$work" && apt-get "${options[@]}" source --download-only "$package")
}

provide_syntax_highlighting() {
    local system=libkf6syntaxhighlighting-dev
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/sadna-build/syntax-highlighting
    if is_installed "$system" || [ -e "$prefix/complete" ]; then
        return 0
    fi
    as_root apt-get update -qq
    if apt-cache show "$system" >/dev/null 2>&1; then
        install_missing "$system"
        return 0
    fi
    install_missing extra-cmake-modules perl xz-utils
    echo "Building KSyntaxHighlighting for Qt 6 into $prefix"
    local work
    work=$(mktemp -d)
    download_source "$work" ksyntax-highlighting
    mkdir "$work/source"
    tar -xf "$work"/*.orig.tar.xz -C "$work/source" --strip-components=1
    cmake -S "$work/source" -B "$work/build" -G Ninja -Wno-dev --log-level=ERROR \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_POSITION_INDEPENDENT_CODE=ON \
        -DBUILD_WITH_QT6=ON -DQT_MAJOR_VERSION=6 -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF -DQRC_SYNTAX=ON \
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON
    cmake --build "$work/build"
    cmake --install "$work/build" >/dev/null
    touch "$prefix/complete"
    rm -rf "$work"
}
