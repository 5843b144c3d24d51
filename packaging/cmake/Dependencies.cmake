# Finds the libraries. packaging/packages.txt names their Debian packages.
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core DBus Gui LinguistTools Network Sql Svg Test Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(simdjson REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
pkg_check_modules(git2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(jemalloc REQUIRED IMPORTED_TARGET jemalloc)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)

find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(SYNTAX_HIGHLIGHTING_TARGET KF6::SyntaxHighlighting)
else()
    # Only the Qt 6 build that `packaging/dev setup` makes will do: the system's KF5 package is for Qt 5.
    find_package(KF5SyntaxHighlighting QUIET NO_DEFAULT_PATH PATHS
        $ENV{XDG_CACHE_HOME}/sadna-build/syntax-highlighting $ENV{HOME}/.cache/sadna-build/syntax-highlighting)
    if(NOT KF5SyntaxHighlighting_FOUND)
        message(FATAL_ERROR "KSyntaxHighlighting for Qt 6 is missing. Run `packaging/dev setup`.")
    endif()
    set(SYNTAX_HIGHLIGHTING_TARGET KF5::SyntaxHighlighting)
endif()
